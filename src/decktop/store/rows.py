"""Finds the rows that the store could not read, in a database that SQLite itself finds sound."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime

from decktop.store.set_aside import Aside, delete_table
from decktop.store.tables import PARTS, Tables, home_of

UNREADABLE = (LookupError, RecursionError, TypeError, ValueError)
"""What parsing a stored text raises."""

_READERS: dict[tuple[str, str], Callable[[str], object]] = {
    ("settings", "value"): json.loads,
    ("designs", "aliases"): lambda text: "".join(json.loads(text)),
    ("results", "details"): json.loads,
    ("results", "at"): datetime.fromisoformat,
    ("outcomes", "at"): datetime.fromisoformat,
    ("drafts", "saved_at"): datetime.fromisoformat,
    ("versions", "replaced_at"): datetime.fromisoformat,
    ("tables", "name"): lambda n: home_of(n) == n or datetime.fromisoformat(Aside("", n).at),
}
"""Text that the store parses, each with a reader that fails where the store would."""


def table_names(db: sqlite3.Connection) -> list[str]:
    select = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    return [name for (name,) in db.execute(select)]


def unreadable(db: sqlite3.Connection, table: str) -> Iterator[tuple[int, str]]:
    """A rowid and a column, for each value of the wrong kind or that does not parse."""
    # Events have no rowid of their own, and go by their table's.
    id = "table_id" if table == "events" else "rowid"
    for _, column, kind, _, _, is_key in db.execute(f"PRAGMA table_info({table})").fetchall():
        odd = f"SELECT {id} FROM {table} WHERE typeof({column}) NOT IN (lower(?), ?)"
        for (rowid,) in db.execute(odd, (kind, "" if is_key else "null")):
            yield rowid, column
        if kind == "TEXT":
            read = _READERS.get((table, column), str)
            texts = f"SELECT {id}, CAST({column} AS BLOB) FROM {table} WHERE {column} NOT NULL"
            for rowid, content in db.execute(texts):
                try:
                    read(content.decode())
                except UNREADABLE:
                    yield rowid, column


def unreadable_games(db: sqlite3.Connection) -> Iterator[tuple[str, str]]:
    for game, name in db.execute("SELECT game, name FROM tables").fetchall():
        with suppress(*UNREADABLE):
            if (saved := Tables(db).find(game, name)) and saved.is_whole:
                continue
        yield game, name


def drop_unreadable(copy: sqlite3.Connection) -> list[str]:
    """From a copy, which can then be restored. Names what was dropped."""
    dropped = []
    with copy:
        for table in sorted({*table_names(copy)} - {"events"}):
            if ids := {id for id, _ in unreadable(copy, table)}:
                copy.executemany(f"DELETE FROM {table} WHERE rowid = ?", ((id,) for id in ids))
                dropped.append(f"{len(ids):,} of the {table}")
        for id in {id for id, _ in unreadable(copy, "events")}:
            copy.execute("DELETE FROM snapshots WHERE table_id = ?", (id,))
        for game, name in unreadable_games(copy):
            delete_table(copy, game, name)
            dropped.append(f"{game}/{name}")
        for part in PARTS:
            copy.execute(f"DELETE FROM {part} WHERE table_id NOT IN (SELECT id FROM tables)")
    return dropped


def result_code(error: BaseException) -> int | None:
    """SQLite's primary code. None for what Python raised itself, as on text that is not UTF-8."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF
