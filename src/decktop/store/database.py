"""Opens the database and brings its schema up to date."""

import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from decktop.store.rows import result_code

FILE_NAME = "decktop.sqlite"

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        moves INTEGER NOT NULL DEFAULT 0,
        time_ms INTEGER NOT NULL DEFAULT 0,
        UNIQUE (game, name)
    );
    CREATE TABLE snapshots (
        table_id INTEGER PRIMARY KEY REFERENCES tables,
        after_event INTEGER NOT NULL,
        setup TEXT NOT NULL,
        state TEXT NOT NULL
    );
    CREATE TABLE events (
        table_id INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE designs (
        id TEXT PRIMARY KEY,
        file_name TEXT NOT NULL,
        title TEXT NOT NULL,
        family TEXT,
        aliases TEXT NOT NULL,
        content BLOB NOT NULL
    );
    """,
    """
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        board TEXT NOT NULL,
        score INTEGER NOT NULL,
        at TEXT NOT NULL,
        details TEXT NOT NULL
    );
    CREATE INDEX results_by_score ON results (game, board, score DESC, id);
    """,
    """
    CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        address TEXT NOT NULL,
        used_ms INTEGER NOT NULL
    );
    """,
    """
    CREATE TABLE drafts (
        id TEXT PRIMARY KEY,
        title TEXT NOT NULL,
        text TEXT NOT NULL,
        saved_at TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE outcomes (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        variant TEXT NOT NULL,
        title TEXT NOT NULL,
        result TEXT NOT NULL CHECK (result IN ('won', 'lost', 'assisted')),
        score INTEGER,
        low_is_better INTEGER NOT NULL,
        time_ms INTEGER,
        moves INTEGER,
        at TEXT NOT NULL,
        changed_at TEXT NOT NULL,
        is_withdrawn INTEGER NOT NULL
    );
    CREATE INDEX outcomes_in_order
        ON outcomes (is_withdrawn, game, name, variant, at, result, score, time_ms, moves);
    """,
    "ALTER TABLE designs ADD COLUMN cards INTEGER",
    """
    CREATE TABLE pages (
        table_id INTEGER NOT NULL REFERENCES tables,
        key TEXT NOT NULL,
        text TEXT NOT NULL,
        UNIQUE (table_id, key)
    );
    """,
)
"""Script N takes the schema from version N to N + 1. Released scripts never change."""


class StoreError(Exception):
    """The data folder cannot be used. Nothing in it has been changed."""


def unusable(path: Path, error: OSError | sqlite3.Error) -> StoreError:
    doubt = "; is the disk full?" * (result_code(error) == sqlite3.SQLITE_IOERR)
    return StoreError(f"cannot use {path}: {getattr(error, 'strerror', error)}{doubt}")


def data_folder(chosen: Path | None = None) -> Path:
    folder = chosen or os.environ.get("DECKTOP_DATA")
    return Path(folder or platformdirs.user_data_dir("Decktop", appauthor=False)).expanduser()


def require_writable(folder: Path, *names: str) -> None:
    """SQLite would open a file that it may not write, and fail only at the first move."""
    for path in (folder, *(folder / name for name in names)):
        if os.path.exists(path) and not os.access(path, os.R_OK | os.W_OK):  # noqa: PTH110
            advice = "allow that, or name another folder with --data"
            raise StoreError(f"cannot use the data folder: {path} may not be written; {advice}")


def uri(path: Path, mode: str) -> str:
    """With no authority, which SQLite would refuse, even for a Windows share."""
    return f"file://{re.sub('^file:(//(?=/))?', '', path.absolute().as_uri())}?mode={mode}"


@contextmanager
def looked_at(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    """For reading, with the schema's version. Raises `StoreError` if that is newer."""
    # On closing, a writer would fold the log into the file, and a reader would leave a new log.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with closing(sqlite3.connect(uri(path, mode), uri=True)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(f"cannot use {path}: a newer Decktop wrote it; upgrade this one")
        yield db, version


def layout(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """Every column, with its table."""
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
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise sqlite3.DatabaseError("a newer Decktop wrote it; upgrade this one")
        # A commit then survives a killed process, without waiting for the disk.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA foreign_keys = ON")
        for number, script in enumerate(migrations[version:], version + 1):
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
        # Every table waits while another program holds the lock, so not Python's five seconds.
        db.execute("PRAGMA busy_timeout = 250")
    except sqlite3.Error as error:
        db.close()
        raise unusable(path, error) from None
    return db
