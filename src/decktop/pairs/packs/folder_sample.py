"""Makes a pack of a folder that holds just pictures."""

import os
import random
import re
from collections import deque
from collections.abc import Hashable, Iterator
from functools import reduce
from itertools import islice
from pathlib import Path, PurePosixPath

from decktop.core.errors import printable
from decktop.core.language import joined
from decktop.core.text import visible
from decktop.pairs.i18n import tr
from decktop.pairs.packs.limits import (
    EMPTY,
    FACES,
    FORMAT_NAMES,
    MAX_FOLDER_ENTRIES,
    MAX_NAME_LENGTH,
    PackError,
    cause,
)
from decktop.pairs.packs.manifest import Face, Manifest, path_fault, usual_pairs

_SUFFIXES = {
    *(".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".gif", ".webp", ".bmp"),
    *(".heic", ".heif", ".hif", ".avif", ".tif", ".tiff"),
}
_UNREADABLE_SUFFIXES = {
    *(".svg", ".jxl", ".jp2", ".psd"),
    *(".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2"),
}
_THUMBNAIL_FOLDERS = {"@eaDir"}  # a Synology drive's
_NAMED = 5
_TAKEN_WHOLE = 16
"""So few pictures are all decoded, so that each bad one is named and New Game need not wait."""


class FolderSample:
    """A random sample of a folder's pictures. The caller decodes each file that is drawn."""

    def __init__(self, folder: Path, size: int, chance: random.Random) -> None:
        self._name = legible(folder.resolve().name) or "Pictures"
        self._kept: dict[Hashable, str] = {}
        self.left_out: dict[str, str] = {}
        """The cause, by the file's path within the folder."""
        self.undrawn = sorted(self._pictures(folder))
        chance.shuffle(self.undrawn)
        self._size = max(size, _TAKEN_WHOLE) if len(self.undrawn) <= _TAKEN_WHOLE else size

    def draw(self) -> list[str]:
        """Takes as many files as the sample still lacks, each for `keep` or `leave_out`."""
        count = min(self._size - len(self._kept), len(self.undrawn))
        return [self.undrawn.pop() for _ in range(count)]

    def keep(self, file: str, fingerprint: Hashable) -> None:
        """Adds a file to the sample. Of files with one fingerprint, the shortest name stays."""
        first = self._kept.setdefault(fingerprint, file)
        if first != file:
            original, copy = sorted((file, first), key=lambda name: (len(name), name))
            self._kept[fingerprint], self.left_out[copy] = (
                original,
                tr("it is a copy of {original}", original=_shown(original)),
            )

    def leave_out(self, file: str, error: Exception) -> None:
        self.left_out[file] = str(error) if isinstance(error, PackError) else cause(error)

    def manifest(self) -> Manifest:
        """Makes the manifest of the pictures that were kept. Raises `PackError` if too few."""
        files = sorted(self._kept.values(), key=natural_order)
        if len(files) < FACES[0]:
            advice = self.summary() or tr("Pairs reads {formats}.", formats=FORMAT_NAMES)
            raise PackError(joined([_too_few(len(files)), advice]))
        faces: list[Face] = [{"name": face_name(file), "image": file} for file in files]
        return {"name": self._name, "pairs": usual_pairs(len(faces)), "faces": faces}

    def causes(self) -> list[tuple[str, str]]:
        """Gives each file that was left out, and why."""
        files = sorted(self.left_out, key=natural_order)
        return [(_shown(file), self.left_out[file]) for file in files]

    def summary(self) -> str:
        """Names the first few files that were left out. It is empty if there are none."""
        named = [tr("{file} ({why})", file=file, why=why) for file, why in self.causes()[:_NAMED]]
        if not named:
            return ""
        files = reduce(lambda files, file: tr("{files}, {file}", files=files, file=file), named)
        if more := len(self.left_out) - len(named):
            return tr("Left out {files}, and {count} more.", files=files, count=more)
        return tr("Left out {files}.", files=files)

    def _pictures(self, folder: Path) -> Iterator[str]:
        for file, entry in islice(self._entries(folder), MAX_FOLDER_ENTRIES):
            suffix = file[file.rfind(".") :].lower()
            if suffix not in _SUFFIXES and suffix not in _UNREADABLE_SUFFIXES:
                continue
            image = f"./{file}" if re.match("~|[A-Za-z]:", file) else file
            try:
                if entry.is_dir():
                    continue
                if suffix in _UNREADABLE_SUFFIXES:
                    raise PackError(tr("Pairs does not read {format}", format=suffix[1:].upper()))
                if fault := path_fault(image):
                    raise PackError(f"its path {fault}")
                if not entry.stat().st_size:
                    raise PackError(EMPTY)
                yield image
            except (PackError, OSError) as error:
                self.leave_out(file, error)

    def _entries(self, folder: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
        """Walks the nearest folders first, and follows no link to a folder."""
        waiting = deque([""])
        while waiting:
            within = waiting.popleft()
            try:
                with os.scandir(folder / within) as entries:
                    for entry in entries:
                        if entry.name[0] == "." or entry.name in _THUMBNAIL_FOLDERS:
                            continue
                        if entry.is_dir(follow_symlinks=False):
                            waiting.append(f"{within}{entry.name}/")
                        yield within + entry.name, entry
            except OSError as error:
                if not within:
                    raise
                self.leave_out(within, error)


def _too_few(count: int) -> str:
    least = FACES[0]
    if not count:
        return tr("a pack needs {least} pictures, and this folder has none.", least=least)
    return tr(
        "a pack needs {least} pictures, and this folder has {count}.", least=least, count=count
    )


def natural_order(name: str) -> tuple[list[str | int], str]:
    """Gives a sort key that ignores case, and puts 2 before 10."""
    name = name.removeprefix("./")
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)], name


def _shown(file: str) -> str:
    return printable(file.removeprefix("./"))


def face_name(file: str) -> str:
    path = PurePosixPath(file)
    # A hyphen between digits is likely part of a date.
    words = re.sub(r"_|(?<![0-9])-|-(?![0-9])", " ", path.stem)
    return legible(words) or legible(path.name)


def legible(name: str) -> str:
    """Makes the name of a pack or a card. A file's name may hold bytes that are no text."""
    return visible(name.encode(errors="replace").decode())[:MAX_NAME_LENGTH]
