"""Plays a game to its end quickly and without peeking, by the best line of each narrow plan."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel import planning
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import PLAYING, WON
from decktop.patience.solver.kernel.estimate import progress_of
from decktop.patience.solver.kernel.guessing import follow, list_unseen, settle
from decktop.patience.solver.kernel.line import spent
from decktop.patience.solver.kernel.planning import Plan
from decktop.patience.solver.kernel.playing import status
from decktop.wasm.subset import Registers

WIN = 1024
"""What a win adds to a score. Turning up or playing out a whole pack adds an eighth of that."""
MOST_IDLE_PLANS = 40
"""In a row, that bring a game no further. Some games can be shuffled for ever."""


class Playout(Registers):
    width: int
    stall_limit: int


def advance_of(game: int) -> int:
    """Measures how far a game has come, in cards."""
    return progress_of(game) - list_unseen(game)


def score_of(game: int) -> int:
    return WIN * (status(game) == WON) + (WIN >> 3) * advance_of(game) // D.CARD_IDS


def play_out(game: int, area: int, end: int, deadline: int) -> int:
    """Returns the score."""
    furthest = advance_of(game)
    idle = 0
    while settle(game) == PLAYING and spent() < deadline and idle < MOST_IDLE_PLANS:
        Beam.width = Playout.width
        Beam.stall_limit = Playout.stall_limit
        if not (planning.begin(game, area, end, 1, deadline) and planning.carry_on(1 << 62)):
            break
        if not Plan.count:
            break
        follow(game, area, planning.line_of(area, 0))
        reached = advance_of(game)
        idle = 0 if reached > furthest else idle + 1
        furthest = max(furthest, reached)
    return score_of(game)
