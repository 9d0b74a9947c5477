"""Searches a position within a budget, and has the engine check every win."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.compiled import SOLVING, Compiled, Purpose, Search
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.result import MEMORY_MB, Result, Verdict
from decktop.patience.solver.traits import Traits, traits_of
from decktop.wasm.machine import Machine
from decktop.wasm.program import current_machine

_SLICE_SECONDS = 0.005
_FIRST_SLICE = 2**12
_SMALL_SEARCH = 2**22
"""Effort. The memory of a larger one is given back."""
_COMPILING = threading.Lock()
"""A Dask worker solves in threads. They must share one engine, and take turns at `ast.parse`."""


@lru_cache(maxsize=32)
def _compiled(
    rules: Rules, traits: Traits, purpose: Purpose, _: Machine
) -> tuple[Compiled, dict[int, Search]]:
    """With at most one idle search, under its size of memory."""
    return Compiled(rules, traits, *purpose), {}


def _shared(board: Board, purpose: Purpose) -> tuple[Compiled, dict[int, Search]]:
    with _COMPILING:
        return _compiled(board.rules, traits_of(board), purpose, current_machine())


def compiled_for(board: Board, purpose: Purpose = SOLVING) -> Compiled:
    return _shared(board, purpose)[0]


@contextmanager
def searching(
    board: Board, memory_mb: int = MEMORY_MB, purpose: Purpose = SOLVING
) -> Iterator[Search]:
    compiled, idle = _shared(board, purpose)
    search = idle.pop(memory_mb, None) or Search(compiled, memory_mb * 2**20)
    yield search
    if search.effort < _SMALL_SEARCH:
        idle.clear()
        idle[memory_mb] = search


def solve(
    turn: Turn,
    seconds: float = math.inf,
    memory_mb: int = MEMORY_MB,
    is_cancelled: Callable[[], bool] = lambda: False,
    effort: float = math.inf,
) -> Result:
    """A budget of `effort`, unlike one of time, gives the same result on every machine."""
    compiled_for(turn.board)
    started, deadline = time.thread_time(), time.monotonic() + seconds
    with searching(turn.board, memory_mb) as search:
        search.begin(turn.board)
        outcome, size = codes.PLAYING, _FIRST_SLICE
        while outcome == codes.PLAYING and not is_cancelled():
            before, left = time.monotonic(), effort - search.effort if effort < math.inf else effort
            if (before >= deadline or left <= 0) and not search.has_won:
                break
            outcome = search.carry_on(int(min(size, left)) if left > 0 else size)
            took = max(time.monotonic() - before, 1e-6)
            size = max(1, int(size * min(4, _SLICE_SECONDS / took)))
        line = search.line() if outcome == codes.WON else []
        states, tried = search.states, search.tried
    is_lost = outcome == codes.LOST and "lost" in claims_for(turn.board.rules)
    verdict: Verdict = "lost" if is_lost else "unknown"
    if outcome == codes.WON and (checked := _replayed(turn, line, is_cancelled)) is not None:
        return Result("won", checked, states, tried, time.thread_time() - started)
    return Result(verdict, (), states, tried, time.thread_time() - started)


def _replayed(
    turn: Turn, line: list[str], is_cancelled: Callable[[], bool]
) -> tuple[str, ...] | None:
    for text in line:
        if is_cancelled():
            return None
        if (move := turn.find(text)) is None:
            raise AssertionError(f"the solver played {text}, which the engine refuses")
        turn = turn.after(move)
    if turn.status != "won":
        raise AssertionError("the solver's line does not win in the engine")
    return tuple(line)
