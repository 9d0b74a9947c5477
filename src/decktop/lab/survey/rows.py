"""What is kept of a deal, and its line of CSV."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

from decktop.core.errors import Fault, FileError, quoted

_LARGEST_COUNT = 10**12
VERDICTS = ("won", "lost", "unknown")
_LONGEST_LINE = 1000


class Row(NamedTuple):
    deal: int
    verdict: str
    moves: int
    positions: int
    cpu_s: float
    allowed_s: float
    allowed_mb: int

    def line(self) -> bytes:
        return f"{','.join(map(str, self))}\n".encode()


HEADER = f"{','.join(Row._fields)}\n"


def _parsed(line: str) -> Row:
    deal, verdict, moves, positions, cpu, seconds, memory = line.replace('"', "").split(",")
    row = Row(
        int(deal), verdict, int(moves), int(positions), float(cpu), float(seconds), int(memory)
    )
    counts = (row.deal - 1, row.moves, row.positions, row.cpu_s, row.allowed_mb)
    if verdict in VERDICTS and all(0 <= n < _LARGEST_COUNT for n in counts) and row.allowed_s > 0:
        return row
    raise ValueError(line)


def _is_spent(file: TextIO) -> bool:
    """Whether only zeros are left, as a power cut can leave in place of the last rows."""
    return not any(piece.strip("\0") for piece in iter(partial(file.read, 2**16), ""))


def read_rows(path: Path) -> Iterator[Row]:
    """Reads a file's rows, without a last line that was torn as it was written."""
    if not path.exists():
        return
    with path.open("rb") as start:
        encoding = json.detect_encoding(start.read(4))
    with path.open(encoding=encoding, errors="replace") as file:
        for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), ""), 1):
            if not line.strip() or (not line.endswith("\n") and _is_spent(file)):
                continue
            try:
                yield _parsed(line)
            except ValueError:
                if line.replace('"', "") != HEADER:
                    advice = (
                        "delete the line, and its deal will be solved again"
                        if number > 1
                        else f"the columns must be {HEADER.strip()}"
                    )
                    message = f"{quoted(line.strip())} is not a row of a survey; {advice}"
                    raise FileError([Fault(str(path), message, number, 1)]) from None


def is_appendable(path: Path) -> bool:
    """Whether it begins and ends as we write it."""
    if not path.exists():
        return False
    with path.open("rb") as file:
        if file.read(len(HEADER)) != HEADER.encode():
            return False
        file.seek(-1, 2)
        return file.read() == b"\n"
