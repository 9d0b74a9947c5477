"""Finds a damaged database file, sets it aside, and starts another with the rows it still gives."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from decktop.store import wal
from decktop.store.damage import Damage
from decktop.store.database import (
    FILE_NAME,
    StoreError,
    connect,
    layout,
    looked_at,
    unusable,
)
from decktop.store.migrations import MIGRATIONS, empty_database
from decktop.store.rows import result_code, table_names

CHECKED_AT_ONCE = 4 * 2**20
"""Bytes. A larger database would hold up the start, and is for `check` to read afterwards."""
SMALL_TABLES = ("settings", "designs", "versions", "drafts", "rooms", "tables")
"""Those that a start reads, so that damage in them must be found before it."""

_LOG = f"{FILE_NAME}-wal"
_MARK = "damage-found"
_OF_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, None)


def is_damage(error: Exception) -> bool:
    """As against a fault of the disk, its room or its permissions, which may pass."""
    return result_code(error) in _OF_DAMAGE


def mend(folder: Path, damage: Damage) -> None:
    """Before the database is opened, by the folder's only user. Raises `StoreError`."""
    path = folder / FILE_NAME
    try:
        has_lost_log = has_damaged_log(folder)
        size = _size(path)
        is_marked = (folder / _MARK).exists()
        is_sound = not size or _is_sound(path, is_marked or size <= CHECKED_AT_ONCE)
        if has_lost_log or not is_sound:
            place = _replace(folder, damage)
            what = "The latest moves in the database were" if is_sound else "The database was"
            damage.tell(f"{what} damaged. It went to {place}, and what could be read is kept.")
        if is_marked:
            (folder / _MARK).unlink()
    except (OSError, sqlite3.Error) as error:
        raise unusable(path, error) from None


def has_damaged_log(folder: Path) -> bool:
    """SQLite also deletes a log whose database is missing or empty."""
    log = folder / _LOG
    return bool(_size(log)) and (not _size(folder / FILE_NAME) or wal.is_damaged(log))


def check(folder: Path) -> bool:
    """Reads the whole database, on any thread. If it is damaged, the next start mends it."""
    path = folder / FILE_NAME
    with suppress(OSError, sqlite3.Error, StoreError):
        if not _is_sound(path, is_thorough=True):
            (folder / _MARK).touch()
            return False
    return True


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _is_sound(path: Path, is_thorough: bool) -> bool:
    """Raises `StoreError` for a newer version's, which this one cannot judge."""
    checks = ("1",) if is_thorough else SMALL_TABLES
    try:
        with looked_at(path) as (db, version), closing(empty_database(max(version, 0))) as ours:
            expected = layout(ours)
            return (
                version >= 0
                and layout(db) == expected
                and all(
                    db.execute(f"PRAGMA integrity_check({each})").fetchone() == ("ok",)
                    for each in checks
                    if is_thorough or each in dict(expected)
                )
            )
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if is_damage(error):
            return False
        raise


def _replace(folder: Path, damage: Damage) -> Path:
    """The old files stay until their copies and the new one are whole, so a kill loses nothing."""
    path, place, scratch = folder / FILE_NAME, damage.new_place("database"), folder / "salvaging"
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        for copy in (place, scratch / "old"):
            copy.mkdir(parents=True)
            for name in (FILE_NAME, _LOG):
                if (folder / name).exists():
                    _copy(folder / name, copy / name)
        with (
            closing(sqlite3.connect(scratch / "old" / FILE_NAME)) as old,
            closing(connect(scratch, MIGRATIONS[: _version(old)])) as new,
        ):
            _carry_over(old, new)
    except BaseException:
        shutil.rmtree(place, ignore_errors=True)
        raise
    else:
        for name in (_LOG, f"{FILE_NAME}-shm"):
            (folder / name).unlink(missing_ok=True)
        (scratch / FILE_NAME).replace(path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    return place


def _version(old: sqlite3.Connection) -> int:
    """By its tables, so that an earlier release's rows still go through the migrations."""
    with suppress(sqlite3.DatabaseError, UnicodeError):
        old.execute("PRAGMA writable_schema = ON")
        for version in range(1, len(MIGRATIONS)):
            with closing(empty_database(version)) as ours:
                if layout(ours) == layout(old):
                    return version
    return len(MIGRATIONS)


def _copy(source: Path, target: Path) -> None:
    with source.open("rb") as old, target.open("xb") as new:
        shutil.copyfileobj(old, new)
        new.flush()
        os.fsync(new.fileno())


def _carry_over(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """Each table from both ends, as far as the damage; parents come before their parts."""
    old.text_factory = lambda content: content.decode(errors="surrogateescape")
    old.execute("PRAGMA writable_schema = ON")  # with which a file that is cut short still opens
    with new:
        for table in table_names(new):
            keys = ("table_id", "number") if table == "events" else ("rowid",)
            for way in ("ASC", "DESC"):
                order = ", ".join(f"{key} {way}" for key in keys)
                try:
                    _carry_rows(old.execute(f"SELECT * FROM {table} ORDER BY {order}"), new, table)
                    break
                except (sqlite3.DatabaseError, UnicodeError) as error:
                    if not is_damage(error):
                        raise


def _carry_rows(rows: sqlite3.Cursor, new: sqlite3.Connection, table: str) -> None:
    columns = [each[0] for each in rows.description]
    insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    for row in rows:
        with suppress(sqlite3.IntegrityError, UnicodeError):
            new.execute(insert, row)
