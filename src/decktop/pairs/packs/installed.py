"""The packs folder: what is in it, and showing it in the file manager."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from decktop.pairs.i18n import tr
from decktop.pairs.packs.address import refusal
from decktop.pairs.packs.folder_sample import natural_order
from decktop.pairs.packs.limits import PackError

_ORIGINALS_FOLDER = "Library/Application Support/Pairs/Packs"
_OPENER_WAIT_S = 3


def listing(folder: Path) -> list[dict[str, str]]:
    folder.mkdir(parents=True, exist_ok=True)
    packs = _subfolders(folder.absolute())
    if sys.platform == "darwin":
        with suppress(OSError):
            packs += _subfolders(Path.home() / _ORIGINALS_FOLDER)
    packs.sort(key=lambda pack: natural_order(pack.name))
    return [{"name": pack.name, "source": _source(pack)} for pack in packs]


def reveal(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        _run_opener("open" if sys.platform == "darwin" else "xdg-open", folder.absolute())


def _subfolders(folder: Path) -> list[Path]:
    shown = (path for path in folder.iterdir() if not path.name.startswith("."))
    # Unlike Path.is_dir, this does not raise for a link into a forbidden folder.
    return [path for path in shown if os.path.isdir(path) and not refusal(str(path))]  # noqa: PTH112


def _source(pack: Path) -> str:
    """Gives a folder's source, with a slash to guard a final space from being trimmed."""
    return f"{pack}{os.sep}" if pack.name[-1].isspace() else str(pack)


def _run_opener(name: str, folder: Path) -> None:
    program = shutil.which(name)
    if program is None:
        raise PackError(tr("{program} is not installed", program=name))
    quiet = subprocess.DEVNULL
    opener = subprocess.Popen(
        [program, folder], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    )
    # Some openers last as long as the window that they open.
    with suppress(subprocess.TimeoutExpired):
        if opener.wait(_OPENER_WAIT_S):
            raise PackError(tr("{program} found no file manager to show it in", program=name))
