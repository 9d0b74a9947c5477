"""Reads a pack on this computer, and nothing outside its folder."""

import os
import stat
import unicodedata
from pathlib import Path

from decktop.pairs.i18n import tr
from decktop.pairs.packs import manifest
from decktop.pairs.packs.address import MANIFEST_NAME, names_manifest
from decktop.pairs.packs.limits import LOCAL, MAX_MANIFEST_BYTES, PackError, too_large

# Should the file be swapped after it was checked, a link is not followed nor a pipe waited on.
_OPEN_FLAGS = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_NOCTTY"))


def read_manifest(source: str) -> manifest.Manifest | None:
    """Reads a pack's manifest, or gives None for a folder that has none."""
    folder, file = locate(source)
    if file is None and not os.path.lexists(_as_spelt_on_disk(folder, MANIFEST_NAME)):
        return None
    file = file or MANIFEST_NAME
    return manifest.parse(read_within(folder, file, MAX_MANIFEST_BYTES), file)


def read_image(source: str, image: str) -> bytes:
    return read_within(locate(source)[0], image, LOCAL.file_bytes)


def existing_folder(path: Path) -> Path:
    if not path.is_dir():
        is_file = path.exists()
        raise PackError(
            tr("this is a file, not a folder") if is_file else tr("there is no such folder")
        )
    return path


def read_within(folder: Path, relative: str, limit: int) -> bytes:
    path = Path(os.path.realpath(_as_spelt_on_disk(folder, relative)))
    if not path.is_relative_to(os.path.realpath(folder)):
        raise PackError(tr("the file is a link that leads out of the pack's folder"))
    try:
        _require_plain_file(path.stat())  # merely opening a device can set it going
    except (FileNotFoundError, NotADirectoryError):
        raise PackError(tr("there is no such file")) from None
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | _OPEN_FLAGS)) as file:
        status = os.fstat(file.fileno())
        _require_plain_file(status)
        if status.st_size > limit:
            raise too_large(limit)
        return file.read(status.st_size)


def locate(source: str) -> tuple[Path, str | None]:
    """Gives the pack's folder, and its manifest's name if the source gives one."""
    path = Path(source).expanduser()
    if not path.is_absolute():
        raise PackError(tr("this is not a full path on this computer"))
    if names_manifest(source) and not path.is_dir():
        return existing_folder(path.parent), path.name
    return existing_folder(path), None


def _as_spelt_on_disk(folder: Path, relative: str) -> Path:
    """Finds a file whatever its letter case and the composition of its accents, as a Mac does."""
    path = folder
    for segment in relative.split("/"):
        alike = []
        if not os.path.lexists(path / segment) and path.is_dir():
            alike = [entry for entry in path.iterdir() if _folded(entry.name) == _folded(segment)]
        path = alike[0] if len(alike) == 1 else path / segment
    return path


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def _require_plain_file(status: os.stat_result) -> None:
    if not stat.S_ISREG(status.st_mode):
        raise PackError(tr("this is a folder, a pipe or a device, not a file"))
