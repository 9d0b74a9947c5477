"""Saves the owner's games as files and opens them, setting aside whatever was on the table."""

from contextlib import suppress
from typing import Any, NamedTuple

from decktop.core.errors import Fault, FileError, InputError, NotFound, quoted
from decktop.core.playable import MALFORMED, Json, Refused
from decktop.server.games import GAMES
from decktop.server.keeping import saved_file
from decktop.server.keeping.carriers import CARRIERS
from decktop.server.keeping.carriers.base import Lacking
from decktop.server.keeping.saved_file import SavedGame
from decktop.server.lobby import Lobby, monotonic_ms
from decktop.server.table import Table
from decktop.store.set_aside import Aside
from decktop.store.tables import Tables, home_of


class Opened(NamedTuple):
    kind: str
    key: str
    """Of the game's window."""
    note: str
    """Says so if another game was set aside."""


def state_of(tables: Tables, game: str, name: str) -> Any:
    """Without opening the table. Raises `NotFound` and `Refused`."""
    try:
        if game in CARRIERS and (saved := tables.find(game, name)):
            table = Table(GAMES[game].playable, None, saved, tables, monotonic_ms)
            table.message(0)
            return table.state
    except MALFORMED:
        raise Refused("That game is damaged, and cannot be played by this Decktop.") from None
    raise NotFound(f"There is no game on a table called {name}.")


def essence(tables: Tables, game: str, name: str) -> Json:
    """Equal for two tables that hold the same game; None if it cannot be played."""
    with suppress(*MALFORMED):
        return CARRIERS[game].pack(state_of(tables, game, name))
    return None


class Keeper:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._tables, self._aside = lobby, lobby.store.tables, lobby.store.set_aside

    def save(self, game: str, name: str) -> tuple[str, bytes]:
        """A file's name and its content. Raises `NotFound` and `Refused`."""
        self._lobby.checkpoint(game, name)
        title, progress = self.describe(game, name)
        words = "".join(c if c.isalnum() or c in "-," else " " for c in f"{title[:60]}, {progress}")
        file_name = " ".join(words.split())[:100] + saved_file.SUFFIX
        return file_name, saved_file.write(self._packed(game, name))

    def describe(self, game: str, name: str) -> tuple[str, str]:
        state = state_of(self._tables, game, name)
        return CARRIERS[game].describe(state)

    def listing(self) -> list[tuple[Aside, str, str]]:
        """The games set aside, each with its description."""
        found = []
        for aside in self._aside.all():
            words = aside.home, "cannot be played by this Decktop"
            with suppress(*MALFORMED):
                words = self.describe(*aside)
            found.append((aside, *words))
        return found

    async def open(self, content: bytes, file: str) -> Opened:
        """Raises `FileError`, and has then changed nothing."""
        return await self._open(saved_file.read(content, file), file)

    async def bring_back(self, aside: Aside) -> Opened:
        """Changes places with the game that is on its table."""
        self._require(aside)
        opened = await self._open(self._packed(*aside), self.describe(*aside)[0])
        self._aside.delete(*aside)
        return opened

    def discard(self, aside: Aside) -> None:
        self._require(aside)
        self._aside.delete(*aside)

    def _require(self, aside: Aside) -> None:
        if aside not in self._aside.all():
            raise NotFound("That game is no longer set aside.")

    def _packed(self, game: str, name: str) -> SavedGame:
        state, saved = state_of(self._tables, game, name), self._tables.find(game, name)
        time_ms, packed = saved.time_ms if saved else 0, CARRIERS[game].pack(state)
        return SavedGame(game=game, table=home_of(name), time_ms=time_ms, state=packed)

    async def _open(self, saved: SavedGame, file: str) -> Opened:
        state = await self._unpacked(saved, file)
        game, carrier = saved.game, CARRIERS[saved.game]
        name = carrier.table(saved.table)
        self._lobby.vacate(game, name)
        keeps_old = self._would_be_lost(game, name, carrier.pack(state))
        dumped = GAMES[game].playable.dump(state)
        self._aside.replace(game, name, saved.time_ms, carrier.setup(state), dumped, keeps_old)
        carrier.settle(state, name, self._lobby)
        note = "The game that was on this table is kept in File > Games Set Aside." * keeps_old
        return Opened(game, carrier.window_key(name), note)

    async def _unpacked(self, saved: SavedGame, file: str) -> Any:
        if saved.game not in CARRIERS:
            raise FileError([Fault(file, f"this Decktop has no game called {quoted(saved.game)}")])
        try:
            state = await CARRIERS[saved.game].unpack(saved.state, saved.time_ms, self._lobby)
            GAMES[saved.game].playable.view(state, 0)
        except Lacking as lack:
            raise FileError([Fault(file, str(lack))]) from None
        except MALFORMED as error:
            cause = f": {error}" if isinstance(error, InputError) else ""
            why = f"the game in it is damaged, or is from a newer Decktop{cause}"
            raise FileError([Fault(file, why[:1000])]) from None
        return state

    def _would_be_lost(self, game: str, name: str, incoming: Json) -> bool:
        old = self._lobby.find(game, name)
        if old is None or old.moves == 0:
            return False
        asides = (each for each in self._aside.all() if (each.game, each.home) == (game, name))
        kept = [incoming, *(essence(self._tables, *aside) for aside in asides)]
        here = essence(self._tables, game, name)
        return here is None or here not in kept
