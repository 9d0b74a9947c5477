"""Reads a position from a file's text, with the place of each fault."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from decktop.cli.output import print_faults
from decktop.core.errors import Fault, FileError
from decktop.core.jsonc import Document
from decktop.core.text import Text, decode, read_bytes
from decktop.patience.design.rules import Rules
from decktop.patience.engine import position
from decktop.patience.engine.board import Board
from decktop.patience.engine.written import reading
from decktop.patience.engine.written.words import BoardError

_SCRAP = re.compile(r"[\d\s\[\]]+")


def read_board(path: Path, rules: Rules, seed: int) -> Board:
    """Reads a file that has one board, in any form, and prints the warnings. Raises `FileError`."""
    text = decode(read_bytes(path), str(path))
    # Whatever looks like JSON goes to its own reader, which gives the column of a fault too.
    if (reading.is_json(text.content) and "```" not in text.content) or _SCRAP.fullmatch(
        text.content
    ):
        _, board, warnings = read_position(text, rules, seed)
    else:
        try:
            board, doubt = reading.read(rules, text.content, seed)
        except BoardError as error:
            raise FileError([Fault(text.file, error.reason, error.line, 1)]) from None
        except position.PositionError as error:
            raise FileError([Fault(text.file, str(error))]) from None
        warnings = [Fault(text.file, doubt, is_warning=True)] if doubt else []
    print_faults(warnings)
    return board


def read_position(text: Text, rules: Rules, seed: int) -> tuple[Any, Board, list[Fault]]:
    """The JSON value, its board and the warnings. Raises `FileError`."""
    try:
        value, warnings = json.loads(text.content, object_pairs_hook=_without_repeats), []
    except (ValueError, RecursionError):
        document = Document(text)  # slower, but it forgives more and says where it fails
        value, warnings = document.value, document.warnings
    try:
        board, doubt = reading.read(rules, value, seed)
    except position.PositionError as error:
        raise FileError([Document(text).fault(error.path, error.reason)]) from None
    doubts = [doubt, None if _has_every_card(board) else "these are not the design's cards"]
    return value, board, warnings + [Fault(text.file, d, is_warning=True) for d in doubts if d]


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(by_key := dict(members)) < len(members):
        raise ValueError("a key is given twice")
    return by_key


def _has_every_card(board: Board) -> bool:
    given = Counter((card.rank, card.suit) for pile in board.piles for card in pile)
    return given == Counter((c.rank, c.suit) for _, pool in board.rules.pools for c in pool)
