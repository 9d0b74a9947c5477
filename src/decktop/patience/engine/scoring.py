"""The score: the design's `value`, and the bonus that the moves so far have added to it."""

from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.taps import Tap
from decktop.patience.expr.tree import Node


def score_of(board: Board) -> int | None:
    score = board.rules.score
    return score(board) + board.bonus if score else None


def reads(node: Node, counter: str) -> bool:
    """Tells whether part of a score goes by `moves`, `undos` or `recycles`, whichever is named."""
    return node.op == counter or any(reads(part, counter) for part in node.args)


def award(board: Board, move: Drop | Tap) -> None:
    """Adds the bonuses of a move that has been played, and makes up a score that is too low."""
    if isinstance(move, Drop):
        for sources, targets, points in board.rules.bonuses:
            if move.group.source.index in sources and move.target.index in targets:
                board.bonus += points
    scoring = board.rules.file.scoring
    if scoring and scoring.min is not None:
        board.bonus += max(0, scoring.min - (score_of(board) or 0))
