"""Tells a board which cards its unseen ones are, as a move turns them up."""

from collections.abc import Sequence

from decktop.core.errors import quoted
from decktop.patience.cards import FACES
from decktop.patience.engine.board import Board, Mistold
from decktop.patience.engine.written.words import plain, split
from decktop.patience.i18n import tr


def telling(board: Board, seen: str | Sequence[str]) -> Board:
    """Copies a board, to play a move that turns up these cards. Raises `Mistold`."""
    words, others = split(plain(seen if isinstance(seen, str) else " ".join(seen)))
    if wrong := others + [word.face or "-" for word in words if word.face not in FACES]:
        raise Mistold(tr("{word} is not a card.", word=quoted(wrong[0])))
    board = board.copy()
    board.told = tuple(word.face for word in words)
    return board


def check_all_used(board: Board) -> None:
    """Raises `Mistold` if a move was told of more cards than it turned up."""
    if board.told:
        raise Mistold(tr("No unseen card turns up to be {card}.", card=board.told[0]))
