"""Searches a position within a budget, and has the engine check every win."""

import math
import time
from contextlib import closing

from decktop.core.jobs import Sliced
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.chance import hangs_on_unseen
from decktop.patience.solver.kernel import codes, portfolio
from decktop.patience.solver.learnt import learnt_of, recalled
from decktop.patience.solver.result import Result
from decktop.patience.solver.searches import compiled_for, searching
from decktop.patience.solver.styles import Learnt
from decktop.wasm.machine import PORTABLE_MEMORY_MB

_WORTH_LEARNING = 0.2
"""Seconds. A search with less time than this goes without learning."""
_cpu_time = getattr(time, "thread_time", time.perf_counter)
"""Pyodide has no `thread_time`, and only one thread."""


class Solver:
    """Solves one position. Its clocks run only during its own slices, and not as it learns.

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
        self._compiled = compiled_for(turn.board)
        self._learnt, self._is_preparing = recalled(turn.board.rules), False
        self._turn, self._memory_mb, self._effort = turn, memory_mb, effort
        self._clock = _cpu_time if by_cpu else time.monotonic
        self.seconds_left = seconds
        self.result = Result("unknown", (), 0, 0, 0)
        """Final once `slices` has ended or been closed."""
        self.effort_spent = 0
        self.cannot_know = hangs_on_unseen(turn.board) and turn.status == "playing"

    def slices(self) -> Sliced[None]:
        if self.cannot_know:
            return
        with closing(self._work()) as work:
            while True:
                began, cpu_began = self._clock(), _cpu_time()
                is_over = next(work, True)
                if not self._is_preparing:
                    self.seconds_left -= self._clock() - began
                    cpu_s = self.result.cpu_s + _cpu_time() - cpu_began
                    self.result = self.result._replace(cpu_s=cpu_s)
                if is_over:
                    return
                yield

    def solved(self) -> Sliced[Result]:
        yield from self.slices()
        return self.result

    def _work(self) -> Sliced[None]:
        rules = self._turn.board.rules
        may_learn = not self._learnt and rules.win and self.seconds_left >= _WORTH_LEARNING
        is_opening = may_learn and self._effort > portfolio.OPENING_EFFORT
        effort = portfolio.OPENING_EFFORT if is_opening else self._effort
        outcome, line = yield from self._search(self._learnt, effort)
        if is_opening and outcome == codes.PLAYING and self.seconds_left > 0:
            # The opening is searched again, so the result is as if the design had been known.
            self._is_preparing = True
            learnt = yield from learnt_of(rules)
            yield
            self._is_preparing = False
            outcome, line = yield from self._search(learnt, self._effort)
        if outcome == codes.WON:
            if (end := (yield from replayed(self._turn, line))).status != "won":
                raise AssertionError("the solver's line does not win in the engine")
            self._keep(line, end)
        elif outcome == codes.LOST and "lost" in claims_for(rules):
            self.result = self.result._replace(verdict="lost")

    def _keep(self, line: list[str], end: Turn) -> None:
        """Makes a line that the engine has replayed the result's."""
        verdict = "won" if end.status == "won" else self.result.verdict
        self.result = self.result._replace(verdict=verdict, moves=tuple(line))

    def _search(self, learnt: Learnt | None, effort: float) -> Sliced[tuple[int, list[str]]]:
        board, outcome = self._turn.board, codes.PLAYING
        with searching(self._compiled, self._memory_mb) as search:
            search.begin(board, learnt=learnt)
            progress = search.progress
            while outcome == codes.PLAYING:
                yield
                left = effort - progress.effort
                if (self.seconds_left <= 0 or left <= 0) and not progress.has_won:
                    break
                outcome = search.run_slice(portfolio.carry_on, left if left > 0 else math.inf)
                progress = search.progress
                self.effort_spent = progress.effort
                self.result = self.result._replace(states=progress.states, tried=progress.tried)
            return outcome, search.line() if outcome == codes.WON else []


def solve(
    turn: Turn,
    seconds: float = math.inf,
    memory_mb: int = PORTABLE_MEMORY_MB,
    effort: float = math.inf,
    *,
    by_cpu: bool = False,
) -> Sliced[Result]:
    """Solves a position. A budget of `effort`, unlike one of time, gives one result everywhere."""
    return (yield from Solver(turn, seconds, memory_mb, effort, by_cpu=by_cpu).solved())


def replayed(turn: Turn, line: list[str]) -> Sliced[Turn]:
    yield
    if (end := (yield from turn.after_line(line))) is None:
        raise AssertionError(f"the engine refuses a move of the solver's line: {' '.join(line)}")
    return end
