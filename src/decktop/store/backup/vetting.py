"""Opens a backup's database, which is trusted no more than any other file."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from decktop.store.backup.archive import Archive, refuse
from decktop.store.database import FILE_NAME, MIGRATIONS, connect
from decktop.store.set_aside import Aside, home_of
from decktop.store.tables import Tables

_OF_THE_DISK = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
_READERS = (
    ("settings", "value", json.loads),
    ("designs", "aliases", lambda text: "".join(json.loads(text))),
    ("results", "details", json.loads),
    ("results", "at", datetime.fromisoformat),
    ("outcomes", "at", datetime.fromisoformat),
    ("drafts", "saved_at", datetime.fromisoformat),
    ("tables", "name", lambda n: home_of(n) == n or datetime.fromisoformat(Aside("", n).at)),
)
"""Text that the store parses, each with a reader that fails where the store would."""


def vetted(archive: Archive, scratch: Path) -> sqlite3.Connection:
    """A copy in `scratch`, brought up to this version's schema. Raises `FileError`."""
    try:
        with closing(sqlite3.connect(archive.extract(FILE_NAME, scratch))) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                refuse(archive.path, "a newer Decktop made this backup; upgrade this one")
            _check_structure(db, version)
        with closing(connect(scratch)) as db:
            _check_rows(db)
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _OF_THE_DISK:
            raise
        refuse(archive.path, f"the backup's database is damaged: {error}")
    return connect(scratch)


def _check_structure(db: sqlite3.Connection, version: int) -> None:
    """With our own schema and no other, it has no view or trigger to run."""
    schema = "SELECT type, name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_stat_'"
    with closing(sqlite3.connect(":memory:")) as ours:
        ours.executescript(";".join(MIGRATIONS[: max(version, 1)]))
        if version < 1 or {*db.execute(schema)} != {*ours.execute(schema)}:
            raise sqlite3.DatabaseError("its tables are not Decktop's")
    is_whole = db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    if not is_whole or db.execute("PRAGMA foreign_key_check").fetchone():
        raise sqlite3.DatabaseError("it does not hold together")


def table_names(db: sqlite3.Connection) -> list[str]:
    select = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    return [name for (name,) in db.execute(select)]


def _check_rows(db: sqlite3.Connection) -> None:
    for table in table_names(db):
        for _, column, kind, _, _, is_key in db.execute(f"PRAGMA table_info({table})").fetchall():
            odd = f"SELECT 1 FROM {table} WHERE typeof({column}) NOT IN (lower(?), ?)"
            if db.execute(odd, (kind, "" if is_key else "null")).fetchone():
                raise sqlite3.DatabaseError(f"{table}.{column} holds the wrong kind of value")
        for _ in db.execute(f"SELECT * FROM {table}"):  # fails on text that is not UTF-8
            pass
    place = ""
    try:
        for table, column, read in _READERS:
            place = f"{table}.{column}"
            for (text,) in db.execute(f"SELECT {column} FROM {table}"):
                read(text)
        for game, name in db.execute("SELECT game, name FROM tables"):
            place = f"the table {game}/{name}"
            if Tables(db).find(game, name) is None:
                raise LookupError
    except (LookupError, RecursionError, TypeError, ValueError):
        raise sqlite3.DatabaseError(f"{place} cannot be read") from None
