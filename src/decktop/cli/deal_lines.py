"""Reads a file with a position on each line."""

import json
import math
from dataclasses import replace
from pathlib import Path

from decktop import patience
from decktop.core.errors import Fault, FileError
from decktop.core.jsonc import Document
from decktop.core.text import Text, decode, read_bytes
from decktop.patience.engine.position import KEYS
from decktop.patience.jobs import Deal

MAX_BYTES = 64 * 2**20
_MAX_FAULTS = 20


def read_deals(path: Path, design: patience.Design, seed: int) -> list[Deal]:
    """Checks every line before any is solved. Raises `FileError`."""
    text = decode(read_bytes(path, MAX_BYTES), str(path), MAX_BYTES)
    deals, faults = [], list[Fault]()
    for number, line in enumerate(text.content.split("\n"), 1):
        if len(faults) >= _MAX_FAULTS:
            break
        try:
            if line.strip() and not line.lstrip().startswith("//"):
                deals.append(_deal(Text(text.file, line), number, design, seed))
        except FileError as error:
            faults += (
                replace(fault, line=number, column=fault.column or 1) for fault in error.faults
            )
    if faults or not deals:
        raise FileError(faults or [Fault(text.file, "the file holds no positions")])
    return deals


def _deal(line: Text, number: int, design: patience.Design, seed: int) -> Deal:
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
    id = value.get("id")
    if isinstance(id, float) and not math.isfinite(id):
        id = None
    return Deal(
        number if id is None else id, seed, {key: value[key] for key in KEYS if key in value}
    )
