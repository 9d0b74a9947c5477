"""Ways of measuring that several benchmarks share."""

import statistics
import time
from collections.abc import Callable, Mapping
from pathlib import Path

_ROUNDS = 7
_SECONDS = 0.5


def rates(plays: Mapping[str, Callable[[], int]]) -> list[dict[str, float]]:
    """For each round, what each play counts in a CPU second. Taking turns evens out the noise."""
    return [{name: _rate(play) for name, play in plays.items()} for _ in range(_ROUNDS)]


def _rate(play: Callable[[], int]) -> float:
    count, start = 0, time.process_time()
    while (spent := time.process_time() - start) < _SECONDS:
        count += play()
    return count / spent


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def percentile(times: list[float], percent: int) -> float:
    return statistics.quantiles(times, n=100)[percent - 1]


def peak_megabytes(pid: int) -> float:
    """Needs Linux. Unlike getrusage, this does not count the parent's peak."""
    status = Path(f"/proc/{pid}/status").read_text("utf-8")
    return 1024 * int(status.partition("VmHWM:")[2].split()[0]) / 1e6
