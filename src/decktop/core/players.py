"""The contract between a game and a table that several devices share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Protocol

from pydantic import AfterValidator, Field

from decktop.core.playable import Json, Playable, S
from decktop.core.text import visible

OWNER = 0
"""The id of the player who invites the others."""
NEWCOMER = -1
"""Makes the move `{"name": ..., "key": ...}`, which asks for a seat for a guest."""
NAME_LENGTH = 24


Name = Annotated[str, Field(strict=True, max_length=NAME_LENGTH), AfterValidator(visible)]


@dataclass(frozen=True)
class Player:
    id: int
    """Stays the same when others leave and the seats close up. JSON calls it a `ticket`."""
    name: str
    key: str = ""
    """The digest of the token that holds a guest's seat."""
    moves: int = 0
    """Counts this player's own moves, so that another's move makes none of theirs stale."""


class SharedPlayable(Playable[S], Protocol[S]):
    """A game for several devices. Its moves and views take a player's id as their seat."""

    def players(self, state: S) -> Sequence[Player]:
        """Lists who is at the table, the owner first."""

    def with_secret(self, move: Json, secret: str) -> Json:
        """Adds 256 fresh bits, in hex, to a move that needs chance which nobody can guess."""
        return move

    def stand_in(self, state: S, present: Collection[int]) -> tuple[int, Json] | None:
        """Finds an absent player who holds up the game, and the owner's move that replaces them."""
        return None
