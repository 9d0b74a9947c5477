"""What a design's expressions can name."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from decktop.patience.cards import BLACK, RANK_NAMES, RED, SUIT_NAMES
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.places import Places
from decktop.patience.expr.tree import Kind, Node, constant

CONSTANTS = {
    "true": constant(Kind.CONDITION, True),
    "false": constant(Kind.CONDITION, False),
    "Red": constant(Kind.COLOR, RED),
    "Black": constant(Kind.COLOR, BLACK),
    **{name: constant(Kind.RANK, rank) for rank, name in enumerate(RANK_NAMES, 1)},
    **{name: constant(Kind.SUIT, suit) for suit, name in enumerate(SUIT_NAMES)},
}
SCORE_COUNTERS = ("moves", "undos", "recycles")


class Property(NamedTuple):
    body: Expression
    of_depot: bool
    bounds: tuple[int | None, int | None] = (None, None)


@dataclass
class Scope:
    places: Places
    card_count: int
    values: tuple[int, ...]
    """A card's `.value`, by rank."""
    poker_values: tuple[int, ...]
    """By `hands.poker_hand`."""
    state: dict[str, Node] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    declared: Collection[str] = ()
    """The names of all the properties, checked yet or not."""

    @cached_property
    def most_depots(self) -> dict[str, int]:
        """The longest list that each function of a depot can give."""
        places = self.places
        lists = {"coveredBy": places.covers, "rowOf": places.rows, "columnOf": places.columns}
        return {function: max(map(len, each)) for function, each in lists.items()}
