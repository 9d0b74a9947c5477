"""The store as a whole, with the user's settings and results."""

import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from decktop.core.files import flush_to_disk
from decktop.core.i18n import tr
from decktop.core.playable import MALFORMED, Json
from decktop.store import salvage
from decktop.store.damage import Damage, game_rows
from decktop.store.database import FILE_NAME, StoreError, connect, require_writable
from decktop.store.results import Result, best_results
from decktop.store.rooms import Rooms
from decktop.store.rows import READ_AT_START, RESULTS, Parsers
from decktop.store.set_aside import GamesSetAside
from decktop.store.statistics import Statistics, all_statistics
from decktop.store.tables import SavedTable, Snapshot, Tables, write_snapshot

T = TypeVar("T")


class Store:
    """One data folder's database. Opening it mends it, and raises `StoreError` if it cannot."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder = folder.absolute()
        self.damage = Damage(folder)
        require_writable(folder, *(FILE_NAME + end for end in ("", "-wal", "-shm")))
        salvage.mend(folder, self.damage)
        self.db = connect(folder)
        """A game's documents use it for their own SQL tables."""
        self.tables = Tables(self.db)
        self.set_aside = GamesSetAside(self.db)
        self.rooms = Rooms(self.db)
        self.has_failed_flush = False
        """Stays true: the system drops what it could not write, so a later flush proves nothing."""
        self._log_file = os.open(self.folder / f"{FILE_NAME}-wal", os.O_RDWR)
        try:
            self.quarantine_rows(READ_AT_START)
        except StoreError:
            self.close()
            raise

    @property
    def changes(self) -> int:
        """Counts the rows written since the store was opened."""
        return self.db.total_changes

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
        rows = self.db.execute("SELECT key, value FROM settings")
        return {key: json.loads(value) for key, value in rows}

    def save_setting(self, key: str, value: Json) -> None:
        with self.db as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))

    def best_results(self, game: str, board: str, count: int) -> list[Result]:
        return self._read_results(lambda: best_results(self.db, game, board, count))

    def statistics(self) -> list[Statistics]:
        return self._read_results(lambda: all_statistics(self.db))

    def _read_results(self, read: Callable[[], T]) -> T:
        """Reads results, which are too many to search for damage until a read fails."""
        with suppress(*MALFORMED, sqlite3.OperationalError):
            return read()
        self.damage.quarantine_rows(self.db, RESULTS)
        return read()

    def quarantine_rows(self, tables: Parsers) -> None:
        """Sets aside the unreadable rows of SQL tables that a start reads. Raises `StoreError`."""
        try:
            self.damage.quarantine_rows(self.db, tables)
        except sqlite3.Error as error:
            why = f"cannot set aside what is damaged in {self.folder}: {error}"
            raise StoreError(why) from None

    def quarantine_game(self, game: str, name: str, is_readable: bool) -> None:
        """Frees the table of an unplayable game. Another version may play one that reads."""
        table = f"{game}/{name}"
        which = tr("The game on the table {table}", table=table)
        if is_readable and all(room.name != name for room in self.rooms.all()):
            self.set_aside.add(game, name)
            self.damage.notify(
                tr("{which} cannot be played, and went to File > Games Set Aside.", which=which)
            )
        else:
            select = "SELECT id FROM tables WHERE game = ? AND name = ?"
            self.damage.quarantine_games(
                self.db, self.db.execute(select, (game, name)).fetchone(), which
            )

    def truncate_log(self, game: str, name: str, saved: SavedTable, reached: Snapshot) -> None:
        """Keeps a copy of a table whose log cannot be followed, which goes on from `reached`."""
        path = self.damage.copy_rows(self.db, "game", game_rows(f"= {saved.id}"))
        with self.db as db:
            delete = "DELETE FROM events WHERE table_id = ? AND number > ?"
            db.execute(delete, (saved.id, saved.snapshot.after_event))
            write_snapshot(db, saved.id, reached)
        table = f"{game}/{name}"
        self.damage.notify(
            tr(
                "The game on the table {table} goes on from before a move that cannot be"
                " replayed. As it was, it went to {path}",
                table=table,
                path=path,
            )
        )

    def close(self) -> None:
        os.close(self._log_file)
        self.db.close()
