"""Finds the rows that the store could not read, in a database that SQLite itself finds sound."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from decktop.core.playable import MALFORMED
from decktop.store.set_aside import Aside, delete_table
from decktop.store.tables import CHILD_TABLES, Tables, home_of

Parsers = Mapping[str, Mapping[str, Callable[[str], object]]]
"""SQL tables, each with a parser for every column whose text is parsed when it is read."""

READ_AT_START: Parsers = {
    "settings": {"value": json.loads},
    "rooms": {},
    "tables": {"name": lambda n: home_of(n) == n or datetime.fromisoformat(Aside("", n).at)},
}
RESULTS: Parsers = {
    "results": {"details": json.loads, "at": datetime.fromisoformat},
    "outcomes": {"at": datetime.fromisoformat},
}


def table_names(db: sqlite3.Connection) -> list[str]:
    select = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    return [name for (name,) in db.execute(select)]


def unreadable(db: sqlite3.Connection, table: str, parsers: Parsers) -> Iterator[tuple[int, str]]:
    """Yields the rowid and column of each value that has the wrong type or does not parse."""
    # Events have no rowid of their own, and go by their table's.
    id = "table_id" if table == "events" else "rowid"
    for _, column, kind, _, _, is_key in db.execute(f"PRAGMA table_info({table})").fetchall():
        odd = f"SELECT {id} FROM {table} WHERE typeof({column}) NOT IN (lower(?), ?)"
        for (rowid,) in db.execute(odd, (kind, "" if is_key else "null")):
            yield rowid, column
        if kind == "TEXT":
            read = parsers.get(table, {}).get(column, str)
            texts = f"SELECT {id}, CAST({column} AS BLOB) FROM {table} WHERE {column} NOT NULL"
            for rowid, content in db.execute(texts):
                try:
                    read(content.decode())
                except MALFORMED:
                    yield rowid, column


def unreadable_games(db: sqlite3.Connection) -> Iterator[tuple[str, str]]:
    for game, name in db.execute("SELECT game, name FROM tables").fetchall():
        with suppress(*MALFORMED):
            if (saved := Tables(db).find(game, name)) and saved.is_whole:
                continue
        yield game, name


def drop_unreadable(copy: sqlite3.Connection, parsers: Parsers) -> list[str]:
    """Deletes from a backup's copy what would keep it from being restored, and names that."""
    dropped = []
    with copy:
        for table in sorted({*table_names(copy)} - {"events"}):
            if ids := {id for id, _ in unreadable(copy, table, parsers)}:
                copy.executemany(f"DELETE FROM {table} WHERE rowid = ?", ((id,) for id in ids))
                dropped.append(f"{len(ids):,} of the {table}")
        for id in {id for id, _ in unreadable(copy, "events", parsers)}:
            copy.execute("DELETE FROM snapshots WHERE table_id = ?", (id,))
        for game, name in unreadable_games(copy):
            delete_table(copy, game, name)
            dropped.append(f"{game}/{name}")
        for part in CHILD_TABLES:
            copy.execute(f"DELETE FROM {part} WHERE table_id NOT IN (SELECT id FROM tables)")
    return dropped


def result_code(error: BaseException) -> int | None:
    """Gives SQLite's primary code, or None for an error that Python raised itself."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF
