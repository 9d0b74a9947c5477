import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from decktop.cli.options import AsJson
from decktop.cli.output import print_faults, print_json
from decktop.core.errors import Fault, FileError, InputError, printable
from decktop.core.files import write_whole


def pack(
    folder: Annotated[Path, typer.Argument(help="A folder of 2 to 200 pictures.")],
    name: Annotated[str | None, typer.Option(help="The pack's name, if not the folder's.")] = None,
    pairs: Annotated[int | None, typer.Option(help="Pairs in a game: 2 to 32, usually 8.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing pack.json.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write the pack.json that makes a folder of pictures a pack for Pairs, on the web too.

    Example: `decktop pack ~/Pictures/Birds --pairs 12`
    """
    from decktop.pairs.packs import address, albums, folders, limits, manifest

    folder = folder.expanduser()
    target = folder / address.MANIFEST_NAME
    try:
        album = albums.scan(folders.existing_folder(folder))
        if os.path.lexists(target) and not force:
            raise limits.PackError("it already has a pack.json; add --force to replace that")
        made = album.manifest()
    except limits.PackError as error:
        raise InputError(f"{folder}: {error}") from None
    if name is not None:
        made["name"] = printable(name.strip())
        if not made["name"]:
            raise InputError("--name is empty")
    if pairs is not None:
        made["pairs"] = pairs
        if fault := manifest.pairs_fault(pairs, len(made["faces"])):
            raise InputError(f"--pairs {fault}")
    _check_pictures(folder, [face["image"] for face in made["faces"]])
    for file in album.left_out:
        print(f"Left out {file}: a pack cannot use its format or its name.", file=sys.stderr)
    write_whole(target, f"{json.dumps(made, indent=2, ensure_ascii=False)}\n".encode())
    if as_json:
        print_json(made)
    else:
        print(printable(f"Wrote {target}: {len(made['faces'])} faces, {made['pairs']} pairs."))


def _check_pictures(folder: Path, images: list[str]) -> None:
    """One bad picture stops a whole pack from loading, so all are tried now."""
    from decktop.pairs.packs import folders, limits, scaling

    faults = []
    first_use: dict[int, str] = {}
    for image in images:
        try:
            picture = scaling.scaled(folders.read_within(folder, image, limits.MAX_IMAGE_BYTES))
        except (limits.PackError, OSError) as error:
            faults.append(Fault(str(folder / image), limits.cause(error)))
            continue
        if (twin := first_use.setdefault(hash(picture), image)) != image:
            message = f"this is the same picture as {twin}, yet their cards will not match"
            print_faults([Fault(str(folder / image), message, is_warning=True)])
    if faults:
        raise FileError(faults)
