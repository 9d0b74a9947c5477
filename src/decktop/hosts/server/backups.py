"""Backs a data folder up, and restores a backup into one."""

import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from decktop.core.errors import quoted
from decktop.games import GAMES
from decktop.hosts.server.instance import Instance
from decktop.hosts.server.sharing import listener
from decktop.pairs import documents
from decktop.runtime.rooms.registry import room_specs
from decktop.runtime.saves import fingerprint
from decktop.store import StoreError, salvage
from decktop.store.backup import archive
from decktop.store.backup.merging import Merge, Report
from decktop.store.backup.vetting import vetted
from decktop.store.damage import Damage
from decktop.store.rooms import Rooms
from decktop.store.store import opened


def back_up(folder: Path, target: Path) -> list[Path]:
    """Gives the files that were left out for their names. Raises `InputError`, `StoreError`."""
    if not Instance(folder).is_running and salvage.has_damaged_log(folder):
        raise StoreError(f"the database in {folder} is damaged; start Decktop, which mends it")
    files = documents.files(folder)
    fit = {name: path for name, path in files.items() if archive.is_portable(name)}
    archive.write(folder, fit, target)
    return [path for name, path in files.items() if name not in fit]


def restore(source: Path, folder: Path) -> Report:
    """Raises `FileError` and `StoreError`, and the folder then holds what it held."""
    with ExitStack() as stack:
        backup = stack.enter_context(archive.opened(source))
        if stray := [n for n in backup.files if not n.startswith(f"{documents.FOLDER}/")]:
            archive.refuse(source, f"the backup holds a file that is not ours, {quoted(stray[0])}")
        try:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            theirs = stack.enter_context(closing(vetted(backup, scratch)))
            if {room.game for room in Rooms(theirs).all()} - room_specs(GAMES).keys():
                archive.refuse(source, "the backup has a shared table of an unknown kind")
            # It would open the guests' door at the next start, which is for the owner to do.
            theirs.execute("DELETE FROM settings WHERE key = ?", (listener.SETTING,))
            instance = Instance(folder)
            stack.callback(instance.release)
            if not instance.claim():
                raise StoreError(f"Decktop is running on {folder}; quit it, then restore again")
            # Beside the data, so that putting a file in its place is a rename and needs no room.
            staged = folder / "restoring"
            shutil.rmtree(staged, ignore_errors=True)
            stack.callback(shutil.rmtree, staged, ignore_errors=True)
            for name in backup.files:
                backup.extract(name, staged)
            report = Report()
            arrival = documents.Arrival(staged, folder, backup.folder, report)
            arrival.repoint(theirs)
            ours = stack.enter_context(closing(opened(folder.absolute(), Damage(folder))))
            _commit(ours, theirs, arrival, report)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"the restore stopped, and nothing was lost: {error}") from None
    return report


def _commit(
    ours: sqlite3.Connection,
    theirs: sqlite3.Connection,
    arrival: documents.Arrival,
    report: Report,
) -> None:
    """Files come before the rows that name them. A kill between leaves only some packs more."""
    ours.execute("PRAGMA synchronous = FULL")
    with ExitStack() as undo:
        with ours:
            Merge(
                ours,
                theirs,
                partial(fingerprint, GAMES),
                report,
            ).run()
            for staged, target in arrival.additions:
                target.parent.mkdir(parents=True, exist_ok=True)
                staged.rename(target)
                undo.callback(target.rename, staged)
        undo.pop_all()
    for staged, target in arrival.replacements:
        target.parent.mkdir(exist_ok=True)
        staged.replace(target)
