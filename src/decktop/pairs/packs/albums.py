"""Makes a pack of a folder that holds just pictures."""

import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from decktop.core.errors import printable
from decktop.pairs.packs.limits import FACES, PackError
from decktop.pairs.packs.manifest import Face, Manifest, path_fault, usual_pairs

_SUFFIXES = {".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".gif", ".webp", ".bmp"}
_UNREADABLE_SUFFIXES = {".heic", ".heif", ".avif", ".tif", ".tiff", ".svg", ".jxl", ".dng"}


class Album(NamedTuple):
    name: str
    faces: list[Face]
    left_out: list[str]
    """Pictures whose format or file name a pack cannot have."""

    def manifest(self) -> Manifest:
        count = len(self.faces)
        if count not in FACES:
            raise PackError(self._wrong_count())
        return {"name": self.name, "pairs": usual_pairs(count), "faces": self.faces}

    def _wrong_count(self) -> str:
        wanted = f"{FACES[0]} to {FACES[-1]} pictures (PNG, JPEG, GIF, WebP or BMP)"
        message = f"a pack needs {wanted}, and this folder has {len(self.faces) or 'none'}"
        if self.left_out:
            message += f", besides {len(self.left_out)} unusable, such as {self.left_out[0]}"
        return message


def scan(folder: Path) -> Album:
    with os.scandir(folder) as entries:
        files = [entry.name for entry in entries if entry.name[0] != "." and not entry.is_dir()]
    faces: list[Face] = []
    left_out = []
    for file in sorted(files, key=natural_order):
        suffix = Path(file).suffix.lower()
        image = f"./{file}" if re.match("~|[A-Za-z]:", file) else file
        if suffix in _SUFFIXES and not path_fault(image):
            faces.append({"name": _face_name(file), "image": image})
        elif suffix in _SUFFIXES | _UNREADABLE_SUFFIXES:
            left_out.append(printable(file))
    return Album(_legible(folder.resolve().name) or "Pictures", faces, left_out)


def natural_order(name: str) -> tuple[list[str | int], str]:
    """Ignores case, and puts 2 before 10."""
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def _face_name(file: str) -> str:
    # A hyphen between digits is likely part of a date.
    words = re.sub(r"_|(?<![0-9])-|-(?![0-9])", " ", Path(file).stem)
    return _legible(words) or _legible(file)


def _legible(name: str) -> str:
    return printable(unicodedata.normalize("NFC", " ".join(name.split())))
