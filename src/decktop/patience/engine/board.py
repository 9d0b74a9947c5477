"""The cards and counters of one position. A `Game` copies its board before changing it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from decktop.core.jsonc import KeyPath, path_text
from decktop.core.random import shuffled, stream
from decktop.patience.cards import Card, Pile
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.limits import MAX_COST


class Exhausted(Exception):
    """A move has done all the work it may."""


class Cut(NamedTuple):
    """Why a move or a deal was cut short, and at which key of the design, if at any one."""

    reason: str
    path: KeyPath = ()

    def __str__(self) -> str:
        return f"{self.reason} ({path_text(self.path)})" if self.path else self.reason


class Board:
    def __init__(self, rules: Rules, seed: int) -> None:
        self.rules = rules
        self.scope = rules.scope
        self.seed = seed
        self.piles: list[Pile] = [()] * len(rules.depots)
        self.state = [entry.start for entry in rules.state]
        self.recycles: dict[int, int] = {}
        self.seeds: dict[int, int] = {}
        """The starting ranks that the game has settled, by depot."""
        self.called: dict[int, int] = {}
        self.redeals = 0
        self.shuffles = 0
        self.moves = 0
        self.undos = 0

        self.effects = 0
        """Rises whenever a card moves or turns, a pile is shuffled or a state entry changes."""
        self.on_effect: Callable[[], None] | None = None
        self.left: set[int] = set()
        """The depots that a card has left since this was last cleared."""
        self.cut: Cut | None = None
        """Set if the move or the deal that led here was cut short."""
        self.work_left = MAX_COST

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "scope"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, scope=state["rules"].scope)

    def copy(self) -> "Board":
        board = Board.__new__(Board)
        vars(board).update(vars(self))
        board.piles, board.state, board.left = self.piles.copy(), self.state.copy(), set()
        board.recycles, board.seeds = self.recycles.copy(), self.seeds.copy()
        board.called, board.work_left = self.called.copy(), MAX_COST
        return board

    def spend(self, work: int) -> None:
        """Bounds what a design's loops and chains can do in one move, whatever they turn out."""
        self.work_left -= work
        if self.work_left < 0:
            self.cut = Cut(f"its steps and reflexes passed the budget of {MAX_COST:,} operations")
            raise Exhausted

    def note_effect(self) -> None:
        self.effects += 1
        if self.on_effect:
            self.on_effect()

    def seed_of(self, depot: Depot) -> int | None:
        return self.seeds.get(depot.index, depot.accept.seed)

    def is_uncovered(self, depot: Depot) -> bool:
        if not depot.covers:
            return True
        covered = all if depot.any_cover_frees else any
        return not covered(map(self.piles.__getitem__, depot.covers))

    def take(self, depot: int, start: int, count: int) -> Pile:
        pile = self.piles[depot]
        self._rearrange(depot, pile[:start] + pile[start + count :])
        self.left.add(depot)
        taken = pile[start : start + count]
        return tuple(Card(card.id, card.rank, card.suit, card.face_up, depot) for card in taken)

    def put(self, depot: int, cards: Pile, at: int | None = None) -> None:
        pile = self.piles[depot]
        self._rearrange(depot, pile + cards if at is None else pile[:at] + cards + pile[at:])

    def pass_cards(self, source: int, target: int, count: int, face_up: bool) -> None:
        """Moves cards one by one from the top, so that their order is reversed."""
        if count := min(count, len(self.piles[source])):
            cards = self.take(source, len(self.piles[source]) - count, count)
            self.put(target, turned(reversed(cards), face_up))

    def turn_up(self, depot: int, position: int = -1) -> None:
        pile = list(self.piles[depot])
        if pile and not pile[position].face_up:
            pile[position] = pile[position].turned(True)
            self.piles[depot] = tuple(pile)
            self.note_effect()

    def shuffle(self, depot: int, number: int) -> None:
        pile = self.piles[depot]
        self._rearrange(depot, with_ids_of(pile, shuffled(pile, stream(self.seed, number))))

    def _rearrange(self, depot: int, pile: Pile) -> None:
        self.piles[depot] = pile
        self.called.pop(depot, None)
        self.note_effect()


def turned(cards: Iterable[Card], face_up: bool) -> Pile:
    return tuple(card.turned(face_up) for card in cards)


def with_ids_of(places: Pile, cards: Sequence[Card]) -> Pile:
    """Gives rearranged cards the ids of their new places, so that a view cannot follow one."""
    return tuple(Card(place.id, *card[1:]) for place, card in zip(places, cards, strict=True))
