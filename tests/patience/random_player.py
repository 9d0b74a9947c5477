"""Plays Patience for tests/test_playables.py."""

from decktop import patience
from decktop.patience.engine.turn import Turn
from tests.patience.table.seat import legal

SETUP = {"design": patience.catalogue()["klondike"].read_text("utf-8")}


def moves(view):
    plays = [{"do": "play", "move": move} for move in legal(view)]
    return [*plays, *plays, {"do": "restart"}, *[{"do": "undo"}] * view["canUndo"]]


def with_other_secrets(state, seat, chance):
    """Shuffles the faces of the face-down cards."""
    attempt = state.attempt._replace(turn=Turn(_shuffled(state.attempt.turn.board, chance)))
    return state._replace(
        attempt=attempt, passing=state.passing and _shuffled(state.passing, chance)
    )


def _shuffled(board, chance):
    board = board.copy()
    hidden = [card for pile in board.piles for card in pile if not card.face_up]
    faces = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    for depot, pile in enumerate(board.piles):
        board.piles[depot] = tuple(
            card._replace(rank=faces[card].rank, suit=faces[card].suit) if card in faces else card
            for card in pile
        )
    return board
