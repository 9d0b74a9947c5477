import json
import os
import random
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from decktop.cli.options import AsJson
from decktop.cli.output import print_json
from decktop.core.errors import InputError, printable
from decktop.core.files import write_whole

if TYPE_CHECKING:
    from decktop.pairs.packs.folder_sample import FolderSample


def pack(
    folder: Annotated[Path, typer.Argument(help="A folder of pictures.")],
    name: Annotated[str | None, typer.Option(help="The pack's name, if not the folder's.")] = None,
    pairs: Annotated[int | None, typer.Option(help="Pairs in a game: 2 to 32, usually 8.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing pack.json.")] = False,
    as_json: AsJson = False,
) -> None:
    """Write the pack.json that makes a folder of pictures a pack for Pairs, on the web too.

    Example: `decktop pack ~/Pictures/Birds --pairs 12`
    """
    from decktop.pairs.packs import address, folder_sample, folders, limits, manifest

    folder = folder.expanduser()
    target = folder / address.MANIFEST_NAME
    if name is not None and not (name := folder_sample.legible(name)):
        raise InputError("--name is empty")
    try:
        folders.existing_folder(folder)
        if os.path.lexists(target) and not force:
            raise limits.PackError("it already has a pack.json; add --force to replace that")
        # A fixed seed, so that the same folder gives the same pack.
        sample = folder_sample.FolderSample(folder, limits.FACES[-1], random.Random(0))
        not_for_the_web = _decode(sample, folder)
        made = sample.manifest()
    except (limits.PackError, OSError) as error:
        raise InputError(printable(f"{folder}: {limits.cause(error)}")) from None
    if name is not None:
        made["name"] = name
    if pairs is not None:
        made["pairs"] = pairs
        if fault := manifest.pairs_fault(pairs, len(made["faces"])):
            raise InputError(f"--pairs {fault}")
    notes = [f"Left out {file}: {why}." for file, why in sample.causes()]
    if sample.undrawn:
        most = f"a pack.json lists at most {limits.FACES[-1]}"
        notes.append(f"Left out {len(sample.undrawn):,} more, chosen at random: {most}.")
    for image in (face["image"] for face in made["faces"]):
        if why := not_for_the_web.get(image):
            notes.append(f"With {image} the pack will not open from the web: {why}.")
    for note in notes:
        print(printable(note), file=sys.stderr)
    write_whole(target, f"{json.dumps(made, indent=2, ensure_ascii=False)}\n".encode())
    if as_json:
        print_json(made)
    else:
        print(printable(f"Wrote {target}: {len(made['faces'])} faces, {made['pairs']} pairs."))


def _decode(sample: "FolderSample", folder: Path) -> dict[str, str]:
    """Fills the sample. Gives the reason for each picture that a pack on the web may not have."""
    from decktop import workers
    from decktop.pairs.packs import folders, limits, scaling

    def scaled(data: bytes) -> scaling.Picture:
        if not limits.may_crash(data, limits.LOCAL):
            return scaling.scaled(data, limits.LOCAL)
        with limits.crash_as_damage():
            return apart.submit(scaling.scaled, data, limits.LOCAL).result()

    not_for_the_web = {}
    with workers.Pool(1) as apart:
        while files := sample.draw():
            for file in files:
                try:
                    data = folders.read_within(folder, file, limits.LOCAL.file_bytes)
                    sample.keep(file, scaled(data))
                except (limits.PackError, OSError) as error:
                    sample.leave_out(file, error)
                    continue
                try:
                    scaling.check(data, limits.WEB)
                except limits.PackError as error:
                    not_for_the_web[file] = str(error)
    return not_for_the_web
