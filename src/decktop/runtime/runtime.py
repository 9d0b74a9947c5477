"""One Decktop: its games, at work on the parts that a host supplies."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from decktop.core.lazy import LazyMap
from decktop.runtime.desktop import Desktop
from decktop.runtime.lobby import Lobby
from decktop.runtime.saves import SaveFiles
from decktop.runtime.spec import GameSpec, Parts


class Runtime:
    """Everything in it runs on one event loop, so nothing needs a lock."""

    def __init__(self, games: Mapping[str, GameSpec[Any]], parts: Parts) -> None:
        def prepared(name: str) -> GameSpec[Any]:
            games[name].documents.prepare(parts.store)
            return games[name]

        self.games, self.parts = LazyMap(games, prepared), parts
        self.desktop = Desktop(parts.store)
        self.lobby = Lobby(self.games, parts)
        self.saves = SaveFiles(self.games, self.lobby)
        self.on_restored: list[Callable[[], object]] = []
        """Each is called once a backup has been merged into the store."""
        self.closing = asyncio.Event()
        """Set when the host begins to quit, which long requests would otherwise hold up."""

    def load_games(self) -> None:
        """Loads every game now, and not when it is first used. Raises `StoreError`."""
        list(self.games.values())

    def close(self) -> None:
        """Saves every table's clock. The parts are the host's to close."""
        self.closing.set()
        self.lobby.checkpoint_all()
