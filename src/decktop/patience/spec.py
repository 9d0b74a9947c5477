"""Patience, as the runtime knows it."""

from decktop.patience.library.documents import PatienceDocuments
from decktop.patience.saves import PatienceSaves
from decktop.patience.table.playable import Patience, Session
from decktop.runtime.spec import GameSpec


def _progress(state: Session) -> str:
    board = state.attempt.turn.board
    return f"deal {board.seed}, move {board.moves}"


SPEC = GameSpec(
    "patience",
    "Patience",
    Patience(),
    _progress,
    PatienceSaves,
    routes="decktop.patience.routes",
    documents=PatienceDocuments(),
)
