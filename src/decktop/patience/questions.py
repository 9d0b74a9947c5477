"""The library's `solve` and `hint`. The solver is imported at the first question."""

import time
import warnings
from collections.abc import Callable
from contextlib import closing

from decktop.core.errors import quoted
from decktop.core.jobs import complete
from decktop.patience.budget import aim_of, budget_of
from decktop.patience.engine.game import Game, PlayWarning
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.result import CANNOT_KNOW, MEMORY_MB, Result


def solve(
    game: Game,
    seconds: float | None = None,
    *,
    effort: int | None = None,
    memory: int = MEMORY_MB,
    cancelled: Callable[[], bool] = lambda: False,
    shortest: bool = False,
    best_score: bool = False,
) -> Result:
    """Says whether a player who sees every card, and knows the shuffles to come, can win.

    It searches for `seconds`, 10 by default, or for `effort`, which is about one for each move
    tried. An effort alone has no time limit, and gives the same result on every machine.
    `memory` is in MiB. `cancelled` is asked every few milliseconds, and ends the search.
    While a card is `??` it cannot know, and gives `unknown` with a `PlayWarning`.

    With `shortest` or `best_score`, it goes on to better its line for as long as the budget lasts,
    or until `is_best` is proved. The best score is that of a win, if there is one.

    >>> patience.solve(patience.load("freecell").deal(seed=1)).verdict
    'won'
    """
    from decktop.patience.solver.improving import solver_for

    turn, budget = _turn_of(game), budget_of(seconds, memory, effort)
    solver = solver_for(turn, budget, aim_of(turn.board.rules, shortest, best_score))
    if solver.cannot_know:
        warnings.warn(CANNOT_KNOW, PlayWarning, stacklevel=2)
    with closing(solver.slices()) as slices:
        for _ in slices:
            asked = time.monotonic()
            if cancelled():
                break
            solver.seconds_left -= time.monotonic() - asked  # the time in `cancelled` counts too
    return solver.result


def hint(game: Game) -> str | None:
    """Returns a good move, or None if no way to a new card or to any progress was found.

    It goes only by what the player has seen.
    """
    from decktop.patience.solver import hints

    return complete(hints.hint(_turn_of(game), game._past)).move


def _turn_of(game: Game) -> Turn:
    if not isinstance(game, Game):
        raise TypeError(f"a game is needed, such as design.deal(1) gives, not {quoted(game)}")
    return game._turn
