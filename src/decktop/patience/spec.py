"""Patience, as the runtime knows it."""

from decktop.core.jobs import complete
from decktop.patience.i18n import tr
from decktop.patience.library.documents import PatienceDocuments
from decktop.patience.saves import PatienceSaves
from decktop.patience.table.attempt import Attempt
from decktop.patience.table.playable import Patience
from decktop.patience.table.session import Session
from decktop.runtime.spec import GameSpec


def _progress(state: Session) -> str:
    board = state.attempt.turn.board
    if state.attempt.opening:
        return tr("own deal, move {move}", move=board.moves)
    return tr("deal {deal}, move {move}", deal=board.seed, move=board.moves)


def _warm_up() -> None:
    from decktop.patience import advice
    from decktop.patience.solver import finishing, hints, solving  # noqa: F401
    from decktop.patience.studio import STARTER

    complete(advice.prepare(advice.packed(Attempt.deal(STARTER.read_text("utf-8"), 1))))


SPEC = GameSpec(
    "patience",
    "Patience",
    Patience(),
    _progress,
    PatienceSaves,
    routes="decktop.patience.routes",
    documents=PatienceDocuments(),
    warm_up=_warm_up,
)
