"""The text of a position, with only those cards in it that the player knows."""

from collections.abc import Collection
from contextlib import suppress

from decktop.core.errors import printable
from decktop.patience.engine.board import Board
from decktop.patience.engine.position import PositionError
from decktop.patience.engine.written.reading import read
from decktop.patience.engine.written.writing import lines_of


def copied(board: Board, known: Collection[int]) -> str:
    """Writes a text that reads back as this board, given the ids of the cards that may be named."""
    unseen = {card.id for pile in board.piles for card in pile if card.id not in known}
    lines = list(lines_of(board, unseen | board.unseen))
    title = f"# {printable(board.rules.file.name)}"
    with suppress(PositionError):
        again = read(board.rules, "\n".join(lines), board.seed).board
        if list(lines_of(again, again.unseen)) == lines:
            return "\n".join([title, *lines, ""])
    return "\n".join([title, *lines, "exact = true", ""])
