"""The library's `solve` and `hint`. The solver is imported at the first question."""

import time
from collections.abc import Callable
from contextlib import closing

from decktop.core.errors import InputError
from decktop.core.jobs import complete
from decktop.patience.engine.game import Game
from decktop.patience.solver.result import LEAST_MEMORY_MB, MEMORY_MB, MOST_MEMORY_MB, Result


def solve(
    game: Game,
    seconds: float = 10,
    *,
    memory: int = MEMORY_MB,
    cancelled: Callable[[], bool] = lambda: False,
) -> Result:
    """Says whether a player who sees every card, and knows the shuffles to come, can win.

    `memory` is in MiB. `cancelled` is asked every few milliseconds, and ends the search.

    >>> patience.solve(patience.load("freecell").deal(seed=1)).verdict
    'won'
    """
    from decktop.patience.solver.solving import Solver

    check_budget(seconds, memory)
    solver = Solver(game._turn, seconds, int(memory))
    deadline = time.monotonic() + seconds
    with closing(solver.slices()) as slices:
        for _ in slices:
            if cancelled():
                break
            solver.seconds_left = deadline - time.monotonic()  # the time in `cancelled` counts too
    return solver.result


def hint(game: Game) -> str | None:
    """Returns a good move, or None if no way to a new card or to any progress was found.

    It goes only by what the player has seen.
    """
    from decktop.patience.solver import hints

    return complete(hints.hint(game._turn, game._past)).move


def check_budget(seconds: float, memory: int) -> None:
    if not seconds > 0:
        raise InputError(f"seconds must be above 0, not {seconds}")
    if not LEAST_MEMORY_MB <= memory <= MOST_MEMORY_MB:
        raise InputError(f"memory must be {LEAST_MEMORY_MB} to {MOST_MEMORY_MB} MiB, not {memory}")
