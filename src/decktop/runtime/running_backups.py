"""Backs up and restores a Decktop that is running."""

from contextlib import ExitStack, nullcontext
from pathlib import Path

from decktop.core.errors import InputError
from decktop.core.i18n import all_of, ntr, tr
from decktop.core.jobs import Lane
from decktop.core.playable import Refused
from decktop.runtime import backups
from decktop.runtime.runtime import Runtime
from decktop.store.backup.merging import Report

_COPYING = Lane("backups", is_blocking=True)


async def back_up(runtime: Runtime, target: Path) -> None:
    """Writes a backup while play goes on. Raises `Refused` and `StoreError`."""
    games, folder = dict(runtime.games), runtime.parts.store.folder
    runtime.lobby.checkpoint_all()
    try:
        left_out = await runtime.parts.jobs.run(_COPYING, backups.back_up, games, folder, target)
    except InputError as error:
        raise Refused(tr("There is too much: {error}.", error=str(error))) from None
    if left_out.files:
        title = tr("The backup has left out files whose names it cannot hold.")
        runtime.desktop.notify(title, left_out.files)
    if left_out.damaged:
        runtime.desktop.notify(tr("The backup has left out what is damaged."), left_out.damaged)


async def restore(runtime: Runtime, source: Path) -> Report:
    """Merges a backup in, and has every tab follow. Raises `FileError` and `StoreError`.

    Only one may run at a time.
    """
    games, parts = dict(runtime.games), runtime.parts
    with ExitStack() as stack:
        unpacking = backups.unpacked(games, source, parts.store.folder, nullcontext())
        backup = await parts.jobs.run(_COPYING, stack.enter_context, unpacking)
        # Nothing is awaited from here on, so no table opens again before the merge is done.
        runtime.lobby.vacate_all()
        report = backups.merge(games, backup, parts.store, parts.has_files)
    for spec in games.values():
        spec.documents.prepare(parts.store)
    for listener in runtime.on_restored:
        listener()
    runtime.desktop.broadcast({"type": "restored"})
    return report


def summary(runtime: Runtime, report: Report) -> str:
    """Says what a restore has added."""
    added = report.added
    counts: dict[str, str] = {
        "games": ntr("{n} game", "{n} games", added["games"]),
        "results": ntr("{n} result", "{n} results", added["results"]),
        "settings": ntr("{n} setting", "{n} settings", added["settings"]),
    }
    for documents in (spec.documents for spec in runtime.games.values()):
        counts |= {kind: documents.counted(kind, added[kind]) for kind in documents.kinds}
    if things := [words for kind, words in counts.items() if added[kind] > 0]:
        return tr("It added {things}.", things=all_of(things))
    return tr("It added nothing new.")
