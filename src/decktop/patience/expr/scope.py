"""What a design's expressions can name."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from decktop.patience.cards import BLACK, RANK_NAMES, RED, SUIT_NAMES
from decktop.patience.expr.tree import Kind, Node, constant

if TYPE_CHECKING:
    from decktop.patience.expr.evaluate import Expression

DEPOT_TYPES = ("Stock", "Waste", "Foundation", "Tableau", "Cell", "Reserve", "Hand", "Layout")

CONSTANTS = {
    "true": constant(Kind.CONDITION, True),
    "false": constant(Kind.CONDITION, False),
    "Red": constant(Kind.COLOR, RED),
    "Black": constant(Kind.COLOR, BLACK),
    **{name: constant(Kind.RANK, rank) for rank, name in enumerate(RANK_NAMES, 1)},
    **{name: constant(Kind.SUIT, suit) for suit, name in enumerate(SUIT_NAMES)},
}
SCORE_COUNTERS = ("moves", "undos", "recycles")

_MEMBER = re.compile(r"(.*)-([0-9]+)", re.DOTALL)


class Place(NamedTuple):
    name: str
    type: str
    grid: tuple[float, float] | None
    """Column and row; None for a depot placed in pixels."""


class Places:
    """The depots in board order, by name, family and type. A depot is known by its position."""

    def __init__(self, places: Sequence[Place]) -> None:
        self.all = tuple(places)
        self.by_name = {place.name: depot for depot, place in enumerate(places)}
        self.by_type = {
            kind: tuple(depot for depot, place in enumerate(places) if place.type == kind)
            for kind in DEPOT_TYPES
        }
        members = [_MEMBER.fullmatch(place.name) for place in places]
        self.stems = [member[1] if member else None for member in members]
        self.numbers = [int(member[2]) if member else 0 for member in members]
        self.families: dict[str, tuple[int, ...]] = {}
        self.by_number: dict[tuple[str | None, int], int] = {}
        for depot in sorted(range(len(places)), key=self.numbers.__getitem__):
            if (stem := self.stems[depot]) is not None:
                self.families[stem] = (*self.families.get(stem, ()), depot)
                self.by_number.setdefault((stem, self.numbers[depot]), depot)
        self.covers: list[tuple[int, ...]] = [()] * len(places)

    def named(self, name: str) -> tuple[int, ...] | None:
        """The depot of exactly this name, or else the family of this stem."""
        return (self.by_name[name],) if name in self.by_name else self.families.get(name)

    def names(self) -> list[str]:
        return [*self.by_name, *self.families]


class Property(NamedTuple):
    body: "Expression"
    of_depot: bool
    bounds: tuple[int | None, int | None] = (None, None)


@dataclass
class Scope:
    places: Places
    card_count: int
    values: tuple[int, ...]
    """A card's `.value`, by rank."""
    state: dict[str, Node] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    declared: Collection[str] = ()
    """The names of all the properties, checked yet or not."""

    @cached_property
    def most_covers(self) -> int:
        return max(map(len, self.places.covers))
