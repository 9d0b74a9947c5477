"""The solver by itself: hard games, whole folders of designs, and its start."""

import json
import subprocess
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.solver.games import Sample
from benchmarks.solver.outcomes import (
    Outcome,
    line_lengths,
    median_ms,
    print_head,
    print_row,
    share,
)
from benchmarks.solver.running import in_order, sampled, solved
from decktop import patience
from decktop.patience.batch import Deal
from tests.launch import DECKTOP
from tests.reference import SHARED, sample_designs


def _print_head(seconds: float) -> None:
    titles = "Won", "Lost", "Unknown", "Median ms", "Median line", "Longest line"
    print_head(f"In {seconds:g} s", *titles)


def _print_row(title: str, outcomes: Sequence[Outcome]) -> None:
    verdicts = [outcome.verdict for outcome in outcomes]
    shares = (share(verdicts.count(each), len(verdicts)) for each in ("won", "lost", "unknown"))
    print_row(title, *shares, median_ms(outcomes), *line_lengths(outcomes))


def verdicts(designs: Sequence[Path], seconds: float, sample: Sample, jobs: int) -> None:
    _print_head(seconds)
    every, results = [], in_order(partial(sampled, sample, seconds), designs, jobs)
    for design, outcomes in zip(designs, results, strict=True):
        _print_row(design.stem, outcomes)
        every += outcomes
    if len(designs) > 1:
        _print_row(f"All {len(designs)}", every)


def hard_klondike(seconds: float) -> None:
    _print_head(seconds)
    lines = (SHARED / "faults/klondike-hard.jsonl").read_text("utf-8").splitlines()
    for position in map(json.loads, lines):
        deal = Deal(position["id"], 1, position)
        _print_row(deal.id, solved(patience.catalogue()["klondike"], seconds, [deal]))


def start_up() -> None:
    """With next to no time to search, which an easy deal would not need."""
    times = {}
    for path in sample_designs() or patience.catalogue().values():
        start = time.perf_counter()
        subprocess.run(
            [*DECKTOP, "solve", str(path), "--seconds", "0.01", "--json"],
            capture_output=True,
            check=True,
        )
        times[path.stem] = time.perf_counter() - start
    slowest = max(times, key=times.__getitem__)
    print(
        f"From process start to the end: median {median(times.values()):.2f} s,"
        f" {times[slowest]:.2f} s for {slowest}"
    )
