from pathlib import Path
from typing import Annotated

import typer

from decktop.cli.options import AsJson, DataFolder
from decktop.cli.output import complain, print_json
from decktop.core.errors import printable


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Write all that you have stored to one file. Decktop may be running meanwhile.

    Example: `decktop backup decktop.backup`
    """
    from decktop.games import GAMES
    from decktop.hosts.server.instance import Instance
    from decktop.hosts.server.privacy import private_files
    from decktop.runtime.backups import back_up
    from decktop.store import StoreError, data_folder, salvage

    folder = data_folder(data)
    with private_files():
        # Merely opening the database would drop such a log.
        if not Instance(folder).is_running and salvage.has_damaged_log(folder):
            why = f"the database in {folder} is damaged; start Decktop, which mends it"
            raise StoreError(why)
        left_out = back_up(GAMES, folder, file)
    for path in left_out.files:
        complain(f"left out {path}, whose name a backup cannot hold")
    for name in left_out.damaged:
        complain(f"left out what cannot be read: {name}")
    size = file.stat().st_size
    if as_json:
        names = [*left_out.files, *left_out.damaged]
        print_json({"file": str(file), "data": str(folder), "bytes": size, "leftOut": names})
    else:
        print(printable(f"Backed up {folder} to {file} ({size:,} bytes)."))
