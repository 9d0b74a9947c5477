"""Runs our solver, and spreads games over processes."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from benchmarks.solver.games import Sample
from benchmarks.solver.outcomes import Outcome
from decktop.core.jobs import complete
from decktop.patience.batch import Deal, solve_deal
from decktop.patience.budget import Budget
from decktop.patience.loading import read
from decktop.patience.solver.result import MEMORY_MB

T = TypeVar("T")
R = TypeVar("R")


def solved(design: Path, seconds: float, deals: Iterable[Deal]) -> list[Outcome]:
    """Its seconds are of CPU time, as the other solvers' are."""
    text, budget = read(design), Budget(seconds, MEMORY_MB)
    results = (complete(solve_deal(text, budget, deal, by_cpu=True)) for deal in deals)
    return [Outcome(each.verdict, each.cpu_s, each.tried, len(each.moves)) for each in results]


def sampled(sample: Sample, seconds: float, design: Path) -> list[Outcome]:
    return solved(design, seconds, sample.deals(design))


def in_order(job: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    if jobs == 1:
        yield from map(job, items)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(job, items)
