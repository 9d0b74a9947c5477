"""The cards and counters of one position. A `Game` copies its board before changing it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from decktop.core.errors import InputError
from decktop.core.jsonc import KeyPath, path_text
from decktop.core.random import shuffled, stream
from decktop.patience.cards import FACES, Card, Pile, card_of
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.i18n import tr
from decktop.patience.limits import MAX_COST


class Exhausted(Exception):
    """A move has done all the work it may."""


class Untold(Exception):
    """A move has come to an unseen card, and cannot go on until it is told which card that is."""

    def __init__(self, board: "Board", depot: int, place: int) -> None:
        super().__init__(board, depot, place)
        self.board, self.depot, self.place = board, depot, place


class Mistold(InputError):
    """An unseen card was said to be one that it cannot be."""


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
        self.bonus = 0
        """What the moves so far have added to the design's `scoring.value`."""
        self.unseen: frozenset[int] = frozenset()
        """The ids of cards that nobody here knows. Their faces are the rest of the pack, in any
        order, and none is shown or read before `told` has put it right."""
        self.told: tuple[str, ...] = ()
        """The next unseen cards to come to light."""
        self.is_moving = False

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
        # Set one by one, since going through `vars` makes every later use of them slower.
        board = Board.__new__(Board)
        board.rules, board.scope, board.seed = self.rules, self.scope, self.seed
        board.piles, board.state = self.piles.copy(), self.state.copy()
        board.recycles, board.seeds = self.recycles.copy(), self.seeds.copy()
        board.called, board.redeals = self.called.copy(), self.redeals
        board.shuffles, board.moves, board.undos = self.shuffles, self.moves, self.undos
        board.effects, board.on_effect, board.left = self.effects, self.on_effect, set()
        board.cut, board.work_left, board.bonus = self.cut, MAX_COST, self.bonus
        board.unseen, board.told, board.is_moving = self.unseen, self.told, False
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
        if self.unseen:
            self._learn_shown()

    def peek(self, depot: int) -> None:
        """Lets a move read the top card of a pile, though it is face-down. Raises `Untold`."""
        if self.is_moving and self.piles[depot][-1].id in self.unseen:
            self._learn(depot, len(self.piles[depot]) - 1)

    def lose_track(self, depot: int) -> None:
        """Notes that a pile is rearranged, so that any of its cards may be an unseen one."""
        if self.unseen and not self.unseen.isdisjoint(ids := [c.id for c in self.piles[depot]]):
            self.unseen = self.unseen.union(ids)

    def _learn_shown(self) -> None:
        for depot in self.rules.in_reach:
            for place, card in enumerate(self.piles[depot.index]):
                if card.face_up and card.id in self.unseen:
                    self._learn(depot.index, place)

    def _learn(self, depot: int, place: int) -> None:
        """Gives a card the face that is told next, in trade with the unseen card that had it."""
        if not self.told:
            raise Untold(self, depot, place)
        card, face = self.piles[depot][place], FACES[self.told[0]]
        hidden = (each for pile in self.piles for each in pile if each.id in self.unseen)
        if (other := next((each for each in hidden if each[1:3] == face), None)) is None:
            raise Mistold(tr("{card} is not among the unseen cards.", card=self.told[0]))
        traded = {other.id: card[1:3], card.id: face}
        self.piles[:] = [
            tuple(Card(c.id, *traded[c.id], *c[3:]) if c.id in traded else c for c in pile)
            for pile in self.piles
        ]
        self.unseen, self.told = self.unseen - {card.id}, self.told[1:]

    def seed_of(self, depot: Depot) -> int | None:
        return self.seeds.get(depot.index, depot.accept.seed)

    def is_uncovered(self, depot: Depot) -> bool:
        if not depot.covers:
            return True
        covered = all if depot.any_cover_frees else any
        return not covered(map(self.piles.__getitem__, depot.covers))

    def take(self, depot: int, start: int, count: int) -> Pile:
        taken: Pile = ()
        for id, rank, suit, face_up, _ in self._remove(depot, start, count):
            taken += (card_of((id, rank, suit, face_up, depot)),)
        return taken

    def put(self, depot: int, cards: Pile, at: int | None = None) -> None:
        pile = self.piles[depot]
        self._rearrange(depot, pile + cards if at is None else pile[:at] + cards + pile[at:])

    def pass_cards(self, source: int, target: int, count: int, face_up: bool) -> None:
        """Moves cards one by one from the top, so that their order is reversed."""
        size = len(self.piles[source])
        if count and size:
            passed = []
            for id, rank, suit, _, _ in self._remove(source, max(0, size - count), count)[::-1]:
                passed.append(card_of((id, rank, suit, face_up, source)))
            self._rearrange(target, self.piles[target] + tuple(passed))

    def turn_up(self, depot: int) -> None:
        pile = self.piles[depot]
        if pile and not pile[-1].face_up:
            self.piles[depot] = (*pile[:-1], pile[-1].turned(True))
            self.note_effect()

    def shuffle(self, depot: int, number: int) -> None:
        pile = self.piles[depot]
        self.lose_track(depot)
        self._rearrange(depot, with_ids_of(pile, shuffled(pile, stream(self.seed, number))))

    def _remove(self, depot: int, start: int, count: int) -> Pile:
        pile, end = self.piles[depot], start + count
        self._rearrange(depot, pile[:start] + pile[end:])
        self.left.add(depot)
        return pile[start:end]

    def _rearrange(self, depot: int, pile: Pile) -> None:
        self.piles[depot] = pile
        if self.called:
            self.called.pop(depot, None)
        self.effects += 1  # `note_effect` is spelt out, since every move comes here twice
        if self.on_effect:
            self.on_effect()
        if self.unseen:
            self._learn_shown()


Watch = Callable[[Board], None]
"""Is shown the board between the steps of a move."""


def turned(cards: Pile, face_up: bool) -> Pile:
    for card in cards:
        if card.face_up != face_up:
            return tuple([each.turned(face_up) for each in cards])
    return cards


def with_ids_of(places: Pile, cards: Sequence[Card]) -> Pile:
    """Gives rearranged cards the ids of their new places, so that a view cannot follow one."""
    pairs = zip(places, cards, strict=True)
    return tuple([card_of((place.id, *card[1:])) for place, card in pairs])
