"""Searches a position within a budget, and has the engine check every win."""

import atexit
import math
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache

from decktop.core.jobs import Sliced
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.compiled import SOLVING, Compiled, Purpose, Search
from decktop.patience.solver.kernel import codes, portfolio
from decktop.patience.solver.result import Result
from decktop.patience.solver.traits import Traits, traits_of
from decktop.wasm.machine import PORTABLE_MEMORY_MB, Machine
from decktop.wasm.program import current_machine

_SMALL_SEARCH = 2**22
"""Effort. The memory of a larger one is given back."""
_cpu_time = getattr(time, "thread_time", time.perf_counter)
"""Pyodide has no `thread_time`, and only one thread."""
_idle: dict[tuple[Compiled, int], Search] = {}
"""At most one search, under its size of memory. It is the last that was lent."""


@lru_cache(maxsize=32)
def _compiled(rules: Rules, traits: Traits, purpose: Purpose, _: Machine) -> Compiled:
    return Compiled(rules, traits, purpose)


# While the machine can still free what it made.
atexit.register(_compiled.cache_clear)
atexit.register(_idle.clear)


def compiled_for(board: Board, purpose: Purpose = SOLVING) -> Compiled:
    return _compiled(board.rules, traits_of(board), purpose, current_machine())


@contextmanager
def searching(
    board: Board, memory_mb: int = PORTABLE_MEMORY_MB, purpose: Purpose = SOLVING
) -> Iterator[Search]:
    """Lends a search until the block ends. Never nest two, as a machine may have one memory."""
    compiled = compiled_for(board, purpose)
    kept = _idle.pop((compiled, memory_mb), None)
    _idle.clear()
    yield (search := kept or Search(compiled, memory_mb * 2**20))
    if search.effort < _SMALL_SEARCH:
        _idle.clear()
        _idle[compiled, memory_mb] = search


class Solver:
    """Solves one position. Its clocks run only during its own slices.

    With `by_cpu`, `seconds` are of CPU time, so a busy machine does not shorten the search.
    """

    def __init__(
        self,
        turn: Turn,
        seconds: float,
        memory_mb: int,
        effort: float = math.inf,
        *,
        by_cpu: bool = False,
    ) -> None:
        compiled_for(turn.board)
        self._turn, self._memory_mb, self._effort = turn, memory_mb, effort
        self._clock = _cpu_time if by_cpu else time.monotonic
        self.seconds_left = seconds
        self.result = Result("unknown", (), 0, 0, 0)
        """Final once `slices` has ended or been closed."""

    def slices(self) -> Sliced[None]:
        with closing(self._work()) as work:
            while True:
                began, cpu_began = self._clock(), _cpu_time()
                is_over = next(work, True)
                self.seconds_left -= self._clock() - began
                cpu_s = self.result.cpu_s + _cpu_time() - cpu_began
                self.result = self.result._replace(cpu_s=cpu_s)
                if is_over:
                    return
                yield

    def _work(self) -> Sliced[None]:
        board, outcome = self._turn.board, codes.PLAYING
        with searching(board, self._memory_mb) as search:
            search.begin(board)
            try:
                while outcome == codes.PLAYING:
                    yield
                    left = self._effort - search.effort
                    if (self.seconds_left <= 0 or left <= 0) and not search.has_won:
                        break
                    outcome = search.run_slice(portfolio.carry_on, left if left > 0 else math.inf)
            finally:
                self.result = self.result._replace(states=search.states, tried=search.tried)
            line = search.line() if outcome == codes.WON else []
        if outcome == codes.WON:
            yield from _replay(self._turn, line)
            self.result = self.result._replace(verdict="won", moves=tuple(line))
        elif outcome == codes.LOST and "lost" in claims_for(board.rules):
            self.result = self.result._replace(verdict="lost")


def solve(
    turn: Turn,
    seconds: float = math.inf,
    memory_mb: int = PORTABLE_MEMORY_MB,
    effort: float = math.inf,
    *,
    by_cpu: bool = False,
) -> Sliced[Result]:
    """Solves a position. A budget of `effort`, unlike one of time, gives one result everywhere."""
    solver = Solver(turn, seconds, memory_mb, effort, by_cpu=by_cpu)
    yield from solver.slices()
    return solver.result


def _replay(turn: Turn, line: list[str]) -> Sliced[None]:
    yield
    if (end := (yield from turn.after_line(line))) is None:
        raise AssertionError(f"the engine refuses a move of the solver's line: {' '.join(line)}")
    if end.status != "won":
        raise AssertionError("the solver's line does not win in the engine")
