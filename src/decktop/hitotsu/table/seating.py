"""Who sits where at a shared table."""

from dataclasses import dataclass
from itertools import count
from typing import Literal

from decktop.core.playable import Refused
from decktop.core.players import Player
from decktop.hitotsu.i18n import tr
from decktop.hitotsu.levels import HitotsuLevel
from decktop.hitotsu.options import HITOTSU_MOST_PLAYERS


@dataclass(frozen=True, kw_only=True)
class SeatedPlayer(Player):
    kind: Literal["person", "computer", "open"]
    """A computer plays an open seat until a guest takes it."""
    has_stand_in: bool = False
    level: HitotsuLevel = "classic"
    """The level of the computer that plays here. A person's stand-in is always Classic."""
    is_offered: bool = False
    """Whether the next visitor takes over this guest's seat, as from a new phone."""

    @property
    def is_played_by_person(self) -> bool:
        return self.kind == "person" and not self.has_stand_in


Players = tuple[SeatedPlayer, ...]


def seat_of(players: Players, id: int) -> int | None:
    return next((seat for seat, player in enumerate(players) if player.id == id), None)


def with_player(players: Players, seat: int, player: SeatedPlayer) -> Players:
    """Puts a player in a seat, which may be one past the last. Raises `Refused`."""
    if seat >= HITOTSU_MOST_PLAYERS:
        raise Refused(tr("All {seats} seats are taken.", seats=HITOTSU_MOST_PLAYERS))
    others = [*players[:seat], *players[seat + 1 :]]
    if not player.name:
        raise Refused(tr("Type a name first."))
    if player.name.casefold() == "you":
        raise Refused(tr("Choose a name by which the others will know you."))
    if any(other.name.casefold() == player.name.casefold() for other in others):
        raise Refused(tr("Somebody here is already called {name}.", name=player.name))
    return (*players[:seat], player, *players[seat + 1 :])


def computer_name(players: Players) -> str:
    taken = {player.name.casefold() for player in players}
    return next(name for n in count(1) if (name := f"Computer {n}").casefold() not in taken)
