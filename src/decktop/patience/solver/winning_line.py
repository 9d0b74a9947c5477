"""Keeps hints on one winning line, where nothing is left to chance.

Searching afresh at each move finds a different line each time, and dithers between them. So the
line is taken from the oldest of a few earlier positions whose line leads here.
"""

from collections.abc import Sequence
from functools import lru_cache

from decktop.core.jobs import Sliced
from decktop.patience.engine.board import Board
from decktop.patience.engine.sight import REMEMBERED, Sight
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.searches import compiled_for, searching

_EFFORT = 500_000
"""Half of this where there are twins, whose moves cost more."""
_WIDER = 6
"""Times the width of the solver's first pass, for a line with fewer idle moves."""
_STRIDES = (512, 64, 8, 1)


def planned_move(now: Sight, past: Sequence[Sight]) -> Sliced[str | None]:
    """Finds the next move of a win. Every card must be known, and no shuffle be to come."""
    sights = (*past, now)
    for index in dict.fromkeys(len(past) - len(past) % stride for stride in _STRIDES):
        sight, board = sights[index], sights[index].board
        if board.shuffles == now.board.shuffles:
            kept = _kept_plans((board.rules, sight.whole, tuple(board.piles)))
            if not kept:
                kept.append((yield from _plan(board)))
            if now.whole in kept[0]:
                return kept[0][now.whole]
    return None


@lru_cache(maxsize=32)
def _kept_plans(start: object) -> list[dict[bytes, str]]:
    """Returns the list that keeps a position's plan. It is empty until one has been finished."""
    return []


def _plan(board: Board) -> Sliced[dict[bytes, str]]:
    """Finds the move for each position on the way to a win."""
    turn, plan = Turn(board.copy()), {}
    turn.board.seed = 0
    with searching(compiled_for(turn.board)) as search:
        style = search.compiled.style
        search.begin(turn.board, style._replace(width=_WIDER * style.width))
        effort = _EFFORT >> search.compiled.traits.has_twins
        outcome = yield from search.carry_on(effort)
        if outcome == codes.PLAYING and search.progress.has_won:
            outcome = yield from search.carry_on(effort)
        line = search.line() if outcome == codes.WON else []
    for text in line[:REMEMBERED]:
        plan[Sight(turn.board).whole] = text
        move = turn.find(text)
        assert move
        turn = turn.after(move)
        yield
    return plan
