"""What a survey's rows come to, gathered in one pass and in little memory."""

import heapq
import math
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from decktop.core.intervals import Interval, winnability
from decktop.lab.display.tables import range_in_words
from decktop.lab.survey.rows import Row

_LISTED = 10
_STEPS_A_DECADE = 40
_LEAST_SECONDS = 1e-5


class Tally(NamedTuple):
    won: int
    lost: int
    unknown: int

    @property
    def deals(self) -> int:
        return sum(self)

    @property
    def interval(self) -> Interval:
        return winnability(*self)


class Findings:
    def __init__(self, design: str, rows: Iterable[Row]) -> None:
        self.design, self.cpu_s = design, 0.0
        self.course: list[Tally] = []
        """After ever more deals, and last after all."""
        self.times = {"won": Counter[float](), "lost": Counter[float]()}
        """Deals by their seconds, rounded up."""
        self.undecided: list[int] = []
        """The first few."""
        counts, hardest, mark = Counter[str](), list[tuple[int, Row]](), 1.0
        for number, row in enumerate(rows, 1):
            counts[row.verdict] += 1
            self.cpu_s += row.cpu_s
            if row.verdict != "unknown":
                self.times[row.verdict][_rounded_up(row.cpu_s)] += 1
                keep = heapq.heappush if len(hardest) < _LISTED else heapq.heappushpop
                keep(hardest, (row.positions, row))
            elif len(self.undecided) < _LISTED:
                self.undecided.append(row.deal)
            if number >= mark:
                self.course.append(_tally(counts))
                mark = number * 1.01
        self.tally = _tally(counts)
        self.course.append(self.tally)
        self.hardest = [row for _, row in sorted(hardest, reverse=True)]
        """The decided deals that took the most positions, which depends on no machine."""

    def summary(self) -> dict[str, Any]:
        shown = ("deal", "verdict", "positions", "cpu_s")
        return {
            "design": self.design,
            "deals": self.tally.deals,
            **self.tally._asdict(),
            "interval": list(self.tally.interval),
            "cpu_s": round(self.cpu_s, 3),
            "hardest": [{key: getattr(row, key) for key in shown} for row in self.hardest],
            "undecided": self.undecided,
        }

    def range_in_words(self) -> str:
        return range_in_words(self.tally.interval)

    def counts_in_words(self) -> str:
        counts = ", ".join(
            f"{count:,} {verdict}" for verdict, count in self.tally._asdict().items()
        )
        return f"Deals 1 to {self.tally.deals:,}: {counts}"


def _tally(counts: Counter[str]) -> Tally:
    return Tally(*(counts[verdict] for verdict in Tally._fields))


def _rounded_up(seconds: float) -> float:
    step = math.ceil(_STEPS_A_DECADE * math.log10(max(seconds, _LEAST_SECONDS)))
    return math.pow(10, step / _STEPS_A_DECADE)
