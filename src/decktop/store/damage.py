"""Moves what cannot be read into the folder `Damaged`, and says so. Nothing is written over."""

import logging
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from decktop.core.errors import printable
from decktop.store import rows
from decktop.store.tables import PARTS

FOLDER = "Damaged"

_log = logging.getLogger(__name__)


class Damage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / FOLDER
        self.notes: list[str] = []
        """What the user has been told since the store was opened."""
        self.on_note: Callable[[], object] = lambda: None

    def tell(self, note: str) -> None:
        _log.warning("%s", printable(note))
        self.notes.append(printable(note))
        self.on_note()

    def new_place(self, suffix: str) -> Path:
        """A path that nothing has."""
        self._folder.mkdir(exist_ok=True)
        day = datetime.now(UTC).astimezone().date()
        paths = (self._folder / f"{day}-{number}-{suffix}" for number in count(1))
        return next(path for path in paths if not path.exists())

    @contextmanager
    def _writing(self, suffix: str) -> Iterator[Path]:
        """Fails as the database would, and then leaves no part of a copy."""
        with ExitStack() as undo:
            try:
                path = self.new_place(suffix)
                undo.callback(path.unlink, missing_ok=True)
                yield path
            except OSError as error:
                raise sqlite3.OperationalError(f"{self._folder}: {error.strerror}") from None
            undo.pop_all()

    def copy_file(self, suffix: str, content: bytes) -> Path:
        with self._writing(suffix) as path, path.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        return path

    def copy_rows(self, db: sqlite3.Connection, kind: str, which: Mapping[str, str]) -> Path:
        """Byte for byte, to a database of their own. `which` has a condition for each table."""
        with self._writing(f"{kind}.sqlite") as path:
            db.execute("ATTACH ? AS aside", (str(path),))
            try:
                for table, condition in which.items():
                    db.execute(
                        f"CREATE TABLE aside.{table} AS SELECT * FROM {table} WHERE {condition}"
                    )
            finally:
                db.execute("DETACH aside")
        return path

    def sift(self, db: sqlite3.Connection, tables: Iterable[str]) -> None:
        """Sets aside their unreadable rows."""
        for table in tables:
            ids = {id for id, _ in rows.unreadable(db, table)}
            if ids and table == "tables":
                self.set_aside_games(db, ids, f"{len(ids):,} of your games")
            elif ids:
                condition = f"rowid IN ({', '.join(map(str, ids))})"
                path = self.copy_rows(db, table, {table: condition})
                with db:
                    db.execute(f"DELETE FROM {table} WHERE {condition}")
                what = "results" if table == "outcomes" else table
                self.tell(f"{len(ids):,} of your {what} could not be read, and went to {path}")

    def set_aside_games(self, db: sqlite3.Connection, ids: Iterable[int], which: str) -> None:
        """Whole tables, by id. `which` is how the note names them."""
        listed = f"IN ({', '.join(map(str, ids))})"
        parts = game_rows(listed)
        path = self.copy_rows(db, "game", parts)
        with db:
            db.execute(
                f"DELETE FROM rooms WHERE name IN (SELECT name FROM tables WHERE id {listed})"
            )
            for table, condition in parts.items():
                db.execute(f"DELETE FROM {table} WHERE {condition}")
        self.tell(f"{which} could not be read, and went to {path}")


def game_rows(test: str) -> dict[str, str]:
    """The conditions for all the rows of the tables whose ids pass a test such as `= 3`."""
    return {**dict.fromkeys(PARTS, f"table_id {test}"), "tables": f"id {test}"}
