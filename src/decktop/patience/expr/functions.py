"""The functions of the expression language: what each takes, gives and does.

A blank is `None`. Every function accepts blanks, since an expression cannot fail in play.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple, Protocol

from decktop.patience.cards import COLOR_OF, JOKER, Card, Pile, face_up_stretch
from decktop.patience.expr.hands import cribbage_points, poker_hand
from decktop.patience.expr.places import Places
from decktop.patience.expr.tree import Kind


class Constants(Protocol):
    """What an expression can read of a design. A `Scope` has these."""

    places: Places
    values: tuple[int, ...]
    poker_values: tuple[int, ...]


class Facts(Protocol):
    """What an expression can read of a board."""

    piles: list[Pile]
    state: list[int]
    recycles: dict[int, int]
    redeals: int
    moves: int
    undos: int

    @property
    def scope(self) -> Constants: ...

    def peek(self, depot: int) -> None: ...


class Function(NamedTuple):
    takes: tuple[Kind, ...]
    gives: Kind
    apply: Callable[..., Any]
    """Called with the board, then the arguments."""
    work_per_item: int = 0
    """For each item of the list that it is given."""
    work: int = 0
    """Besides that, and beyond a plain call's."""


def wrapped(number: int) -> int:
    """Wraps a number to 64 bits, so that repeated squaring cannot stall a move."""
    return (number + 2**63) % 2**64 - 2**63


def _rank(_: Facts, card: Card | None) -> int | None:
    return card.rank if card and card.face_up and card.rank != JOKER else None


def _suit(_: Facts, card: Card | None) -> int | None:
    return card.suit if card and card.face_up and card.rank != JOKER else None


def _color(_: Facts, card: Card | None) -> int | None:
    return COLOR_OF[card.suit] if card and card.face_up and card.rank != JOKER else None


def _value(board: Facts, card: Card | None) -> int:
    return board.scope.values[card.rank] if card and card.face_up else 0


def _is_face_up(_: Facts, card: Card | None) -> bool:
    return card is not None and card.face_up


def _is_joker(_: Facts, card: Card | None) -> bool:
    return card is not None and card.face_up and card.rank == JOKER


def _total(board: Facts, cards: Pile) -> int:
    return sum(_value(board, card) for card in cards)


def _base(_: Facts, cards: Pile) -> Card | None:
    return next(iter(face_up_stretch(cards)), None)


def _above(_: Facts, cards: Pile, card: Card | None) -> Pile:
    ids = [each.id for each in cards]
    return cards[ids.index(card.id) + 1 :] if card and card.id in ids else ()


def _face_up(_: Facts, cards: Pile) -> Pile:
    return tuple(card for card in cards if card.face_up)


def _face_down(_: Facts, cards: Pile) -> Pile:
    return tuple(card for card in cards if not card.face_up)


def _step(_: Facts, rank: int | None, steps: int) -> int | None:
    return None if rank is None else (rank - 1 + steps) % 13 + 1


def _index(board: Facts, depot: int | None) -> int:
    return 0 if depot is None else board.scope.places.numbers[depot]


def _neighbour(board: Facts, depot: int | None, offset: int) -> int | None:
    if depot is None:
        return None
    places = board.scope.places
    return places.by_number.get((places.stems[depot], places.numbers[depot] + offset))


def _adjacent(board: Facts, a: int | None, b: int | None) -> bool:
    if a is None or b is None or a == b:
        return False
    here, there = board.scope.places.all[a].grid, board.scope.places.all[b].grid
    if here is None or there is None:
        return False
    return max(abs(here[0] - there[0]), abs(here[1] - there[1])) <= 1 + 1e-9


def _covered_by(board: Facts, depot: int | None) -> tuple[int, ...]:
    return () if depot is None else board.scope.places.covers[depot]


def _row_of(board: Facts, depot: int | None) -> tuple[int, ...]:
    return () if depot is None else board.scope.places.rows[depot]


def _column_of(board: Facts, depot: int | None) -> tuple[int, ...]:
    return () if depot is None else board.scope.places.columns[depot]


def _next(board: Facts, depot: int | None) -> Card | None:
    if depot is None or not board.piles[depot]:
        return None
    board.peek(depot)
    return board.piles[depot][-1].turned(True)


def _poker(board: Facts, cards: Pile) -> int:
    return board.scope.poker_values[poker_hand(cards)]


def _cribbage(_: Facts, cards: Pile, starter: Card | None) -> int:
    return wrapped(cribbage_points(cards, starter))


def _came_from(board: Facts, depot: int | None) -> int | None:
    pile = pile_of(board, depot)
    return pile[-1].origin if pile else None


def pile_of(board: Facts, depot: int | None) -> Pile:
    return () if depot is None else board.piles[depot]


def piles_of(board: Facts, depots: Sequence[int]) -> Pile:
    return tuple(chain.from_iterable(board.piles[depot] for depot in depots))


_NUMBER, _CONDITION = Kind.NUMBER, Kind.CONDITION
_CARD, _CARDS, _DEPOT = Kind.CARD, Kind.CARDS, Kind.DEPOT

CARD_FIELDS = {
    "rank": Function((_CARD,), Kind.RANK, _rank),
    "suit": Function((_CARD,), Kind.SUIT, _suit),
    "color": Function((_CARD,), Kind.COLOR, _color),
    "value": Function((_CARD,), _NUMBER, _value),
    "faceUp": Function((_CARD,), _CONDITION, _is_face_up),
    "joker": Function((_CARD,), _CONDITION, _is_joker),
}

ADDED_FUNCTIONS = {
    "rowOf": Function((_DEPOT,), Kind.DEPOTS, _row_of),
    "columnOf": Function((_DEPOT,), Kind.DEPOTS, _column_of),
    "next": Function((_DEPOT,), _CARD, _next),
    "poker": Function((_CARDS,), _NUMBER, _poker, work_per_item=3, work=60),
    "cribbage": Function((_CARDS, _CARD), _NUMBER, _cribbage, work_per_item=10, work=80),
}
"""Those that Cardz does not have."""

FUNCTIONS = {
    "count": Function((_CARDS,), _NUMBER, lambda _, items: len(items)),
    "empty": Function((_CARDS,), _CONDITION, lambda _, cards: not cards),
    "sum": Function((_CARDS,), _NUMBER, _total, work_per_item=1),
    "value": CARD_FIELDS["value"],
    "top": Function((_CARDS,), _CARD, lambda _, cards: cards[-1] if cards else None),
    "bottom": Function((_CARDS,), _CARD, lambda _, cards: cards[0] if cards else None),
    "base": Function((_CARDS,), _CARD, _base, work_per_item=1),
    "above": Function((_CARDS, _CARD), _CARDS, _above, work_per_item=1),
    "faceUp": Function((_CARDS,), _CARDS, _face_up, work_per_item=1),
    "faceDown": Function((_CARDS,), _CARDS, _face_down, work_per_item=1),
    "min": Function((_NUMBER, _NUMBER), _NUMBER, lambda _, a, b: min(a, b)),
    "max": Function((_NUMBER, _NUMBER), _NUMBER, lambda _, a, b: max(a, b)),
    "step": Function((Kind.RANK, _NUMBER), Kind.RANK, _step),
    "index": Function((_DEPOT,), _NUMBER, _index),
    "neighbour": Function((_DEPOT, _NUMBER), _DEPOT, _neighbour),
    "adjacent": Function((_DEPOT, _DEPOT), _CONDITION, _adjacent),
    "coveredBy": Function((_DEPOT,), Kind.DEPOTS, _covered_by),
    "cameFrom": Function((_DEPOT,), _DEPOT, _came_from),
    **ADDED_FUNCTIONS,
}


class ListFunction(NamedTuple):
    body: Kind
    gives: Kind | None
    """None: one of the list's items."""


LIST_FUNCTIONS = {
    "count": ListFunction(_CONDITION, _NUMBER),
    "all": ListFunction(_CONDITION, _CONDITION),
    "any": ListFunction(_CONDITION, _CONDITION),
    "first": ListFunction(_CONDITION, None),
    "last": ListFunction(_CONDITION, None),
    "sum": ListFunction(_NUMBER, _NUMBER),
    "min": ListFunction(_NUMBER, _NUMBER),
    "max": ListFunction(_NUMBER, _NUMBER),
}

FUNCTION_NAMES = frozenset({*FUNCTIONS, *LIST_FUNCTIONS, "if", "depot"})
