"""Finds tables by game and name, and keeps the ones in use in memory."""

import secrets
import sqlite3
from collections.abc import Mapping
from typing import Any

from decktop.core.errors import NotFound
from decktop.core.lazy import LazyMap
from decktop.core.playable import MALFORMED, Json
from decktop.core.random import SEEDS
from decktop.runtime.spec import GameSpec, Parts
from decktop.runtime.table import Table, unsaved
from decktop.store.tables import SavedTable, Snapshot

OWN = "own"
"""The name of the table of a game that has only one."""
_IDLE_KEPT = 16


class Lobby:
    def __init__(self, games: Mapping[str, GameSpec[Any]], parts: Parts) -> None:
        self.store = parts.store
        self.effects = LazyMap(games, lambda name: games[name].make_effects(parts))
        self._games, self._store, self._clock = games, parts.store.tables, parts.clock
        self._open: dict[tuple[str, str], Table] = {}

    def table(self, game: str, name: str, setup: Json = None) -> Table:
        """Resumes a table, or with a set-up starts it. Raises `NotFound` and `Refused`."""
        if game not in self._games:
            raise NotFound(f"There is no game called {game}.")
        table = self._open.get((game, name))
        if table is None:
            table = self._load(game, name, setup)
            self._forget_idle()
            self._open[game, name] = table
        elif setup is not None:
            table.resume(setup)
        return table

    def _load(self, game: str, name: str, setup: Json) -> Table:
        playable, effects = self._games[game].playable, self.effects.get(game)
        try:
            table = self._reopened(game, name)
        except sqlite3.Error as error:
            raise unsaved(error) from None
        if table:
            table.resume(setup)
            return table
        if setup is None:
            raise NotFound(f"There is no table called {name}.")
        transition = playable.start(setup, secrets.randbelow(SEEDS))
        saved = self._store.create(game, name, Snapshot(0, setup, playable.dump(transition.state)))
        table = Table(playable, effects, saved, self._store, self._clock)
        table.begin(transition)
        return table

    def find(self, game: str, name: str) -> SavedTable | None:
        """Reads a stored table. One that cannot be read is set aside, and is then not found."""
        try:
            return self._store.find(game, name)
        except MALFORMED:
            self.store.quarantine_game(game, name, is_readable=False)
            return None

    def _reopened(self, game: str, name: str) -> Table | None:
        if (saved := self.find(game, name)) is None:
            return None
        playable, effects = self._games[game].playable, self.effects.get(game)
        try:
            table = Table(playable, effects, saved, self._store, self._clock)
            table.message(0)
        except MALFORMED:
            self.store.quarantine_game(game, name, is_readable=saved.is_whole)
            return None
        if not table.is_whole:
            self.store.truncate_log(game, name, saved, table.snapshot())
        return table

    def forget(self, game: str, name: str) -> None:
        """Drops a table that has been deleted from the store."""
        if table := self._open.pop((game, name), None):
            table.abandon()

    def checkpoint(self, game: str, name: str) -> None:
        """Brings the store's copy of a table's time up to date."""
        if table := self._open.get((game, name)):
            table.checkpoint()

    def vacate(self, game: str, name: str) -> None:
        """Closes a table that is about to be replaced. Its tabs reconnect, and find the new one."""
        if table := self._open.pop((game, name), None):
            for watcher in [*table.watchers]:
                table.leave(watcher)
                watcher.hang_up()
            table.abandon()

    def vacate_all(self) -> None:
        for game, name in [*self._open]:
            self.vacate(game, name)

    def _forget_idle(self) -> None:
        idle = [key for key, table in self._open.items() if table.is_idle]
        for key in idle[:-_IDLE_KEPT]:
            self._open.pop(key).checkpoint()

    def checkpoint_all(self) -> None:
        for table in self._open.values():
            table.checkpoint()
