"""Plays a hint's moves on a guess at the unseen cards, as far as the player can foresee them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn


class Foreseen(NamedTuple):
    """One move, with the positions on either side of it."""

    before: Turn
    move: Drop | Tap
    after: Turn
    turned_up: frozenset[int]
    """The ids of the cards that it brings into view, even for a moment."""
    is_blind: bool
    """It shows an unseen card or shuffles, so the position after it is only a guess."""

    @property
    def shuffles(self) -> bool:
        return self.after.board.shuffles > self.before.board.shuffles


def foreseen(guess: Board, known: Collection[int], moves: Sequence[str]) -> Sliced[list[Foreseen]]:
    """Plays the moves, and stops after the first that is blind or before one that is refused."""
    turn, played = Turn(guess), list[Foreseen]()
    for text in moves:
        if (move := turn.find(text)) is None:
            break
        played.append(_played(turn, move, known))
        if played[-1].is_blind:
            break
        turn = played[-1].after
        yield
    return played


def _played(turn: Turn, move: Drop | Tap, known: Collection[int]) -> Foreseen:
    shown = set[int]()
    after = turn.after(move, lambda board: shown.update(_in_view(board)))
    turned_up = frozenset(shown - _in_view(turn.board))
    is_blind = after.board.shuffles > turn.board.shuffles or not turned_up.issubset(known)
    return Foreseen(turn, move, after, turned_up, is_blind)


def _in_view(board: Board) -> set[int]:
    piles = (board.piles[depot.index] for depot in board.rules.in_reach)
    return {card.id for pile in piles for card in pile if card.face_up}
