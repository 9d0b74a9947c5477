"""Make 24, as the runtime knows it."""

from decktop.make24.playable import Make24
from decktop.make24.state import State
from decktop.runtime.spec import GameSpec


def _progress(state: State) -> str:
    score = state.round.score if state.round else state.total
    hand = "daily hand" if state.hand.daily else f"hand {state.hand.number}"
    return f"{'timed round' if state.round else hand}, score {score}"


SPEC = GameSpec("make24", "Make 24", Make24(), _progress)
