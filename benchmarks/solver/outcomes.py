"""What a solver made of a deal, and the figures of many such."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple


class Outcome(NamedTuple):
    verdict: str
    cpu_s: float
    tried: int = 0
    length: int = 0

    @property
    def is_decided(self) -> bool:
        return self.verdict != "unknown"


def decided(outcomes: Sequence[Outcome]) -> int:
    return sum(outcome.is_decided for outcome in outcomes)


def share(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({count / total:.1%})"


def median_ms(outcomes: Sequence[Outcome]) -> str:
    ms = 1000 * median(outcome.cpu_s for outcome in outcomes)
    return f"{ms:,.0f}" if ms >= 100 else f"{ms:.1f}" if ms >= 1 else f"{ms:.2f}"


def line_lengths(outcomes: Sequence[Outcome]) -> tuple[str, str]:
    """Gives the moves in the median win and in the longest."""
    lengths = [outcome.length for outcome in outcomes if outcome.verdict == "won"]
    return (f"{median(lengths):,.0f}", f"{max(lengths):,}") if lengths else ("-", "-")


def contradictions(ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> str:
    pairs = enumerate(zip(ours, theirs, strict=True))
    found = [str(n) for n, (a, b) in pairs if {a.verdict, b.verdict} == {"won", "lost"}]
    return f"**deals {', '.join(found)}**" if found else "none"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print_row(*titles)
    print("|---|" + "--:|" * (len(titles) - 1), flush=True)
