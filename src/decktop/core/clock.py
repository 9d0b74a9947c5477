"""A stopwatch in table time, for a game's state to hold."""

from typing import NamedTuple


class Stopwatch(NamedTuple):
    spent_ms: int = 0
    since_ms: int | None = None
    """When it was last started; None while it is stopped."""

    def started(self, now_ms: int) -> "Stopwatch":
        return self if self.since_ms is not None else Stopwatch(self.spent_ms, now_ms)

    def stopped(self, now_ms: int) -> "Stopwatch":
        return self if self.since_ms is None else Stopwatch(self.spent_ms + now_ms - self.since_ms)
