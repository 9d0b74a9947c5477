"""Clocks: the host's, and a stopwatch for games."""

import time
from collections.abc import Callable
from typing import NamedTuple

Clock = Callable[[], int]
"""Gives milliseconds that only go forward."""


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class Stopwatch(NamedTuple):
    spent_ms: int = 0
    since_ms: int | None = None
    """When it was last started; None while it is stopped."""

    def started(self, now_ms: int) -> "Stopwatch":
        return self if self.since_ms is not None else Stopwatch(self.spent_ms, now_ms)

    def stopped(self, now_ms: int) -> "Stopwatch":
        return self if self.since_ms is None else Stopwatch(self.spent_ms + now_ms - self.since_ms)
