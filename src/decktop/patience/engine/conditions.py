"""The conditions that end a game or allow a redeal."""

from decktop.patience.design.rules import Condition
from decktop.patience.engine.board import Board


def is_met(board: Board, condition: Condition) -> bool:
    """Tests a condition. "stuck" is never met here: only the list of moves can decide it."""
    piles = (board.piles[depot] for depot in condition.depots)
    match condition.kind:
        case "empty":
            return not any(piles)
        case "occupied":
            return all(piles)
        case "faceUp":
            return all(card.face_up for pile in piles for card in pile)
        case "all":
            return all(is_met(board, part) for part in condition.parts)
        case "any":
            return any(is_met(board, part) for part in condition.parts)
        case "expr" | "stuck":
            return condition.when is not None and bool(condition.when(board))
