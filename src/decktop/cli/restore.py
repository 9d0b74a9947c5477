from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from decktop.cli.options import AsJson, DataFolder
from decktop.cli.output import print_json
from decktop.core.errors import printable


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `decktop backup` wrote.")],
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Add what a backup holds to what you have, losing none of either. Quit Decktop first.

    Example: `decktop restore decktop.backup`
    """
    from decktop.games import GAMES
    from decktop.hosts.server.privacy import private_files
    from decktop.runtime import backups
    from decktop.store import data_folder

    folder = data_folder(data)
    with private_files():
        report = backups.restore(GAMES, file, folder, _locked(folder))
    added = report.added
    if as_json:
        print_json({"file": str(file), "data": str(folder), "added": added, "notes": report.notes})
        return
    counts = ", ".join(f"{n:,} {kind[:-1] if n == 1 else kind}" for kind, n in added.items() if n)
    for line in (f"Restored to {folder}: {counts or 'nothing new'}.", *report.notes):
        print(printable(line))


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from decktop.hosts.server.instance import Instance
    from decktop.store import StoreError

    instance = Instance(folder)
    if not instance.claim():
        raise StoreError(f"Decktop is running on {folder}; use its File > Restore, or quit it")
    try:
        yield
    finally:
        instance.release()
