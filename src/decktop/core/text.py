"""Turns the bytes of a file, saved by any editor, into text."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from decktop.core.errors import Fault, FileError

MAX_BYTES = 2**20

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark begins the same
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_BEYOND_ASCII = re.compile("[^\x00-\x7f\udc80-\udcff]")


class Text(NamedTuple):
    file: str
    content: str
    warnings: tuple[Fault, ...] = ()


def read_bytes(path: Path) -> bytes:
    """Reads at most one byte past the limit, so that a huge file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FileError([Fault(str(path), f"cannot be read: {cause}")]) from None


def decode(data: bytes, file: str) -> Text:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252, with any line ending."""
    if len(data) > MAX_BYTES:
        raise too_large(file)
    encoding, body = _wide_or_marked(data)
    try:
        content = body.decode(encoding or "utf-8", "strict" if encoding else "surrogateescape")
    except UnicodeDecodeError as error:
        sound = body[: error.start].decode(error.encoding)
        message = f"the file begins as {error.encoding.upper()} but is damaged here"
        raise FileError([_fault_at(file, sound, len(sound), message)]) from None
    # Copying between editors can double the mark; DOS editors end a file with Ctrl-Z.
    content = re.sub("\r+\n?", _line_ends, content).lstrip("\ufeff").rstrip("\x1a")
    if "\0" in content:
        raise FileError([Fault(file, "this is not a text file")])
    return Text(file, _STRAY_BYTES.sub(_as_windows_1252, content), _doubts(file, content))


def too_large(file: str) -> FileError:
    return FileError([Fault(file, "the file is larger than the limit of 1 MiB")])


def _line_ends(match: re.Match[str]) -> str:
    return "\n" if match[0].endswith("\n") else "\n" * len(match[0])


def _wide_or_marked(data: bytes) -> tuple[str | None, bytes]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding, data[len(mark) :]
    # JSON begins with ASCII, so the zero bytes of unmarked UTF-16 give it away.
    zeros = [byte == 0 for byte in data[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le", data
    if zeros == [True, False, True, False]:
        return "utf-16-be", data
    return None, data


def _as_windows_1252(match: re.Match[str]) -> str:
    return match[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")


def _doubts(file: str, content: str) -> tuple[Fault, ...]:
    """Warns where bytes that are not UTF-8 do not look like Windows-1252 either."""
    is_mixed = _BEYOND_ASCII.search(content) is not None
    for stray in _STRAY_BYTES.finditer(content):
        guess = _as_windows_1252(stray)
        if is_mixed or "\ufffd" in guess or (len(guess) >= 4 and guess.isalpha()):
            message = f'the encoding is unclear; read "{guess[:20]}" here. Save the file as UTF-8'
            return (_fault_at(file, content, stray.start(), message, is_warning=True),)
    return ()


def _fault_at(file: str, text: str, offset: int, message: str, is_warning: bool = False) -> Fault:
    return Fault(file, message, *line_and_column(text, offset), is_warning=is_warning)


def line_and_column(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
