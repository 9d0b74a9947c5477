"""What can be asked of the solver. It is loaded at the first question."""

from collections.abc import Callable

from decktop.core.errors import InputError
from decktop.patience.engine.game import Game
from decktop.patience.solver.result import LEAST_MEMORY_MB, MEMORY_MB, MOST_MEMORY_MB, Result


def solve(
    game: Game,
    seconds: float = 10,
    *,
    memory: int = MEMORY_MB,
    cancelled: Callable[[], bool] = lambda: False,
) -> Result:
    """Can it be won, by a player who sees every card and knows the shuffles to come?

    `memory` is in MiB. `cancelled` is asked about every 10 ms; if it says so the verdict is unknown.

    >>> patience.solve(patience.load("freecell").deal(seed=1)).verdict
    'won'
    """
    from decktop.patience.solver import solving

    check_budget(seconds, memory)
    return solving.solve(game._turn, seconds, int(memory), cancelled)


def check_budget(seconds: float, memory: int) -> None:
    if not seconds > 0:
        raise InputError(f"seconds must be above 0, not {seconds}")
    if not LEAST_MEMORY_MB <= memory <= MOST_MEMORY_MB:
        raise InputError(f"memory must be {LEAST_MEMORY_MB} to {MOST_MEMORY_MB} MiB, not {memory}")
