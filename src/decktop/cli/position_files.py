"""Reads a position from a file's text, with the place of each fault."""

import json
import re
from collections import Counter
from typing import Any

from decktop.core.errors import Fault, FileError
from decktop.core.jsonc import Document
from decktop.core.text import Text
from decktop.patience.design.rules import Rules
from decktop.patience.engine import position
from decktop.patience.engine.board import Board


def read_position(text: Text, rules: Rules, seed: int) -> tuple[Any, Board, list[Fault]]:
    """The JSON value, its board and the warnings. Raises `FileError`."""
    if re.match(r"\s*[^\s{\[/`]\S*[\s,;]+\S", text.content):
        raise FileError([_not_json(text, rules)])
    try:
        value, warnings = json.loads(text.content, object_pairs_hook=_without_repeats), []
    except (ValueError, RecursionError):
        document = Document(text)  # slower, but it forgives more and says where it fails
        value, warnings = document.value, document.warnings
    try:
        board, doubt = position.read(rules, value, seed)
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


def _not_json(text: Text, rules: Rules) -> Fault:
    name = Counter(depot.entry_name for depot in rules.depots).most_common(1)[0][0]
    example = f'{{"piles": {{"{name}": [["7D", "TH"], ...]}}}}'
    return Fault(
        text.file,
        f"a position is a JSON object, such as {example}, with each pile's bottom card first. "
        '"decktop replay DESIGN --json" prints one to copy',
    )
