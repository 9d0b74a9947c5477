"""Opens, finds and closes rooms, within the limits."""

import logging
import secrets
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from decktop.core.errors import Busy, NotFound
from decktop.core.i18n import tr
from decktop.core.playable import Json, Refused
from decktop.core.players import SharedPlayable
from decktop.runtime.lobby import Lobby
from decktop.runtime.rooms import limits
from decktop.runtime.rooms.room import Room, SharedRoom
from decktop.runtime.spec import GameSpec, Parts
from decktop.runtime.table import Table
from decktop.store.rooms import SavedRoom

R = TypeVar("R", bound=Room)

LISTENER_SETTING = "sharing.door"
"""Holds where the guests' listener is open, if it is."""

_OWNER = "owner"
"""Stands for an address, in the rooms that were opened at the desktop."""
_LONG_IDLE_MS = 600_000
_CLOSED = tr("This table has been closed.")

_log = logging.getLogger(__name__)


def room_specs(games: Mapping[str, GameSpec[Any]]) -> dict[str, GameSpec[Any]]:
    """Gives a spec for each kind of room, by its stored name: GAME-shared or GAME-embedded."""
    return {
        name: GameSpec(name, game.title, room.playable, effects=room.effects, guests=game.guests)
        for game in games.values()
        for name, room in (
            (f"{game.name}-shared", game.guests.shared),
            (f"{game.name}-embedded", game.guests.embedded),
        )
        if room
    }


class RoomRegistry:
    def __init__(self, games: Mapping[str, GameSpec[Any]], parts: Parts) -> None:
        self.games, self.specs = games, room_specs(games)
        self.on_change: Callable[[], object] = lambda: None
        """Is called when a shared table opens or closes."""
        self._store, self._clock = parts.store.rooms, parts.clock
        self._lobby = Lobby(self.specs, parts)
        self._used: set[Room] = set()
        """The rooms that were used since the last sweep."""
        self._rooms: dict[str, Room] = {}
        self.load()

    def load(self) -> None:
        """Takes up the stored rooms that it lacks, such as those that a restore has added."""
        for saved in self._store.all():
            if saved.game in self.specs and saved.name not in self._rooms:
                self._rooms[saved.name] = self._room(saved)
        self.sweep()
        self.on_change()

    def _room(self, saved: SavedRoom) -> Room:
        parts = saved, partial(self._table, saved), self._clock, self._note_use
        if saved.game.endswith("-shared"):
            return SharedRoom(*parts, cast(SharedPlayable[Any], self.specs[saved.game].playable))
        return Room(*parts)

    def _note_use(self, room: Room) -> None:
        """Wipes a long idle time at once, or a crash could close a table that is in use."""
        self._used.add(room)
        if room.saved.idle_ms > _LONG_IDLE_MS:
            room.saved = room.saved._replace(idle_ms=0)
            with suppress(sqlite3.Error):  # the next sweep tries again, and reports it
                self._store.age([room.saved])

    def _table(self, saved: SavedRoom) -> Table:
        try:
            return self._lobby.table(saved.game, saved.name)
        except NotFound:  # it was damaged, and has been set aside
            self._rooms.pop(saved.name, None)
            self._store.delete(saved)
            raise NotFound(_CLOSED) from None

    @property
    def shared(self) -> list[SharedRoom]:
        return [room for room in self._rooms.values() if isinstance(room, SharedRoom)]

    def share(self, game: str, setup: Json) -> Room:
        """Opens a shared table, with a name short enough to type. Raises `Busy` and `Refused`."""
        name = "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(10))
        room = self._open(name, f"{game}-shared", _OWNER, setup)
        self.on_change()
        return room

    def embed(self, game: str, setup: Json, address: str) -> Room:
        """Opens an embedded table, whose name is its tab's secret. Raises `Busy` and `Refused`."""
        return self._open(secrets.token_hex(16), f"{game}-embedded", address, setup)

    def _open(self, name: str, game: str, address: str, setup: Json) -> Room:
        self._expire()
        # Counted apart, so that other sites' visitors cannot crowd out the owner's tables.
        alike = [room.saved.address for room in self._rooms.values() if room.saved.game == game]
        if len(alike) >= limits.TABLES:
            raise Busy(
                tr("This Decktop has {most} tables open, which is its limit.", most=limits.TABLES)
            )
        if address != _OWNER and alike.count(address) >= limits.TABLES_AN_ADDRESS:
            most = limits.TABLES_AN_ADDRESS
            raise Busy(tr("One address may have {most} tables open at a time.", most=most))
        saved = SavedRoom(name, game, address, 0)
        self._store.save([saved])
        try:
            self._lobby.table(game, name, setup)
        except Refused:
            self._store.delete(saved)
            raise
        self._rooms[name] = self._room(saved)
        return self._rooms[name]

    def find(self, kind: type[R], name: str) -> R:
        room = self._rooms.get(name)
        if type(room) is not kind or room.has_expired:
            raise NotFound(_CLOSED)
        return room

    def close(self, room: Room, reason: str = _CLOSED) -> None:
        for channel in list(room.watchers):
            room.dismiss(channel, reason)
        self._store.delete(room.saved)
        self._lobby.forget(room.saved.game, room.saved.name)
        del self._rooms[room.saved.name]
        if isinstance(room, SharedRoom):
            self.on_change()

    def _expire(self) -> None:
        for room in [room for room in self._rooms.values() if room.has_expired]:
            self.close(room, tr("This table was closed, as nobody was playing."))

    def sweep(self) -> None:
        """Keeps shared tables moving, closes idle rooms, and saves the others' idle time."""
        for shared in self.shared:
            shared.replace_absent_player()
        try:
            self._expire()
            rooms = self._rooms.values()
            for room in rooms:
                room.saved = room.saved._replace(idle_ms=room.idle_ms)
            self._store.save(room.saved for room in rooms if room in self._used)
            self._store.age(room.saved for room in rooms if room not in self._used)
            self._used.clear()
        except sqlite3.Error as error:
            _log.warning("Idle tables could not be cleared away: %s", error)
