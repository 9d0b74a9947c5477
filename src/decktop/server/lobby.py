"""Finds tables by game and name, and keeps the ones in use in memory."""

import secrets
import time
from collections.abc import Mapping
from typing import Any

from decktop.core.playable import Host, Json, Playable
from decktop.core.random import SEEDS
from decktop.server.table import Clock, Table
from decktop.store.tables import Snapshot, Tables

_IDLE_KEPT = 16


class NoSuchTable(LookupError):
    pass


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class Lobby:
    def __init__(
        self,
        games: Mapping[str, Playable[Any]],
        hosts: Mapping[str, Host],
        store: Tables,
        clock: Clock,
    ) -> None:
        self._games, self._hosts, self._store, self._clock = games, hosts, store, clock
        self._open: dict[tuple[str, str], Table] = {}

    def table(self, game: str, name: str, setup: Json = None) -> Table:
        """Resumes a table, or with a set-up starts it. Raises `NoSuchTable` and `Refused`."""
        if game not in self._games:
            raise NoSuchTable(f"There is no game called {game}.")
        table = self._open.get((game, name))
        if table is None:
            table = self._load(game, name, setup)
            self._forget_idle()
            self._open[game, name] = table
        elif setup is not None:
            table.resume(setup)
        return table

    def _load(self, game: str, name: str, setup: Json) -> Table:
        playable, host = self._games[game], self._hosts.get(game)
        if saved := self._store.find(game, name):
            table = Table(playable, host, saved, self._store, self._clock)
            table.resume(setup)
            return table
        if setup is None:
            raise NoSuchTable(f"There is no table called {name}.")
        step = playable.start(setup, secrets.randbelow(SEEDS))
        saved = self._store.create(game, name, Snapshot(0, setup, playable.dump(step.state)))
        table = Table(playable, host, saved, self._store, self._clock)
        table.begin(step)
        return table

    def _forget_idle(self) -> None:
        idle = [key for key, table in self._open.items() if table.is_idle]
        for key in idle[:-_IDLE_KEPT]:
            self._open.pop(key).checkpoint()

    def close(self) -> None:
        for table in self._open.values():
            table.checkpoint()
