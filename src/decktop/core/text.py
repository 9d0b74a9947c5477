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
_WINDOWS_1252 = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(0x80, 0x100)}
# Bytes that Windows-1252 lacks, or a whole word of accents, as other alphabets come out in it.
_UNLIKE_1252 = re.compile("[\udc81\udc8d\udc8f\udc90\udc9d]|[\udcc0-\udcff]{4,}")


class Text(NamedTuple):
    file: str
    content: str
    warnings: tuple[Fault, ...] = ()


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Reads at most one byte past the limit, so that a huge file is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FileError([Fault(str(path), f"cannot be read: {cause}")]) from None


def decode(data: bytes, file: str, limit: int = MAX_BYTES) -> Text:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252, with any line ending."""
    if len(data) > limit:
        raise too_large(file, limit)
    encoding, body = _wide_or_marked(data)
    try:
        content = body.decode(encoding or "utf-8", "strict" if encoding else "surrogateescape")
    except UnicodeDecodeError as error:
        sound = body[: error.start].decode(error.encoding)
        message = f"the file begins as {error.encoding.upper()} but is damaged here"
        raise FileError([_fault_at(file, sound, len(sound), message)]) from None
    # A file converted twice has CR CR LF.
    content = content.replace("\r\r\n", "\r\n").replace("\r\n", "\n").replace("\r", "\n")
    # Copying between editors can double the mark; DOS editors end a file with Ctrl-Z.
    content = content.lstrip("\ufeff").rstrip("\x1a")
    if "\0" in content:
        raise FileError([Fault(file, "this is not a text file")])
    return Text(file, content.translate(_WINDOWS_1252), _doubts(file, content))


def too_large(file: str, limit: int = MAX_BYTES) -> FileError:
    return FileError([Fault(file, f"the file is larger than the limit of {limit >> 20} MiB")])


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


def _doubts(file: str, content: str) -> tuple[Fault, ...]:
    """Warns where bytes that are not UTF-8 do not look like Windows-1252 either."""
    is_mixed = _BEYOND_ASCII.search(content) is not None
    stray = (_STRAY_BYTES if is_mixed else _UNLIKE_1252).search(content)
    if stray is None:
        return ()
    guess = stray[0][:20].translate(_WINDOWS_1252)
    message = f'the encoding is unclear; read "{guess}" here. Save the file as UTF-8'
    return (_fault_at(file, content, stray.start(), message, is_warning=True),)


def _fault_at(file: str, text: str, offset: int, message: str, is_warning: bool = False) -> Fault:
    return Fault(file, message, *line_and_column(text, offset), is_warning=is_warning)


def line_and_column(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
