"""Reads pack.json, and reports its first fault."""

import re
from typing import Any, NoReturn, TypedDict

from decktop.core import text
from decktop.core.errors import Fault, FileError, quoted
from decktop.core.jsonc import Document, KeyPath
from decktop.pairs.i18n import tr
from decktop.pairs.packs.limits import FACES, MAX_NAME_LENGTH, PAIRS, USUAL_PAIRS, PackError

_MAX_PATH_LENGTH = 2048


class Face(TypedDict):
    name: str
    image: str


class Manifest(TypedDict):
    name: str
    pairs: int
    faces: list[Face]


def parse(data: bytes, file: str) -> Manifest:
    try:
        decoded = text.decode(data, file)
        if decoded.content.lstrip().startswith("<"):
            raise PackError(tr("{file} is a web page, not JSON", file=file))
        return _manifest(Document(decoded))
    except FileError as error:
        raise PackError(_as_clause(error.faults[0])) from None


def path_fault(path: str) -> str | None:
    """Says why an image's path is not one within its pack, or gives None."""
    segments = path.split("/")
    if not path:
        return "is empty"
    if len(path) > _MAX_PATH_LENGTH:
        return f"is longer than {_MAX_PATH_LENGTH:,} characters"
    if path.startswith(("/", "~")) or "://" in path or re.match("[A-Za-z]:", path):
        return "must be relative to the pack's folder"
    if "\\" in path:
        return "must use / in place of a backslash"
    if ".." in segments:
        return "must not go up a folder with .."
    if "" in segments:
        return "must not hold // or end in /"
    if re.search("[\0\ud800-\udfff]", path):
        return "holds a character that no file name has"
    return None


def usual_pairs(face_count: int) -> int:
    return min(USUAL_PAIRS, face_count)


def pairs_fault(pairs: int, face_count: int) -> str | None:
    if pairs not in PAIRS:
        return f"must be from {PAIRS[0]} to {PAIRS[-1]}, not {pairs}"
    if pairs > face_count:
        return f"is {pairs}, but there are only {face_count} faces"
    return None


def _manifest(document: Document) -> Manifest:
    pack = document.value
    if not isinstance(pack, dict):
        _fail(document, (), 'expected an object with "name" and "faces"')
    if not isinstance(pack.get("name"), str):
        _fail(document, ("name",), 'the pack needs a "name", in quotes')
    if not isinstance(pack.get("faces"), list):
        _fail(document, ("faces",), 'the pack needs a list of "faces"')
    if not pack["name"]:
        _fail(document, ("name",), 'the pack\'s "name" is empty')
    count = len(pack["faces"])
    if count not in FACES:
        _fail(document, ("faces",), f"a pack has {FACES[0]} to {FACES[-1]} faces, not {count}")
    faces = [_face(document, index, face) for index, face in enumerate(pack["faces"])]
    _refuse_repeats(document, faces)
    pairs = _pairs(document, pack.get("pairs", usual_pairs(count)), count)
    return {"name": pack["name"][:MAX_NAME_LENGTH], "pairs": pairs, "faces": faces}


def _face(document: Document, index: int, face: Any) -> Face:
    place, which = ("faces", index), f"face {index + 1}"
    if not isinstance(face, dict):
        _fail(document, place, f'{which} must be an object with "name" and "image"')
    name, image = face.get("name"), face.get("image")
    if not isinstance(name, str) or not name:
        _fail(document, (*place, "name"), f'{which} needs a "name", in quotes and not empty')
    which += f" ({quoted(name)})"
    if not isinstance(image, str):
        _fail(document, (*place, "image"), f'{which} needs an "image", in quotes')
    if fault := path_fault(image):
        _fail(document, (*place, "image"), f"the image path of {which} {fault}")
    return {"name": name[:MAX_NAME_LENGTH], "image": image}


def _refuse_repeats(document: Document, faces: list[Face]) -> None:
    first_use: dict[str, int] = {}
    for index, face in enumerate(faces):
        first = first_use.setdefault(face["image"], index)
        if first != index:
            message = f"faces {first + 1} and {index + 1} both use {quoted(face['image'])}"
            _fail(document, ("faces", index, "image"), message)


def _pairs(document: Document, value: Any, face_count: int) -> int:
    if not (type(value) is int or (type(value) is float and value.is_integer())):
        _fail(document, ("pairs",), '"pairs" must be a whole number, without quotes')
    if fault := pairs_fault(int(value), face_count):
        _fail(document, ("pairs",), f'"pairs" {fault}')
    return int(value)


def _fail(document: Document, path: KeyPath, message: str) -> NoReturn:
    raise FileError([document.fault(path, message)])


def _as_clause(fault: Fault) -> str:
    place = f"{fault.file}, line {fault.line}" if fault.line else fault.file
    return f"{fault.message} ({place})"
