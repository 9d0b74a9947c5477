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

    `memory` is in MiB. `cancelled` is asked every few milliseconds, and ends the search.

    >>> patience.solve(patience.load("freecell").deal(seed=1)).verdict
    'won'
    """
    from decktop.patience.solver import solving

    check_budget(seconds, memory)
    return solving.solve(game._turn, seconds, int(memory), cancelled)


def hint(game: Game) -> str | None:
    """A good move, or None if no way to a new card or to any progress was found.

    It goes only by what the player has seen.
    """
    from decktop.patience.solver import hints

    return hints.hint(game._turn, game._past).move


def check_budget(seconds: float, memory: int) -> None:
    if not seconds > 0:
        raise InputError(f"seconds must be above 0, not {seconds}")
    if not LEAST_MEMORY_MB <= memory <= MOST_MEMORY_MB:
        raise InputError(f"memory must be {LEAST_MEMORY_MB} to {MOST_MEMORY_MB} MiB, not {memory}")
