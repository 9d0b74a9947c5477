from abc import ABC, abstractmethod
from typing import Generic

from decktop.core.jsonc import MAX_VALUES
from decktop.core.playable import Json, Refused, S
from decktop.server.lobby import Lobby


class Lacking(Refused):
    """The game is sound, but needs something that this Decktop does not have."""


class Carrier(ABC, Generic[S]):
    """Takes one game's state to another Decktop, where nothing of it is trusted."""

    @abstractmethod
    def describe(self, state: S) -> tuple[str, str]:
        """A title, and a few words on how far the game has come."""

    @abstractmethod
    def pack(self, state: S) -> Json:
        """The game alone: two states that pack alike are the same game."""

    @abstractmethod
    async def unpack(self, packed: Json, time_ms: int, lobby: Lobby) -> S:
        """A state on which every later move is safe. Changes nothing, and raises `Refused`."""

    def table(self, name: str) -> str:
        """The table here for a game from the table of that name."""
        return "own"

    def window_key(self, table: str) -> str:
        return ""

    def setup(self, state: S) -> Json:
        return {}

    def settle(self, state: S, table: str, lobby: Lobby) -> None:
        """Once the game is on its table."""


def require(is_so: object, fault: str) -> None:
    if not is_so:
        raise Refused(fault)


def small(packed: Json) -> Json:
    """For a state that never grows. Pydantic lists every fault, and a million take gigabytes."""
    values = [packed]
    for value in values:
        if isinstance(value, dict | list):
            values += value.values() if isinstance(value, dict) else value
        require(len(values) <= MAX_VALUES, "state: too large for this game")
    return packed
