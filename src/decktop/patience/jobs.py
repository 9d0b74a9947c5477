"""Work for another process. The design travels as its text, and is checked there once."""

import threading
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from decktop.core.text import Text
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
    game = (
        design.deal(deal.seed) if deal.position is None else design.start(deal.position, deal.seed)
    )
    return solve(game, seconds, memory=memory, cancelled=cancelled)
