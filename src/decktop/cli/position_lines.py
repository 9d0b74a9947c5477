"""Reads a file with a position on each line."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from decktop import patience
from decktop.cli.output import print_faults
from decktop.cli.position_files import read_position
from decktop.core.errors import Fault, FileError
from decktop.core.text import MAX_BYTES as MAX_LINE
from decktop.core.text import Text, decode, read_bytes
from decktop.patience.batch import Deal
from decktop.patience.design.rules import Rules
from decktop.patience.engine.position import own_keys, write
from decktop.patience.engine.written.solvitaire import is_solvitaire

MAX_BYTES = 64 * 2**20
_MAX_FAULTS = 20
# Blank lines and comments, and then one line.
_NEXT_LINE = re.compile(r"(?>\s*\n|[^\S\n]*+//.*)*+(.*)")


def read_deals(path: Path, design: patience.Design, seed: int) -> list[Deal]:
    """Checks every line before any is solved, and prints the warnings. Raises `FileError`."""
    text = decode(read_bytes(path, MAX_BYTES), str(path), MAX_BYTES)
    deals, faults, alike = list[Deal](), list[Fault](), dict[str, tuple[Fault, int]]()
    if re.match(r"\s*(\[|\{[ \t]*\n)", text.content):
        raise FileError([Fault(text.file, "put each position on one line, with no list around")])
    if (opening := next(_lines(text.content), None)) and re.match(r"\s*[^\s{/`]", opening[1]):
        advice = "each line must be a position in JSON; give a single board with --position"
        raise FileError([Fault(text.file, advice)])
    for number, line in _lines(text.content):
        if len(faults) >= _MAX_FAULTS:
            break
        try:
            deal, warnings = _deal(Text(text.file, line), number, design._rules, seed)
        except FileError as error:
            faults += _on_line(error.faults, number)
            if not deals and not line.lstrip().startswith("{"):
                break  # a file of another kind, whose every line would be told the same
            continue
        deals.append(deal)
        for warning in _on_line(warnings, number):
            first, count = alike.get(warning.message, (warning, 0))
            alike[warning.message] = first, count + 1
    if faults or not deals:
        raise FileError(faults or [Fault(text.file, "the file holds no positions")])
    print_faults(
        replace(first, message=f"{first.message} ({count:,} times in all)") if count > 1 else first
        for first, count in alike.values()
    )
    return deals


def _lines(content: str) -> Iterator[tuple[int, str]]:
    """Yields numbered lines one at a time, since a list can take ten times the file's size."""
    number = 1
    for match in _NEXT_LINE.finditer(content):
        number += content.count("\n", match.start(), match.start(1))
        if match[1].strip():
            yield number, match[1]


def _deal(line: Text, number: int, rules: Rules, seed: int) -> tuple[Deal, list[Fault]]:
    if len(line.content) > MAX_LINE:
        raise FileError([Fault(line.file, "the line is longer than the limit of 1 MiB")])
    value, board, warnings = read_position(line, rules, seed)
    if not isinstance(value, dict):
        raise FileError([Fault(line.file, 'expected an object with "piles"')])
    # An id is printed again, and JSON has no word for what 1e999 is read as.
    id = json.loads(json.dumps(value.get("id")), parse_constant=lambda _: None)
    position = write(board) if is_solvitaire(value) else value
    position = own_keys(rules, position if "piles" in position else position["position"])
    for piles in position["piles"].values():  # shared texts halve the memory of a large file
        piles[:] = [tuple(map(sys.intern, pile)) for pile in piles]
    return Deal(number if id is None else id, seed, position), warnings


def _on_line(faults: Iterable[Fault], number: int) -> Iterator[Fault]:
    return (replace(fault, line=number, column=fault.column or 1) for fault in faults)
