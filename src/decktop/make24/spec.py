"""Make 24, as the runtime knows it."""

from decktop.make24.i18n import tr
from decktop.make24.playable import Make24
from decktop.make24.state import State
from decktop.runtime.spec import GameSpec


def _progress(state: State) -> str:
    if state.round:
        return tr("timed round, score {score}", score=state.round.score)
    if state.hand.daily:
        return tr("daily hand, score {score}", score=state.total)
    return tr("hand {number}, score {score}", number=state.hand.number, score=state.total)


SPEC = GameSpec("make24", "Make 24", Make24(), _progress)
