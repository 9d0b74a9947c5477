"""Saves the owner's games as files and opens them, setting aside whatever was on the table."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from decktop.core.errors import Fault, FileError, InputError, NotFound, quoted
from decktop.core.i18n import tr
from decktop.core.playable import MALFORMED, Json, Refused
from decktop.runtime import save_file
from decktop.runtime.desktop import Window
from decktop.runtime.lobby import OWN, Lobby
from decktop.runtime.save_file import SavedGame
from decktop.runtime.spec import GameSpec, MissingResource
from decktop.runtime.table import replayed
from decktop.store.set_aside import Aside
from decktop.store.tables import Tables, home_of

Games = Mapping[str, GameSpec[Any]]


def stored_state(games: Games, tables: Tables, game: str, name: str) -> Any:
    """Reads a table's state without opening the table. Raises `NotFound` and `Refused`."""
    try:
        if game in games and (saved := tables.find(game, name)):
            state, _ = replayed(games[game].playable, saved)
            games[game].playable.view(state, 0)
            return state
    except MALFORMED:
        raise Refused(tr("That game is damaged, and cannot be played by this Decktop.")) from None
    raise NotFound(f"There is no game on a table called {name}.")


def fingerprint(games: Games, tables: Tables, game: str, name: str) -> Json:
    """Gives a value that two tables with the same game share, or None if it is unplayable."""
    with suppress(*MALFORMED):
        return games[game].save_format.fingerprint(stored_state(games, tables, game, name))
    return None


def describe(games: Games, tables: Tables, game: str, name: str) -> tuple[str, str]:
    """Gives a table's title, and a few words on how far its game has come."""
    state, spec = stored_state(games, tables, game, name), games[game]
    return spec.save_format.title(state) or spec.title, spec.progress(state)


class SaveFiles:
    def __init__(self, games: Games, lobby: Lobby) -> None:
        self._games, self._lobby = games, lobby
        self._tables, self._aside = lobby.store.tables, lobby.store.set_aside

    def save(self, game: str, name: str) -> tuple[str, bytes]:
        """Gives a file's name and its content. Raises `NotFound` and `Refused`."""
        self._lobby.checkpoint(game, name)
        title, progress = describe(self._games, self._tables, game, name)
        words = "".join(c if c.isalnum() or c in "-," else " " for c in f"{title[:60]}, {progress}")
        file_name = " ".join(words.split())[:100] + save_file.SUFFIX
        saved, effects = self._exported(game, name), self._lobby.effects.get(game)
        saved.state = self._games[game].save_format.with_files(saved.state, effects)
        return file_name, save_file.write(saved)

    def listing(self) -> list[tuple[Aside, str, str]]:
        """Lists the games set aside, each with its description."""
        found = []
        for aside in self._aside.all():
            words: tuple[str, str] = aside.home, tr("cannot be played by this Decktop")
            with suppress(*MALFORMED):
                words = describe(self._games, self._tables, *aside)
            found.append((aside, *words))
        return found

    async def open(self, content: bytes, file: str) -> Window:
        """Puts a file's game on its table. Raises `FileError`, and has then changed nothing."""
        saved = save_file.read(content, file, self._games.values())
        return self._place(saved, await self._restored(saved, file))

    async def bring_back(self, aside: Aside) -> Window:
        """Swaps a game that was set aside with the one that is on its table."""
        self._require(aside)
        saved = self._exported(*aside)
        state = await self._restored(saved, describe(self._games, self._tables, *aside)[0])
        self._require(aside)  # another tab may have taken it meanwhile
        window = self._place(saved, state)
        self._aside.delete(*aside)
        return window

    def discard(self, aside: Aside) -> None:
        self._require(aside)
        self._aside.delete(*aside)

    def _require(self, aside: Aside) -> None:
        if aside not in self._aside.all():
            raise NotFound(tr("That game is no longer set aside."))

    def _exported(self, game: str, name: str) -> SavedGame:
        state = stored_state(self._games, self._tables, game, name)
        saved, exported = self._tables.find(game, name), self._games[game].save_format.export(state)
        time_ms = saved.time_ms if saved else 0
        return SavedGame(game=game, table=home_of(name), time_ms=time_ms, state=exported)

    async def _restored(self, saved: SavedGame, file: str) -> Any:
        if (spec := self._games.get(saved.game)) is None:
            why = tr("this Decktop has no game called {name}", name=quoted(saved.game))
            raise FileError([Fault(file, why)])
        try:
            effects = self._lobby.effects.get(saved.game)
            state = await spec.save_format.restore(saved.state, saved.time_ms, effects)
            spec.playable.view(state, 0)
        except MissingResource as missing:
            raise FileError([Fault(file, str(missing))]) from None
        except MALFORMED as error:
            why = tr("the game in it is damaged, or is from a newer Decktop")
            if isinstance(error, InputError):
                why = tr("{fault}: {cause}", fault=why, cause=str(error)[:900])
            raise FileError([Fault(file, why)]) from None
        return state

    def _place(self, saved: SavedGame, state: Any) -> Window:
        game, saves = saved.game, self._games[saved.game].save_format
        name = saves.table(saved.table)
        self._lobby.vacate(game, name)
        keeps_old = self._would_be_lost(game, name, saves.fingerprint(state))
        dumped = saves.playable.dump(state)
        self._aside.replace(game, name, saved.time_ms, saves.setup(state), dumped, keeps_old)
        saves.on_opened(state, name, self._lobby.store)
        window = Window(kind=game, key="" if name == OWN else name)
        if keeps_old:  # given to the constructor, a message would become plain text
            window.note = tr("The game that was on this table is kept in File > Games Set Aside.")
        return window

    def _would_be_lost(self, game: str, name: str, incoming: Json) -> bool:
        old = self._lobby.find(game, name)
        if old is None or old.moves == 0:
            return False
        asides = (each for each in self._aside.all() if (each.game, each.home) == (game, name))
        kept = [incoming, *(fingerprint(self._games, self._tables, *aside) for aside in asides)]
        here = fingerprint(self._games, self._tables, game, name)
        return here is None or here not in kept
