"""What a search may spend and what it aims at, as the library and the commands take it."""

import math
from numbers import Real
from typing import NamedTuple

from decktop.core.errors import InputError, quoted
from decktop.patience.design.rules import Rules
from decktop.patience.solver.result import LEAST_MEMORY_MB, MOST_MEMORY_MB, Aim

SECONDS = 10
MOST_EFFORT = 10**15


class Budget(NamedTuple):
    """A search ends at the first of these that it reaches. Infinity is no limit."""

    seconds: float
    memory: int
    effort: float = math.inf


def budget_of(seconds: float | None, memory: int, effort: int | None) -> Budget:
    """Raises `InputError`. An effort alone has no time limit, so that its result repeats."""
    if seconds is None:
        seconds = SECONDS if effort is None else math.inf
    if not seconds > 0:
        raise InputError(f"seconds must be above 0, not {seconds}")
    if not LEAST_MEMORY_MB <= memory <= MOST_MEMORY_MB:
        raise InputError(f"memory must be {LEAST_MEMORY_MB} to {MOST_MEMORY_MB} MiB, not {memory}")
    if effort is not None and not _is_effort(effort):
        raise InputError(f"effort must be a whole number, 1 to {MOST_EFFORT:,}, not {effort!r}")
    return Budget(float(seconds), int(memory), math.inf if effort is None else int(effort))


def aim_of(rules: Rules, shortest: bool, best_score: bool) -> Aim | None:
    """Raises `InputError`. Without an aim, any win will do."""
    if shortest and best_score:
        raise InputError("ask for the shortest win or the best score, not both")
    if best_score and not rules.score:
        raise InputError(f"{quoted(rules.file.name)} has no `scoring`, so it has no best score")
    return "shortest" if shortest else "best score" if best_score else None


def _is_effort(value: object) -> bool:
    if not isinstance(value, Real) or isinstance(value, bool):
        return False
    return not value < 1 and value <= MOST_EFFORT and value % 1 == 0
