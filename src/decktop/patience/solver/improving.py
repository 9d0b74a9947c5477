"""Goes on from the plain search to the shortest win, or to the best score."""

import math

from decktop.core.jobs import Sliced, complete
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.scoring import reads
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.bindings.aiming import score_sign
from decktop.patience.solver.compiled import Purpose, Search
from decktop.patience.solver.kernel import codes, improving
from decktop.patience.solver.result import Aim
from decktop.patience.solver.score_bounds import range_of, slope
from decktop.patience.solver.searches import compiled_for, searching
from decktop.patience.solver.solving import Solver, replayed

_PLAIN_SHARE = 7 / 8
"""The most of a budget that goes to finding a win, where a score is wanted even without one."""
_MOST_ADDED = 1000
"""How many more moves a line may have than the plain search's. Some scores rise without end."""
_NO_CEILING = 4 * codes.MOST_GAIN
_COUNTERS = "moves", "recycles"
_EXPORTS = improving.begin_improving, improving.improve, improving.log_best, improving.best_gain
_Budget = tuple[float, int, float]
"""Seconds, MiB and effort."""


def solver_for(turn: Turn, budget: _Budget, aim: Aim | None, by_cpu: bool = False) -> Solver:
    return _Improver(turn, budget, aim, by_cpu) if aim else Solver(turn, *budget, by_cpu=by_cpu)


class _Improver(Solver):
    """Solves a position, and spends the rest of the budget on bettering the line."""

    def __init__(self, turn: Turn, budget: _Budget, aim: Aim, by_cpu: bool) -> None:
        super().__init__(turn, *budget, by_cpu=by_cpu)
        self._wants_score, self._rules = aim == "best score", turn.board.rules
        if self._wants_score:
            self.result = self.result._replace(score=turn.score)

    def _work(self) -> Sliced[None]:
        yield from self._solve_plainly()
        if self.result.verdict != "won" and not self._wants_score:
            return
        if self._turn.status != "playing" or self._is_at_the_ceiling():
            self.result = self.result._replace(is_best=True)
        elif self.seconds_left > 0 and self.effort_spent < self._effort:
            yield from self._improve()

    def _solve_plainly(self) -> Sliced[None]:
        if not self._wants_score:
            yield from super()._work()
        elif not self._rules.win:
            self.result = self.result._replace(verdict="lost")
        else:
            effort, kept = self._effort, self.seconds_left * (1 - _PLAIN_SHARE)
            kept = kept if kept < math.inf else 0
            self._effort, self.seconds_left = effort * _PLAIN_SHARE, self.seconds_left - kept
            yield from super()._work()
            self._effort, self.seconds_left = effort, self.seconds_left + kept

    def _keep(self, line: list[str], end: Turn) -> None:
        super()._keep(line, end)
        self.result = self.result._replace(score=end.score if self._wants_score else None)

    @property
    def _gain(self) -> int:
        """The worth of the result's line, as `kernel.tally` has it."""
        score = self.result.score
        return -len(self.result.moves) if score is None else score_sign(self._rules) * score

    def _is_at_the_ceiling(self) -> bool:
        return self.result.verdict != "unknown" and self._gain >= self._ceiling()[0]

    def _ceiling(self) -> tuple[int, int]:
        return _score_ceiling(self._turn.board) if self._wants_score else (0, 1)

    def _improve(self) -> Sliced[None]:
        board, before = self._turn.board, self.result
        if abs(self._gain) > codes.MOST_GAIN or abs(self._turn.score or 0) > codes.MOST_GAIN:
            return
        yield
        self._is_preparing = True
        compiled = compiled_for(board, _purpose(self._rules, self._wants_score))
        yield
        self._is_preparing = False
        with searching(compiled, self._memory_mb) as search:
            search.begin_improving(board, self._settings(), self._tally())
            effort, outcome = self._effort - self.effort_spent, codes.PLAYING
            try:
                while outcome == codes.PLAYING and self.seconds_left > 0 and search.effort < effort:
                    outcome = search.run_slice(improving.improve, effort - search.effort)
                    progress = search.progress
                    self.result = self.result._replace(
                        states=before.states + progress.states, tried=before.tried + progress.tried
                    )
                    yield
            except GeneratorExit:  # a search that is cancelled still gives its best line
                self._finish(search, outcome)
                raise
            self._finish(search, outcome)

    def _settings(self) -> tuple[int, ...]:
        """Lists what `kernel.improving` begins with."""
        verdict, longest = self.result.verdict, len(self.result.moves) + _MOST_ADDED
        return self._gain, verdict == "won", verdict == "lost", *self._ceiling(), longest

    def _tally(self) -> tuple[int, ...]:
        board, gain = self._turn.board, score_sign(self._rules) * (self._turn.score or 0)
        if not self._wants_score:
            return 0, 0, 0
        return gain, board.moves, 0, sum(board.recycles.values()), board.undos, board.bonus

    def _finish(self, search: Search, outcome: int) -> None:
        if line := search.logged(improving.log_best):
            self._keep(line, complete(replayed(self._turn, line)))
        has_won = self.result.verdict == "won"
        gain = search.sandbox.call(improving.best_gain)
        if self._gain != gain or has_won != search.progress.has_won:
            raise AssertionError("the solver's line does not end in the engine as it should")
        if outcome == codes.LOST and "lost" in claims_for(self._rules):
            self.result = self.result._replace(verdict="won" if has_won else "lost", is_best=True)


def _purpose(rules: Rules, wants_score: bool) -> Purpose:
    """Chooses the reductions that keep a line's length or its score, and not only its win."""
    reductions = {"symmetry", "sinks", "dead ends"}
    score = rules.score if wants_score else None
    if not (score and (rules.keeps_bonus or any(reads(score.tree, c) for c in _COUNTERS))):
        reductions.add("talon")
    aim = codes.BEST_SCORE if wants_score else codes.SHORTEST
    return Purpose(frozenset(reductions), _EXPORTS, aim=aim)


def _score_ceiling(board: Board) -> tuple[int, int]:
    """Returns a gain that no line passes, and how much each of a line's moves takes off it."""
    rules, sign = board.rules, score_sign(board.rules)
    assert rules.score
    per_move = slope(rules.score.tree, "moves")
    if rules.keeps_bonus or per_move is None or sign * per_move > 0:
        return _NO_CEILING, 0
    ceiling = max(sign * bound for bound in range_of(rules.score.tree, board))
    return (ceiling, -sign * per_move) if ceiling < codes.MOST_GAIN else (_NO_CEILING, 0)
