from pathlib import Path
from typing import Annotated

import typer

from decktop.cli.options import AsJson, DataFolder
from decktop.cli.output import complain, print_json
from decktop.core.errors import printable

_KINDS = ("games", "results", "settings", "designs", "drafts", "packs", "pictures", "scores")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `decktop backup` wrote.")],
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Add what a backup holds to what you have, losing none of either. Quit Decktop first.

    Example: `decktop restore decktop.backup`
    """
    from decktop.hosts.server import backups
    from decktop.hosts.server.privacy import private_files
    from decktop.store import StoreError, data_folder

    folder = data_folder(data)
    try:
        with private_files():
            report = backups.restore(file, folder)
    except StoreError as error:
        complain(error)
        raise typer.Exit(1) from None
    added = {kind: report.added[kind] for kind in _KINDS}
    if as_json:
        print_json({"file": str(file), "data": str(folder), "added": added, "notes": report.notes})
        return
    counts = ", ".join(f"{n:,} {kind[:-1] if n == 1 else kind}" for kind, n in added.items() if n)
    for line in (f"Restored to {folder}: {counts or 'nothing new'}.", *report.notes):
        print(printable(line))
