"""Work for another process. The design travels as its text, and is checked there once."""

import threading
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from decktop.core.text import Text
from decktop.patience.engine import position
from decktop.patience.engine.dealing import dealt
from decktop.patience.engine.game import Game
from decktop.patience.engine.turn import Turn
from decktop.patience.loading import Design
from decktop.patience.questions import solve
from decktop.patience.solver.result import Result

design_of = lru_cache(maxsize=16)(Design)
_CHECKING = threading.Lock()


class Deal(NamedTuple):
    id: Any
    seed: int
    position: Mapping[str, Any] | None = None


def solve_deal(
    text: Text, deal: Deal, seconds: float, memory: int, cancelled: Callable[[], bool]
) -> Result:
    with _CHECKING:  # or each thread of a Dask worker would make its own, and compile it
        design = design_of(text)
    # Not through `Design`, whose warnings are for the process that asked to give.
    if deal.position is None:
        board = dealt(design._rules, deal.seed)
    else:
        board = position.read(design._rules, deal.position, deal.seed).board
    return solve(Game(Turn(board)), seconds, memory=memory, cancelled=cancelled)
