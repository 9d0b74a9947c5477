"""Runs a function once for every way that its tests of unknown values can go."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import z3

Term = Any

EFFORT = 250_000
"""z3's `rlimit` for one goal. It counts work, so a slow machine gets the same verdict."""
_PRUNING_EFFORT = 20_000
_MODEL_ROUNDS = 12
"""On a false goal z3 tries ever larger models, which takes far longer than its count suggests."""


class PathEnded(Exception):
    """There is nothing more to show on this path."""


@dataclass(frozen=True)
class Goal:
    claims: tuple[int, ...]
    text: str
    is_shared: bool
    """Other proofs assume it."""
    is_proved: bool


class Explorer:
    def __init__(self, given: Iterable[Term] = (), about: int | None = None) -> None:
        """Assumes what is given. With `about`, the goals of other claims are passed over."""
        self._about = about
        self._prover, self._pruner = z3.Solver(), z3.Solver()
        self._prover.set("rlimit", EFFORT, "mbqi.max_iterations", _MODEL_ROUNDS)
        self._pruner.set(rlimit=_PRUNING_EFFORT, mbqi=False)
        self._given = {each.get_id(): each for each in given}
        for each in self._given.values():
            self.assume(each)
        self._goals: list[Goal] = []
        self._untried: list[list[bool]] = []
        self._plan: list[bool] = []
        self._taken: list[bool] = []

    def explore(self, run: Callable[[], None]) -> Iterator[Goal]:
        self._untried = [[]]
        while self._untried:
            self._follow(self._untried.pop(), run)
            yield from self._goals

    def _follow(self, plan: list[bool], run: Callable[[], None]) -> None:
        self._plan, self._taken, self._goals = plan, [], []
        _running.append(self)
        self._prover.push()
        self._pruner.push()
        try:
            run()
        except PathEnded:
            pass
        except Exception as error:
            self.require(f"nothing raises {error!r}", z3.BoolVal(False))
        finally:
            self._prover.pop()
            self._pruner.pop()
            _running.pop()

    def assume(self, fact: Term) -> None:
        self._prover.add(fact)
        self._pruner.add(fact)

    def decide(self, condition: Term) -> bool:
        """Takes one side of a branch, and saves the other for later unless it is impossible."""
        if self._is_replaying():
            choice = self._plan[len(self._taken)]
        else:
            sides = {False: z3.Not(condition), True: condition}
            possible = [side for side, fact in sides.items() if not _refutes(self._pruner, fact)]
            if not possible:
                raise PathEnded
            choice = possible.pop()
            self._untried += [[*self._taken, other] for other in possible]
        self._taken.append(choice)
        self.assume(condition if choice else z3.Not(condition))
        return choice

    def prove(self, claims: tuple[int, ...], text: str, fact: Term, is_shared: bool) -> None:
        if self._is_replaying():
            return  # The path that this one branches from has been here.
        if self._about is not None and claims and self._about not in claims:
            return
        is_proved = fact.get_id() in self._given or _refutes(self._prover, z3.Not(fact))
        self._goals.append(Goal(claims, text, is_shared, is_proved))

    def require(self, text: str, fact: Term) -> None:
        """Proves something that every claim needs, such as that the code does not raise."""
        self.prove((), text, fact, is_shared=True)

    def _is_replaying(self) -> bool:
        return len(self._taken) < len(self._plan)


def _refutes(solver: Any, formula: Term) -> bool:
    solver.push()
    solver.add(formula)
    verdict = solver.check()
    solver.pop()
    return bool(verdict == z3.unsat)


_running: list[Explorer] = []


def current() -> Explorer:
    return _running[-1]
