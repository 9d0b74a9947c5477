"""Opens the database and brings its schema up to date."""

import os
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import platformdirs

from decktop.core.errors import Failure
from decktop.store.migrations import MIGRATIONS, migrate
from decktop.store.rows import result_code

FILE_NAME = "decktop.sqlite"


class StoreError(Failure):
    """The data folder cannot be used. Nothing in it has been changed."""


def unusable(path: Path, error: OSError | sqlite3.Error) -> StoreError:
    doubt = "; is the disk full?" * (result_code(error) == sqlite3.SQLITE_IOERR)
    return StoreError(f"cannot use {path}: {getattr(error, 'strerror', error)}{doubt}")


def data_folder(chosen: Path | None = None) -> Path:
    folder = chosen or os.environ.get("DECKTOP_DATA")
    return Path(folder or platformdirs.user_data_dir("Decktop", appauthor=False)).expanduser()


def require_writable(folder: Path, *names: str) -> None:
    """Refuses a read-only file, which SQLite would open and fail on only at the first move."""
    for path in (folder, *(folder / name for name in names)):
        if os.path.exists(path) and not os.access(path, os.R_OK | os.W_OK):  # noqa: PTH110
            advice = "allow that, or name another folder with --data"
            raise StoreError(f"cannot use the data folder: {path} may not be written; {advice}")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def peek(path: Path) -> "closing[sqlite3.Connection]":
    """Opens a database for reading, in a way that changes neither it nor its log."""
    # On closing, a writer would fold the log into the file, and a reader would leave a new log.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    # SQLite refuses a URI with an authority, even that of a Windows share.
    address = re.sub("^file:(//(?=/))?", "", path.absolute().as_uri())
    return closing(sqlite3.connect(f"file://{address}?mode={mode}", uri=True))


def is_held_by_first_release(lock: Path) -> bool:
    """Tells whether Decktop 0.1.0 holds a lock file, which it did as an empty database."""
    try:
        with peek(lock) as db:
            db.execute("PRAGMA busy_timeout = 0")
            schema_version(db)
    except sqlite3.Error as error:
        return result_code(error) == sqlite3.SQLITE_BUSY
    return False


def schema_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def layout(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """Lists every column, with its SQL table."""
    select = (
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_%'"
    )
    return {*db.execute(select)}


def connect(folder: Path, migrations: Sequence[str] = MIGRATIONS) -> sqlite3.Connection:
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Only the server's event loop uses it, but that need not be the thread that opened it.
        db = sqlite3.connect(path, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot open {path}: {error}") from None
    try:
        if (version := schema_version(db)) > len(migrations):
            raise sqlite3.DatabaseError("a newer Decktop wrote it; upgrade this one")
        # A commit then survives a killed process at once, and a power cut after `Store.flush`.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA foreign_keys = ON")
        migrate(db, version, migrations)
        # Every table waits while another program holds the lock, so not Python's five seconds.
        db.execute("PRAGMA busy_timeout = 250")
    except sqlite3.Error as error:
        db.close()
        raise unusable(path, error) from None
    return db
