"""Keeps the packs that a player has made of their own photos.

Each picture is named after its bytes, and each pack after its pictures. So a pack has the same
source, and with it the same best scores, on every Decktop to which it is carried.
"""

import hashlib
import json
import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from decktop.core.files import write_whole
from decktop.core.playable import Json
from decktop.pairs.i18n import tr
from decktop.pairs.packs.address import PHOTOS
from decktop.pairs.packs.folder_sample import face_name, legible, natural_order
from decktop.pairs.packs.limits import FACES, USUAL_PAIRS, PackError
from decktop.pairs.packs.photo_headers import checked_suffix
from decktop.pairs.packs.pictures import NAME

FOLDER = "Photos"

_SOURCE = re.compile(f"{PHOTOS}([0-9a-f]{{32}})")
_STORED = TypeAdapter(tuple[str, dict[str, str]])
"""A pack's name, and the name of each face by its picture."""


class Photos:
    def __init__(self, pairs_folder: Path) -> None:
        self._folder = pairs_folder / FOLDER
        self.awaiting_pack: set[str] = set()
        """The pictures of packs that some tab is still making, which a sweep must leave."""

    def find(self, picture: str) -> Path | None:
        path = self._folder / picture
        return path if NAME.fullmatch(picture) and path.is_file() else None

    def add_picture(self, data: bytes) -> str:
        """Stores a scaled photo, and gives its name. Raises `PackError`."""
        name = picture_name(data)
        self._folder.mkdir(parents=True, exist_ok=True)
        write_whole(self._folder / name, data)
        return name

    def add_pack(self, name: str, photos: Sequence[tuple[str, str]]) -> tuple[str, list[str]]:
        """Makes a pack of stored pictures, each given after its file's name. Raises `PackError`.

        Gives its source, and a line for each file that was left out as a copy.
        """
        self.awaiting_pack.difference_update(picture for _, picture in photos)
        files: dict[str, str] = {}
        copies: list[str] = []
        for file, picture in sorted(photos, key=lambda photo: (len(photo[0]), photo[0])):
            if not self.find(picture):
                raise PackError(tr("the picture of {file} has not arrived", file=legible(file)))
            if picture in files:
                copy, original = legible(file), legible(files[picture])
                copies.append(
                    tr("{file}: it is a copy of {original}", file=copy, original=original)
                )
            files.setdefault(picture, file)
        if len(files) < FACES[0]:
            raise PackError(
                tr(
                    "a pack needs {least} different photos, and has {count}",
                    least=FACES[0],
                    count=len(files),
                )
            )
        id = _digest("".join(sorted(files)).encode())
        faces = dict(zip(files, _face_names([*files.values()]), strict=True))
        stored = json.dumps([legible(name) or "Photos", faces])
        write_whole(self._folder / f"{id}.json", stored.encode())
        return PHOTOS + id, copies

    def listing(self) -> list[Json]:
        """Lists the packs. A damaged one is there too, so that it can be removed."""
        packs = []
        for path in self._folder.glob("*.json"):
            if _SOURCE.fullmatch(source := PHOTOS + path.stem):
                name: str = tr("Damaged photos")
                with suppress(PackError):
                    name = self._read(source)[0]
                packs.append({"name": name, "source": source})
        return sorted(packs, key=lambda pack: natural_order(pack["name"]))

    def has(self, source: str) -> bool:
        return self._file(source) is not None

    def sample(self, source: str) -> Json:
        """Makes a manifest of one game's photos, drawn at random. Raises `PackError`."""
        name, names = self._read(source)
        pictures = sorted(filter(self.find, names))
        drawn = sorted(random.sample(pictures, min(USUAL_PAIRS, len(pictures))))
        faces = [{"name": names[picture], "image": picture} for picture in drawn]
        return {"name": name, "pairs": len(drawn), "faces": faces, "is_sample": drawn != pictures}

    def remove(self, source: str) -> None:
        if path := self._file(source):
            path.unlink()

    def sweep(self, in_use: Callable[[], Iterable[str]]) -> None:
        """Deletes the pictures that are in no pack, nor in use."""
        loose = {path.name for path in self._folder.glob("*") if NAME.fullmatch(path.name)}
        loose -= self.awaiting_pack
        for pack in self._folder.glob("*.json"):  # read as mere text, in case it is damaged
            loose.difference_update(NAME.findall(pack.read_text("latin-1")))
        for picture in loose and loose.difference(in_use()):
            (self._folder / picture).unlink()

    def _file(self, source: str) -> Path | None:
        match = _SOURCE.fullmatch(source)
        return path if match and (path := self._folder / f"{match[1]}.json").is_file() else None

    def _read(self, source: str) -> tuple[str, dict[str, str]]:
        if (path := self._file(source)) is None:
            raise PackError(tr("the pack has been removed"))
        try:
            return _STORED.validate_json(path.read_bytes())
        except ValidationError:
            raise PackError(
                tr("the pack is damaged; remove it, and add its photos again")
            ) from None


def picture_name(data: bytes) -> str:
    """Checks a scaled photo, and names it. Raises `PackError`."""
    return _digest(data) + checked_suffix(data)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _face_names(files: list[str]) -> list[str]:
    """Names each card after its file, and numbers the namesakes, since a phone may give many."""
    seen, names = Counter[str](), []
    for name in map(face_name, files):
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names
