"""Finds a damaged database file, sets it aside, and starts another with the rows it still gives."""

import shutil
import sqlite3
import struct
import sys
from contextlib import closing, suppress
from itertools import product
from pathlib import Path

from decktop.core.files import write_whole
from decktop.core.i18n import tr
from decktop.core.language import joined
from decktop.store.damage import Damage
from decktop.store.database import (
    FILE_NAME,
    StoreError,
    connect,
    layout,
    peek,
    schema_version,
    size_of,
    unusable,
)
from decktop.store.migrations import MIGRATIONS, empty_database
from decktop.store.rows import RESULTS, result_code, table_names
from decktop.store.tables import CHILD_TABLES

CHECKED_AT_ONCE = 4 * 2**20
"""Bytes. Of a larger database a start checks the small SQL tables, and `check` the rest later."""

_LOG, _LOG_INDEX = f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"
_MARK = "damage-found"
_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, None)
"""The result codes of damage, as against a full or failing disk, which may pass."""


def mend(folder: Path, damage: Damage) -> None:
    """Replaces a damaged database before it is opened, and says so. Raises `StoreError`."""
    path = folder / FILE_NAME
    try:
        size, is_marked = size_of(path), (folder / _MARK).exists()
        is_sound = not size or _is_sound(path, is_marked or size <= CHECKED_AT_ONCE)
        if not is_sound or has_damaged_log(folder):
            place = _replace(folder, damage)
            moves = tr("The latest moves in the database were damaged.")
            kept = tr("It went to {place}, and what could be read is kept.", place=place)
            damage.notify(joined([moves if is_sound else tr("The database was damaged."), kept]))
        if is_marked:
            (folder / _MARK).unlink()
    except (OSError, sqlite3.Error) as error:
        raise unusable(path, error) from None


def check(folder: Path) -> bool:
    """Reads the whole database, on any thread. If it is damaged, the next start mends it."""
    with suppress(OSError, sqlite3.Error, StoreError):
        if not _is_sound(folder / FILE_NAME, is_thorough=True):
            (folder / _MARK).touch()
            return False
    return True


def has_damaged_log(folder: Path) -> bool:
    """Tells whether SQLite would silently drop commits from the log of a folder not in use.

    SQLite says how many frames it accepts, and this counts the commits after those. One may have
    been torn by a kill. The offsets are those of sqlite.org/walformat.html.
    """
    has_log = bool(size_of(folder / _LOG))
    if not has_log or not size_of(folder / FILE_NAME):
        return has_log
    log = (folder / _LOG).read_bytes()
    try:
        with peek(folder / FILE_NAME) as db:
            schema_version(db)  # the first read, at which SQLite goes through the log
            frame_size = 24 + db.execute("PRAGMA page_size").fetchone()[0]
    except sqlite3.Error as error:
        raise unusable(folder / FILE_NAME, error) from None
    index = (folder / _LOG_INDEX).read_bytes()
    if not any(index[:4]):  # under Pyodide, SQLite's writes to it never reach the file
        return False
    accepted = int.from_bytes(index[16:20], sys.byteorder)
    lost = 0
    for start in range(32 + accepted * frame_size, len(log) - frame_size + 1, frame_size):
        is_commit, count, salt = struct.unpack_from(">3I", log, start + 4)
        # Each time that the log begins again, it counts on and takes a new salt.
        age = (int.from_bytes(log[16:20]) - count) % 2**32
        is_left_over = 0 < age < 2**20 and salt != int.from_bytes(log[20:24])
        lost += bool(is_commit) and not is_left_over
    return lost > 1


def _is_sound(path: Path, is_thorough: bool) -> bool:
    try:
        with peek(path) as db:
            if (version := schema_version(db)) > len(MIGRATIONS):
                raise StoreError(f"cannot use {path}: a newer Decktop wrote it; upgrade this one")
            # `quick_check` passes an index that differs from its rows, which would hide a game.
            checks = ["1"] if is_thorough else {*table_names(db)} - {*CHILD_TABLES, *RESULTS}
            return _has_schema(db, version) and all(
                db.execute(f"PRAGMA integrity_check({each})").fetchone() == ("ok",)
                for each in checks
            )
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if result_code(error) in _OF_DAMAGE:
            return False
        raise


def _has_schema(db: sqlite3.Connection, version: int) -> bool:
    with closing(empty_database(max(version, 0))) as ours:
        return version >= 0 and layout(db) == layout(ours)


def _replace(folder: Path, damage: Damage) -> Path:
    """Moves a copy of the old files to `Damaged`, and puts a new database in their place.

    They stay untouched until both are whole, so a kill or a full disk loses nothing.
    """
    path, place, scratch = folder / FILE_NAME, damage.new_place("database"), folder / "salvaging"
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        (scratch / "old").mkdir(parents=True)
        for name in (FILE_NAME, _LOG):
            if (folder / name).exists():
                write_whole(scratch / "old" / name, (folder / name).read_bytes())
        with peek(path) if size_of(path) else closing(empty_database(0)) as old:
            _copy_rows(old, scratch)
        (scratch / "old").rename(place)
        for name in (_LOG, _LOG_INDEX):
            (folder / name).unlink(missing_ok=True)
        (scratch / FILE_NAME).replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return place


def _copy_rows(old: sqlite3.Connection, folder: Path) -> None:
    """Makes a database in `folder` with the rows that SQLite still reads from the old one."""
    old.text_factory = lambda content: content.decode(errors="surrogateescape")
    version = len(MIGRATIONS)
    with suppress(sqlite3.DatabaseError, UnicodeError):
        old.execute("PRAGMA writable_schema = ON")  # with which a file that is cut short opens
        # An earlier release's rows must still go through the migrations.
        version = next((n for n in range(1, version) if _has_schema(old, n)), version)
    with closing(connect(folder, MIGRATIONS[:version])) as new, new:
        # A read stops at the damage, so a second goes backwards. Parents come before their rows.
        for table, is_backwards in product(table_names(new), (False, True)):
            try:
                old.execute(f"PRAGMA reverse_unordered_selects = {is_backwards}")
                rows = old.execute(f"SELECT * FROM {table}")
                names = [each[0] for each in rows.description]
                insert = f"INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
                for row in rows:
                    with suppress(sqlite3.IntegrityError, UnicodeError):
                        new.execute(f"INSERT {insert}", row)
            except (sqlite3.DatabaseError, UnicodeError) as error:
                if result_code(error) not in _OF_DAMAGE:
                    raise
