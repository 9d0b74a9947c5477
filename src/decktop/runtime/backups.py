"""Backs a data folder up, and restores a backup into one."""

import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from decktop.core.errors import quoted
from decktop.core.i18n import tr
from decktop.runtime.documents import Restore
from decktop.runtime.rooms.registry import LISTENER_SETTING, room_specs
from decktop.runtime.saves import Games, describe, fingerprint
from decktop.store import Store, StoreError, rows
from decktop.store.backup import archive
from decktop.store.backup.checking import checked_database
from decktop.store.backup.merging import Merge, Report
from decktop.store.rooms import Rooms
from decktop.store.tables import Tables


class LeftOut(NamedTuple):
    files: list[str]
    """Those whose names a backup cannot hold."""
    damaged: list[str]
    """The games and rows that cannot be read."""


def back_up(games: Games, folder: Path, target: Path) -> LeftOut:
    """Writes a backup, and says what it left out. Raises `StoreError`."""
    paths = (path for spec in games.values() for path in spec.documents.files(folder))
    files = {path.relative_to(folder).as_posix(): path for path in paths}
    fit = {name: path for name, path in files.items() if archive.is_portable(name)}
    damaged = archive.write(folder, fit, _parsers(games), target)
    return LeftOut([str(path) for name, path in files.items() if name not in fit], damaged)


def restore(
    games: Games, source: Path, folder: Path, lock: AbstractContextManager[object]
) -> Report:
    """Merges a backup into a folder. After a `FileError` or `StoreError` it holds what it held.

    `lock` keeps others out of the folder, and is entered only once the backup is found sound.
    """
    with unpacked(games, source, folder, lock) as backup, closing(Store(folder)) as store:
        for spec in games.values():
            spec.documents.prepare(store)
        return merge(games, backup, store)


class Unpacked(NamedTuple):
    """A sound backup, ready to be merged."""

    database: sqlite3.Connection
    made_from: str
    staged: Path


@contextmanager
def unpacked(
    games: Games, source: Path, folder: Path, lock: AbstractContextManager[object]
) -> Iterator[Unpacked]:
    """Checks a backup and stages its files, without touching the folder's database."""
    with ExitStack() as stack:
        backup = stack.enter_context(archive.opened(source))
        places = tuple(f"{name}/" for spec in games.values() if (name := spec.documents.folder))
        if stray := [name for name in backup.files if not name.startswith(places)]:
            why = tr("the backup holds a file that is not ours, {name}", name=quoted(stray[0]))
            archive.refuse(source, why)
        try:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            theirs = checked_database(backup, scratch, _parsers(games))
            stack.callback(theirs.close)
            if {room.game for room in Rooms(theirs).all()} - {*room_specs(games)}:
                archive.refuse(source, tr("the backup has a shared table of an unknown kind"))
            # The setting would let guests in, which is for the owner to do.
            theirs.execute("DELETE FROM settings WHERE key = ?", (LISTENER_SETTING,))
            stack.enter_context(lock)
            # Beside the data, so that putting a file in its place is a rename and needs no room.
            staged = folder / "restoring"
            shutil.rmtree(staged, ignore_errors=True)
            stack.callback(shutil.rmtree, staged, ignore_errors=True)
            for name in backup.files:
                backup.extract(name, staged)
            yield Unpacked(theirs, backup.folder, staged)
        except (OSError, sqlite3.Error) as error:
            why = tr("the restore stopped, and nothing was lost: {error}", error=str(error))
            raise StoreError(why) from None


def merge(games: Games, backup: Unpacked, store: Store, has_files: bool = True) -> Report:
    """Merges a backup into a store, none of whose tables may be open."""
    report = Report(Counter(games=0, results=0, settings=0))
    for spec in games.values():
        report.added.update(dict.fromkeys(spec.documents.kinds, 0))
    (synchronous,) = store.db.execute("PRAGMA synchronous").fetchone()
    store.db.execute("PRAGMA synchronous = FULL")
    try:
        theirs, made_from, staged = backup
        parts = store.db, theirs, store.folder, made_from, staged, has_files, report
        _merge(games, Restore(*parts, {}, {}))
    finally:
        store.db.execute(f"PRAGMA synchronous = {synchronous}")
    return report


def _parsers(games: Games) -> rows.Parsers:
    parsers = {**rows.READ_AT_START, **rows.RESULTS}
    for spec in games.values():
        parsers.update(spec.documents.sql_tables)
    return parsers


def _title(games: Games, tables: Tables, game: str, name: str) -> str:
    return describe(games, tables, game, name)[0]


def _merge(games: Games, restore: Restore) -> None:
    """Moves files before it commits the rows that name them, so a kill only leaves more files."""
    ours = restore.ours
    with ExitStack() as undo:
        with ours:
            renamed = {
                (game, name): new_name
                for game, spec in games.items()
                for name, new_name in spec.documents.merge(restore).items()
            }
            identify, title = partial(fingerprint, games), partial(_title, games)
            Merge(ours, restore.theirs, restore.report, identify, title, renamed).run()
            for target, staged in restore.additions.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.rename(target)
                undo.callback(target.rename, staged)
        undo.pop_all()
    for target, staged in restore.replacements.items():
        target.parent.mkdir(exist_ok=True)
        staged.replace(target)
