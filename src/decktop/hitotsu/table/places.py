"""Who sits where at a shared table."""

from dataclasses import dataclass
from itertools import count
from typing import Literal

from decktop.core.playable import Refused
from decktop.hitotsu.levels import HitotsuLevel
from decktop.hitotsu.options import HITOTSU_MOST_PLAYERS

HOST = 0
"""The host's ticket."""


@dataclass(frozen=True)
class Place:
    ticket: int
    """Stays with its player when others leave and the seats close up."""
    name: str
    holder: Literal["person", "computer", "open"]
    """A computer plays an open place until a guest takes it."""
    key: str = ""
    """The digest of a guest's token."""
    has_stand_in: bool = False
    moves: int = 0
    level: HitotsuLevel = "classic"
    """Of the computer that plays here. A person's stand-in is always Classic."""
    is_offered: bool = False
    """Whether the next visitor takes over this guest's seat, as from a new phone."""

    @property
    def is_played_by_person(self) -> bool:
        return self.holder == "person" and not self.has_stand_in


Places = tuple[Place, ...]


def seat_of(places: Places, ticket: int) -> int | None:
    return next((seat for seat, place in enumerate(places) if place.ticket == ticket), None)


def with_place(places: Places, seat: int, place: Place) -> Places:
    """A seat past the last is added."""
    if seat >= HITOTSU_MOST_PLAYERS:
        raise Refused(f"All {HITOTSU_MOST_PLAYERS} seats are taken.")
    others = [*places[:seat], *places[seat + 1 :]]
    if not place.name:
        raise Refused("Type a name first.")
    if place.name.casefold() == "you":
        raise Refused("Choose a name by which the others will know you.")
    if any(other.name.casefold() == place.name.casefold() for other in others):
        raise Refused(f"Somebody here is already called {place.name}.")
    return (*places[:seat], place, *places[seat + 1 :])


def computer_name(places: Places) -> str:
    taken = {place.name.casefold() for place in places}
    return next(name for n in count(1) if (name := f"Computer {n}").casefold() not in taken)
