"""The moves that lie outside a design's rules: the rules' switch, and the free-hand tools.

A move names a pile by its place in the view, where the loose piles follow the depots.
"""

from contextlib import suppress
from itertools import count, cycle, islice
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from decktop.core.playable import Count, Refused, require
from decktop.core.random import shuffled, stream
from decktop.patience.cards import Pile
from decktop.patience.design.rules import Depot
from decktop.patience.engine import drops
from decktop.patience.engine.board import Exhausted, turned, with_ids_of
from decktop.patience.engine.dealing import read_opening_seeds
from decktop.patience.engine.reflexes import settle
from decktop.patience.i18n import tr
from decktop.patience.limits import MAX_CARDS
from decktop.patience.table.hand import (
    ACROSS,
    Fan,
    Hand,
    Loose,
    Scene,
    has_tools,
    is_free_table,
    is_off,
    may_lie_loose,
    turn_of,
)

_Cards = Annotated[int, Field(ge=1, le=MAX_CARDS)]


class _Spot(BaseModel, strict=True):
    x: Annotated[int, Field(ge=0, le=ACROSS)]
    y: Annotated[int, Field(ge=0, le=ACROSS)]


class Switch(BaseModel, strict=True):
    do: Literal["rulesOff", "rulesOn"]


class _OnPile(BaseModel, strict=True):
    do: Literal["turnPile", "shufflePile", "gather"]
    pile: Count


class _OnCard(BaseModel, strict=True):
    do: Literal["turnCard", "pull"]
    pile: Count
    index: Count


class _Fan(BaseModel, strict=True):
    do: Literal["fan"]
    pile: Count
    fan: Fan


class _Carry(BaseModel, strict=True):
    do: Literal["carry"]
    pile: Count
    index: Count
    count: _Cards
    to: Count | _Spot


class _Deal(BaseModel, strict=True):
    do: Literal["dealOut"]
    pile: Count
    count: _Cards
    """For each target, or as far as the cards go."""
    face_up: bool = Field(alias="faceUp")
    to: list[Count | _Spot] = Field(min_length=1, max_length=MAX_CARDS)


_Tool = _OnPile | _OnCard | _Fan | _Carry | _Deal
ByHand = Switch | _Tool


def after(scene: Scene, move: ByHand) -> Scene:
    """Makes a move, and if the rules are then on lets the reflexes act. Raises `Refused`."""
    if turn_of(scene).status == "won":
        raise Refused(tr("This game is over."))
    table = _Table(scene)
    with suppress(Exhausted):
        if isinstance(move, Switch):
            table.switch(move.do == "rulesOff")
        else:
            table.use(move)
        if not is_off(table.scene):
            table.settle()
    if any(card.id in scene.board.unseen for pile in table.scene.hand.loose for card in pile.cards):
        raise Refused(tr("An unseen card cannot lie loose. Turn it up first."))
    return table.scene


def _designed_fan(depot: Depot) -> Fan:
    """Gives the fan that is nearest to a depot's own. One with a window is mostly squared."""
    if depot.fan == "None" or depot.entry.fan_window:
        return "None"
    return "Down" if depot.fan in ("Down", "Up") else "Right"


class _Table:
    """A copy of a scene, which the tools change."""

    def __init__(self, scene: Scene) -> None:
        self._before, self._board, hand = scene, scene.board.copy(), scene.hand
        self._board.cut, self._rules = None, scene.board.rules
        self._is_off, self._fans = hand.is_off, dict(hand.fans)
        self._first_loose = len(self._rules.depots)
        self._loose = {self._first_loose + pile.number: pile for pile in hand.loose}

    @property
    def scene(self) -> Scene:
        loose = tuple(pile for pile in self._loose.values() if pile.cards)
        steps = self._before.hand.steps + 1
        return Scene(self._board, Hand(steps, self._is_off, loose, tuple(self._fans.items())))

    def switch(self, off: bool) -> None:
        if is_free_table(self._rules):
            raise Refused(tr("This table has no rules."))
        if off == self._is_off:
            raise Refused(tr("The rules are already off.") if off else tr("The rules are on."))
        self._is_off = off
        if not may_lie_loose(self.scene):
            for pile in self._loose:
                for card in self._take(pile, 0, MAX_CARDS):
                    self._put(card.origin or 0, (card,))
        # Any depot may have been left face-down while the reflexes rested.
        self._board.left.update(range(self._first_loose))

    def settle(self) -> None:
        board = self._board
        for depot in board.left:
            if self._rules.depots[depot].auto_flip_top:
                board.turn_up(depot)
        read_opening_seeds(board)
        settle(board, None)

    def use(self, tool: _Tool) -> None:
        if not has_tools(self._before):
            raise Refused(tr("This game has no tools while the rules are on."))
        pile, cards = tool.pile, self._cards(tool.pile)
        if not cards and tool.do != "gather":
            raise Refused(tr("That pile has no cards."))
        require(getattr(tool, "index", -1) < len(cards), "move.index: the pile has no such card")
        match tool:
            case _Carry():
                self._carry(tool)
            case _Deal():
                self._deal(tool)
            case _Fan():
                self._fan(pile, tool.fan)
            case _OnCard(do="pull", index=index):
                if index == len(cards) - 1:
                    raise Refused(tr("That card is already on top."))
                self._put(pile, self._take(pile, index, 1))
            case _OnCard(index=index):
                card = cards[index].turned(not cards[index].face_up)
                self._set(pile, (*cards[:index], card, *cards[index + 1 :]))
            case _OnPile(do="turnPile"):
                self._set(pile, tuple(card.turned(not card.face_up) for card in cards[::-1]))
            case _OnPile(do="shufflePile"):
                chance = stream(self._board.seed, len(self._rules.pools) + self._board.shuffles)
                if pile not in self._loose:
                    self._board.lose_track(pile)
                self._set(pile, with_ids_of(cards, shuffled(cards, chance)))
                self._board.shuffles += 1
            case _OnPile():
                self._gather(pile)

    def _carry(self, move: _Carry) -> None:
        source, start, to = move.pile, move.index, move.to
        cards = self._cards(source)[start : start + move.count]
        require(len(cards) == move.count, "move.count: the pile has too few cards")
        is_ruled = not is_off(self._before)
        if is_ruled and source not in self._loose:
            self._check_lift(cards)
        if not isinstance(to, _Spot):
            self._cards(to)
            if is_ruled and to not in self._loose:
                return self._drop(source, self._take(source, start, move.count), to)
        elif source in self._loose and cards == self._cards(source):
            self._loose[source] = self._loose.pop(source)._replace(x=to.x, y=to.y)
            return None
        target = self._target(to, self._fan_of(source) if move.count > 1 else "None")
        return self._put(target, self._take(source, start, move.count))

    def _check_lift(self, cards: Pile) -> None:
        if cards not in (group.cards for group in turn_of(self._before).lifts):
            raise Refused(tr("The rules do not let those cards move."))

    def _drop(self, source: int, cards: Pile, to: int) -> None:
        """Plays loose cards by the rules, as if from the depot they left, or puts them back."""
        require(source in self._loose, 'move.do: with the rules on, that is a "play"')
        board, origin = self._board, self._rules.depots[cards[0].origin or 0]
        group = drops.Group(origin, len(board.piles[origin.index]), cards)
        board.put(origin.index, cards)
        if to != origin.index:
            targets = drops.with_room(board, (d for d in self._rules.targets if d.index == to))
            if not (legal := drops.player_drops(board, group, targets)):
                raise Refused(tr("The rules do not let those cards go there."))
            drops.land(board, legal[0])

    def _deal(self, move: _Deal) -> None:
        for to in move.to:
            require(to != move.pile, "move.to: a pile cannot be dealt to itself")
            if not isinstance(to, _Spot):
                self._cards(to)
        fan: Fan = "Down" if move.face_up and move.count > 1 else "None"
        most = min(len(self._cards(move.pile)), move.count * len(move.to))
        targets = [self._target(to, fan) for to in move.to[:most]]
        for target in islice(cycle(targets), most):
            top = self._take(move.pile, len(self._cards(move.pile)) - 1, 1)
            self._put(target, turned(top, move.face_up))

    def _gather(self, pile: int) -> None:
        others = [each for each in (*range(self._first_loose), *self._loose) if each != pile]
        gathered = [card for each in others for card in self._take(each, 0, MAX_CARDS)]
        self._set(pile, turned((*self._cards(pile), *gathered), False))
        self._fan(pile, "None")

    def _fan(self, pile: int, fan: Fan) -> None:
        if pile in self._loose:
            self._loose[pile] = self._loose[pile]._replace(fan=fan)
        elif fan == _designed_fan(self._rules.depots[pile]):
            self._fans.pop(pile, None)
        else:
            self._fans[pile] = fan

    def _fan_of(self, pile: int) -> Fan:
        if pile in self._loose:
            return self._loose[pile].fan
        return self._fans.get(pile, _designed_fan(self._rules.depots[pile]))

    def _target(self, to: int | _Spot, fan: Fan) -> int:
        """Gives the pile that is named, or begins one at a spot."""
        if not isinstance(to, _Spot):
            return to
        if not may_lie_loose(self._before):
            raise Refused(tr("Cards stay on their piles while the rules are on."))
        pile = next(each for each in count(self._first_loose) if each not in self._loose)
        self._loose[pile] = Loose(pile - self._first_loose, to.x, to.y, fan, ())
        return pile

    def _cards(self, pile: int) -> Pile:
        if pile in self._loose:
            return self._loose[pile].cards
        is_there = pile < self._first_loose and not self._rules.depots[pile].off_table
        require(is_there, "move: the table has no such pile")
        return self._board.piles[pile]

    def _set(self, pile: int, cards: Pile) -> None:
        if pile in self._loose:
            self._loose[pile] = self._loose[pile]._replace(cards=cards)
        else:
            self._board.piles[pile] = cards
            self._board.called.pop(pile, None)
            self._board.note_effect()

    def _take(self, pile: int, start: int, most: int) -> Pile:
        """Takes cards. Those of a loose pile still remember the depot that they left."""
        if pile not in self._loose:
            return self._board.take(pile, start, most)
        cards = self._cards(pile)
        self._set(pile, cards[:start] + cards[start + most :])
        return cards[start : start + most]

    def _put(self, pile: int, cards: Pile) -> None:
        if pile in self._loose:
            lifted = self._loose.pop(pile)
            self._loose[pile] = lifted._replace(cards=lifted.cards + cards)
        else:
            self._board.put(pile, cards)
