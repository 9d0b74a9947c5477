"""Finds a design's depots by name, family and type."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple, get_args

DepotType = Literal["Stock", "Waste", "Foundation", "Tableau", "Cell", "Reserve", "Hand", "Layout"]
DEPOT_TYPES: tuple[str, ...] = get_args(DepotType)

_MEMBER = re.compile(r"(.*)-([0-9]+)", re.DOTALL)


class Place(NamedTuple):
    name: str
    type: str
    grid: tuple[float, float] | None
    """Column and row; None for a depot placed in pixels."""
    x: float
    y: float
    """In pixels, however it is placed."""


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

    @cached_property
    def rows(self) -> list[tuple[int, ...]]:
        """For each depot, the members of its family that are level with it."""
        return self._lines([place.y for place in self.all])

    @cached_property
    def columns(self) -> list[tuple[int, ...]]:
        """For each depot, the members of its family that are straight above and below it."""
        return self._lines([place.x for place in self.all])

    def _lines(self, offsets: Sequence[float]) -> list[tuple[int, ...]]:
        members: dict[tuple[str, float], list[int]] = {}
        for stem, family in self.families.items():
            for depot in family:
                members.setdefault((stem, round(offsets[depot], 3)), []).append(depot)
        found = {depot: line for line in map(tuple, members.values()) for depot in line}
        return [found.get(depot, (depot,)) for depot in range(len(self.all))]

    def named(self, name: str) -> tuple[int, ...] | None:
        """Finds the depot of exactly this name, or else the family of this stem."""
        return (self.by_name[name],) if name in self.by_name else self.families.get(name)

    def names(self) -> list[str]:
        return [*self.by_name, *self.families]
