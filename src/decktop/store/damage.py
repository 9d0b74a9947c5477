"""Moves what cannot be read into the folder `Damaged`, and says so. Nothing is written over."""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from decktop.core.errors import printable
from decktop.core.files import write_whole
from decktop.core.i18n import tr
from decktop.store import rows
from decktop.store.tables import CHILD_TABLES

_log = logging.getLogger(__name__)


class Damage:
    """The folder `Damaged`, and the notes that tell the user what went there."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "Damaged"
        self.notes: list[str] = []
        """What the user has been told since the store was opened."""
        self.on_note: Callable[[], object] = lambda: None

    def notify(self, note: str) -> None:
        _log.warning("%s", printable(note))
        self.notes.append(printable(note))
        self.on_note()

    def new_place(self, suffix: str) -> Path:
        """Chooses an unused path in the folder."""
        self._folder.mkdir(exist_ok=True)
        day = datetime.now(UTC).astimezone().date()
        paths = (self._folder / f"{day}-{number}-{suffix}" for number in count(1))
        return next(path for path in paths if not path.exists())

    @contextmanager
    def _writing(self, suffix: str) -> Iterator[Path]:
        """Gives a path to write. A failure leaves no file, and is raised as SQLite's are."""
        with ExitStack() as undo:
            try:
                path = self.new_place(suffix)
                undo.callback(path.unlink, missing_ok=True)
                yield path
            except OSError as error:
                raise sqlite3.OperationalError(f"{self._folder}: {error.strerror}") from None
            undo.pop_all()

    def copy_file(self, suffix: str, content: bytes) -> Path:
        with self._writing(suffix) as path:
            write_whole(path, content)
        return path

    def copy_rows(self, db: sqlite3.Connection, kind: str, which: Mapping[str, str]) -> Path:
        """Copies rows to a database of their own. `which` has a condition for each SQL table."""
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

    def quarantine_rows(self, db: sqlite3.Connection, tables: rows.Parsers) -> None:
        """Moves the unreadable rows of these SQL tables to the folder."""
        for table in tables:
            ids = {id for id, _ in rows.unreadable(db, table, tables)}
            if ids and table == "tables":
                self.quarantine_games(db, ids, tr("{count} of your games", count=len(ids)))
            elif ids:
                condition = f"rowid IN ({', '.join(map(str, ids))})"
                path = self.copy_rows(db, table, {table: condition})
                with db:
                    db.execute(f"DELETE FROM {table} WHERE {condition}")
                what = "results" if table == "outcomes" else table
                # Translators: `what` stays English, since it names a table of the database.
                self._moved(tr("{count} of your {what}", count=len(ids), what=what), path)

    def quarantine_games(self, db: sqlite3.Connection, ids: Iterable[int], which: str) -> None:
        """Moves whole games to the folder. `which` is how the note names them."""
        listed = f"IN ({', '.join(map(str, ids))})"
        parts = game_rows(listed)
        path = self.copy_rows(db, "game", parts)
        with db:
            db.execute(
                f"DELETE FROM rooms WHERE name IN (SELECT name FROM tables WHERE id {listed})"
            )
            for table, condition in parts.items():
                db.execute(f"DELETE FROM {table} WHERE {condition}")
        self._moved(which, path)

    def _moved(self, which: str, path: Path) -> None:
        self.notify(tr("{which} could not be read, and went to {path}", which=which, path=path))


def game_rows(test: str) -> dict[str, str]:
    """Gives the conditions for all the rows of the games whose ids pass a test such as `= 3`."""
    return {**dict.fromkeys(CHILD_TABLES, f"table_id {test}"), "tables": f"id {test}"}
