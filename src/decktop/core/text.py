"""Turns the bytes of a file into text, and tidies the names that users give."""

import json
import unicodedata
from pathlib import Path
from typing import NamedTuple

from decktop.core.errors import Fault, FileError

MAX_BYTES = 2**20
_JOINERS = "\u200c\u200d"


class Text(NamedTuple):
    file: str
    content: str


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Reads at most one byte past the limit, so that a huge file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FileError([Fault(str(path), f"cannot be read: {cause}")]) from None


def decode(data: bytes, file: str, limit: int = MAX_BYTES) -> Text:
    """Reads UTF-8, UTF-16 and UTF-32, and ends each line with a line feed. Raises `FileError`."""
    if len(data) > limit:
        raise too_large(file, limit)
    try:
        return Text(file, _with_line_feeds(data.decode(json.detect_encoding(data))))
    except UnicodeDecodeError as error:
        sound = _with_line_feeds(error.object[: error.start].decode(error.encoding))
        message = "this line cannot be read as text; save the file as UTF-8"
        raise FileError([Fault(file, message, *line_and_column(sound, len(sound)))]) from None


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def too_large(file: str, limit: int = MAX_BYTES) -> FileError:
    return FileError([Fault(file, f"the file is larger than the limit of {limit >> 20} MiB")])


def line_and_column(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def visible(name: str) -> str:
    """Removes the unseen characters by which a name could disturb the words around it."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    seen = (c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf") or c in _JOINERS)
    return "".join(seen).strip(f" {_JOINERS}")
