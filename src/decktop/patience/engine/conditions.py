"""The conditions that end a game or allow a redeal."""

from decktop.patience.design.rules import Condition
from decktop.patience.engine.board import Board


def is_met(board: Board, condition: Condition) -> bool:
    """Tests a condition. "stuck" is never met here: only the list of moves can decide it."""
    piles = board.piles
    match condition.kind:
        case "empty":
            for depot in condition.depots:  # noqa: SIM110 (asked at every move, and `any` is slower)
                if piles[depot]:
                    return False
            return True
        case "occupied":
            return all(piles[depot] for depot in condition.depots)
        case "faceUp":
            return all(card.face_up for depot in condition.depots for card in piles[depot])
        case "all":
            return all(is_met(board, part) for part in condition.parts)
        case "any":
            return any(is_met(board, part) for part in condition.parts)
        case "expr" | "stuck":
            return condition.when is not None and bool(condition.when(board))
