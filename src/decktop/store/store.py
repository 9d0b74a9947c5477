"""The store as a whole, with the user's settings and results."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from decktop.core.files import flush_to_disk
from decktop.core.playable import Json
from decktop.store import salvage
from decktop.store.damage import Damage, game_rows
from decktop.store.database import FILE_NAME, StoreError, connect, require_writable
from decktop.store.designs import Designs
from decktop.store.drafts import Drafts
from decktop.store.results import Result, best_results
from decktop.store.rooms import Rooms
from decktop.store.rows import UNREADABLE
from decktop.store.set_aside import GamesSetAside
from decktop.store.statistics import Statistics, all_statistics
from decktop.store.tables import SavedTable, Snapshot, Tables, write_snapshot

T = TypeVar("T")


def opened(folder: Path, damage: Damage) -> sqlite3.Connection:
    """With what every start reads fit to be read. Raises `StoreError`."""
    require_writable(folder, *(FILE_NAME + end for end in ("", "-wal", "-shm")))
    salvage.mend(folder, damage)
    db = connect(folder)
    try:
        damage.sift(db, salvage.SMALL_TABLES)
    except sqlite3.Error as error:
        db.close()
        raise StoreError(f"cannot set aside what is damaged in {folder}: {error}") from None
    return db


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.damage = Damage(self.folder)
        self._db = opened(self.folder, self.damage)
        self.tables = Tables(self._db)
        self.set_aside = GamesSetAside(self._db)
        self.designs = Designs(self._db, self.damage)
        self.drafts = Drafts(self._db)
        self.rooms = Rooms(self._db)
        self.has_failed_flush = False
        """Stays true: the system drops what it could not write, so a later flush proves nothing."""
        self._log_file = os.open(self.folder / f"{FILE_NAME}-wal", os.O_RDWR)

    @property
    def changes(self) -> int:
        """Counts the rows written since the store was opened."""
        return self._db.total_changes

    def flush(self) -> None:
        """Waits until every commit so far is on the disk. Any thread may call it.

        This is the one flush that `synchronous = FULL` would add to each commit. SQLite holds no
        lock on its log, so a second descriptor of that file is safe. Raises `OSError`.
        """
        try:
            flush_to_disk(self._log_file)
        except OSError:
            self.has_failed_flush = True
            raise

    def settings(self) -> dict[str, Json]:
        rows = self._db.execute("SELECT key, value FROM settings")
        return {key: json.loads(value) for key, value in rows}

    def save_setting(self, key: str, value: Json) -> None:
        with self._db as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))

    def best_results(self, game: str, board: str, count: int) -> list[Result]:
        return self._sifted(lambda: best_results(self._db, game, board, count))

    def statistics(self) -> list[Statistics]:
        return self._sifted(lambda: all_statistics(self._db))

    def _sifted(self, read: Callable[[], T]) -> T:
        """Results are too many to look through until one of them fails."""
        with suppress(*UNREADABLE, sqlite3.OperationalError):
            return read()
        self.damage.sift(self._db, ("results", "outcomes"))
        return read()

    def give_up_on(self, game: str, name: str, is_readable: bool) -> None:
        """Frees the table of an unplayable game. Another version may play one that reads."""
        which = f"The game on the table {game}/{name}"
        if is_readable and all(room.name != name for room in self.rooms.all()):
            self.set_aside.add(game, name)
            self.damage.tell(f"{which} cannot be played, and went to File > Games Set Aside.")
        else:
            select = "SELECT id FROM tables WHERE game = ? AND name = ?"
            self.damage.set_aside_games(
                self._db, self._db.execute(select, (game, name)).fetchone(), which
            )

    def cut_short(self, game: str, name: str, saved: SavedTable, reached: Snapshot) -> None:
        """Keeps a copy of a table whose log cannot be followed, which goes on from `reached`."""
        path = self.damage.copy_rows(self._db, "game", game_rows(f"= {saved.id}"))
        with self._db as db:
            delete = "DELETE FROM events WHERE table_id = ? AND number > ?"
            db.execute(delete, (saved.id, saved.snapshot.after_event))
            write_snapshot(db, saved.id, reached)
        self.damage.tell(
            f"The game on the table {game}/{name} goes on from before a move that cannot be"
            f" replayed. As it was, it went to {path}"
        )

    def close(self) -> None:
        os.close(self._log_file)
        self._db.close()
