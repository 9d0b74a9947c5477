"""Finds a design's depots by name, family and type."""

import re
from collections.abc import Sequence
from typing import NamedTuple

DEPOT_TYPES = ("Stock", "Waste", "Foundation", "Tableau", "Cell", "Reserve", "Hand", "Layout")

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
        """Finds the depot of exactly this name, or else the family of this stem."""
        return (self.by_name[name],) if name in self.by_name else self.families.get(name)

    def names(self) -> list[str]:
        return [*self.by_name, *self.families]
