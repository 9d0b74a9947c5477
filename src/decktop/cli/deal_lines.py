"""Reads a file with a position on each line."""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from decktop import patience
from decktop.core.errors import Fault, FileError
from decktop.core.jsonc import Document
from decktop.core.text import MAX_BYTES as MAX_LINE
from decktop.core.text import Text, decode, read_bytes
from decktop.patience.engine.position import KEYS
from decktop.patience.jobs import Deal

MAX_BYTES = 64 * 2**20
_MAX_FAULTS = 20
# Blank lines and comments, and then one line.
_NEXT_LINE = re.compile(r"(?>\s*\n|[^\S\n]*+//.*)*+(.*)")


def read_deals(path: Path, design: patience.Design, seed: int) -> list[Deal]:
    """Checks every line before any is solved. Raises `FileError`."""
    text = decode(read_bytes(path, MAX_BYTES), str(path), MAX_BYTES)
    deals, faults = [], list[Fault]()
    if re.match(r"\s*(\[|\{[ \t]*\n)", text.content):
        raise FileError([Fault(text.file, "put each position on one line, with no list around")])
    for number, line in _lines(text.content):
        if len(faults) >= _MAX_FAULTS:
            break
        try:
            deals.append(_deal(Text(text.file, line), number, design, seed))
        except FileError as error:
            faults += (
                replace(fault, line=number, column=fault.column or 1) for fault in error.faults
            )
    if faults or not deals:
        raise FileError(faults or [Fault(text.file, "the file holds no positions")])
    return deals


def _lines(content: str) -> Iterator[tuple[int, str]]:
    """One at a time, since a list of them all can take ten times the file's size."""
    number = 1
    for match in _NEXT_LINE.finditer(content):
        number += content.count("\n", match.start(), match.start(1))
        if match[1].strip():
            yield number, match[1]


def _deal(line: Text, number: int, design: patience.Design, seed: int) -> Deal:
    if len(line.content) > MAX_LINE:
        raise FileError([Fault(line.file, "the line is longer than the limit of 1 MiB")])
    try:
        value = json.loads(line.content, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        value = Document(line).value  # slower, but it forgives more and says where it fails
    while True:
        try:
            design.start(value, seed)
            break
        except patience.PositionError as error:
            if not error.path or error.path[0] == "piles":
                raise FileError([Document(line).fault(error.path, error.reason)]) from None
            del value[error.path[0]]  # another program's `moves` or `state`, say
    # An id is printed again, and JSON has no word for what 1e999 is read as.
    id = json.loads(json.dumps(value.get("id")), parse_constant=lambda _: None)
    for piles in value["piles"].values():  # shared texts halve the memory of a large file
        piles[:] = [tuple(map(sys.intern, pile)) for pile in piles]
    return Deal(
        number if id is None else id, seed, {key: value[key] for key in KEYS if key in value}
    )
