"""Opens a backup's database, which is trusted no more than any other file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from decktop.core.i18n import tr
from decktop.store.backup.archive import Archive, refuse
from decktop.store.database import FILE_NAME, connect, schema_version
from decktop.store.migrations import MIGRATIONS, empty_database
from decktop.store.rows import Parsers, result_code, table_names, unreadable, unreadable_games

_OF_THE_DISK = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


def checked_database(archive: Archive, scratch: Path, parsers: Parsers) -> sqlite3.Connection:
    """Unpacks the database in `scratch`, checks it and migrates it. Raises `FileError`."""
    try:
        with closing(sqlite3.connect(archive.extract(FILE_NAME, scratch))) as db:
            if (version := schema_version(db)) > len(MIGRATIONS):
                refuse(archive.path, tr("a newer Decktop made this backup; upgrade this one"))
            _check_structure(db, version)
        with closing(connect(scratch)) as db:
            _check_rows(db, parsers)
    except sqlite3.DatabaseError as error:
        if result_code(error) in _OF_THE_DISK:
            raise
        refuse(archive.path, tr("the backup's database is damaged: {error}", error=str(error)))
    return connect(scratch)


def _check_structure(db: sqlite3.Connection, version: int) -> None:
    """Requires our own schema and no other, so that there is no view or trigger to run."""
    schema = "SELECT type, name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_stat_'"
    with closing(empty_database(max(version, 1))) as ours:
        if version < 1 or {*db.execute(schema)} != {*ours.execute(schema)}:
            raise sqlite3.DatabaseError("its tables are not Decktop's")
    is_whole = db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    if not is_whole or db.execute("PRAGMA foreign_key_check").fetchone():
        raise sqlite3.DatabaseError("it does not hold together")


def _check_rows(db: sqlite3.Connection, parsers: Parsers) -> None:
    for table in table_names(db):
        for _, column in unreadable(db, table, parsers):
            raise sqlite3.DatabaseError(f"{table}.{column} cannot be read")
    for game, name in unreadable_games(db):
        raise sqlite3.DatabaseError(f"the table {game}/{name} cannot be read")
