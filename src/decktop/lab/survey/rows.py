"""What is kept of a deal, and its line of CSV."""

import json
import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

from decktop.core.errors import Fault, FileError, quoted
from decktop.patience.budget import MOST_EFFORT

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
    allowed_effort: float = math.inf

    def line(self, with_effort: bool = False) -> bytes:
        return f"{','.join(map(str, self if with_effort else self[:-1]))}\n".encode()


def header(with_effort: bool = False) -> str:
    """A survey has the last column from the first time that it is given an effort."""
    return f"{','.join(Row._fields if with_effort else Row._fields[:-1])}\n"


def _parsed(line: str) -> Row:
    deal, verdict, moves, positions, cpu, seconds, memory, *rest = line.replace('"', "").split(",")
    (effort,) = map(float, rest or ["inf"])
    allowed = float(seconds), int(memory), int(effort) if effort.is_integer() else effort
    row = Row(int(deal), verdict, int(moves), int(positions), float(cpu), *allowed)
    counts = (row.deal - 1, row.moves, row.positions, row.cpu_s, row.allowed_mb)
    is_allowed = row.allowed_s > 0 and (1 <= effort <= MOST_EFFORT or effort == math.inf)
    if verdict in VERDICTS and all(0 <= n < _LARGEST_COUNT for n in counts) and is_allowed:
        return row
    raise ValueError(line)


def _is_spent(file: TextIO) -> bool:
    """Whether only zeros are left, as a power cut can leave in place of the last rows."""
    return not any(piece.strip("\0") for piece in iter(partial(file.read, 2**16), ""))


def read_rows(path: Path, with_effort: bool) -> Iterator[Row]:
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
                if line.replace('"', "") not in (header(), header(with_effort=True)):
                    advice = (
                        "delete the line, and its deal will be solved again"
                        if number > 1
                        else f"the columns must be {header(with_effort).strip()}"
                    )
                    message = f"{quoted(line.strip())} is not a row of a survey; {advice}"
                    raise FileError([Fault(str(path), message, number, 1)]) from None


def is_appendable(path: Path, with_effort: bool) -> bool:
    """Whether it begins and ends as we write it."""
    if not path.exists():
        return False
    with path.open("rb") as file:
        if file.readline(_LONGEST_LINE) != header(with_effort).encode():
            return False
        file.seek(-1, 2)
        return file.read() == b"\n"
