"""Solves deals for the command line and the lab. A design travels to a worker as its text."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from decktop.core.jobs import Sliced
from decktop.core.text import Text
from decktop.patience.budget import Budget
from decktop.patience.engine import position
from decktop.patience.engine.dealing import dealt
from decktop.patience.engine.turn import Turn
from decktop.patience.loading import Design
from decktop.patience.solver.result import Aim, Result

design_of = lru_cache(maxsize=16)(Design)


class Deal(NamedTuple):
    id: Any
    seed: int
    position: Mapping[str, Any] | None = None


def solve_deal(
    text: Text, budget: Budget, deal: Deal, *, by_cpu: bool = False, aim: Aim | None = None
) -> Sliced[Result]:
    """Checks and compiles the design at once, if it is new here, and returns the search."""
    from decktop.patience.solver.improving import solver_for

    # Not through `Design`, whose warnings are for the process that asked to give.
    rules = design_of(text)._rules
    if deal.position is None:
        board = dealt(rules, deal.seed)
    else:
        board = position.read(rules, deal.position, deal.seed).board
    return solver_for(Turn(board), budget, aim, by_cpu).solved()


def hangs_on_unseen(text: Text, deal: Deal) -> bool:
    """Tells whether a deal has `??` cards, which keep the solver from a verdict."""
    from decktop.patience.solver import chance

    rules = design_of(text)._rules
    return bool(deal.position) and chance.hangs_on_unseen(position.read(rules, deal.position, 1)[0])
