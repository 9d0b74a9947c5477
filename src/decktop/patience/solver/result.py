"""What a search comes to. Light, so that importing it compiles nothing."""

from typing import Literal, NamedTuple

MEMORY_MB = 1024
LEAST_MEMORY_MB, MOST_MEMORY_MB = 8, 4000

CANNOT_KNOW = "the solver cannot know, since some cards are unseen"

Verdict = Literal["won", "lost", "unknown"]
Aim = Literal["shortest", "best score"]


class Result(NamedTuple):
    verdict: Verdict
    """`lost` follows a complete search; out of time or memory is `unknown`, as is a `??` card."""
    moves: tuple[str, ...]
    """The moves of a win, which the engine has replayed. Otherwise there are none, unless they
    are the way to a best score."""
    states: int
    """Positions that were new to a search."""
    tried: int
    """Moves played, repeats included."""
    cpu_s: float
    """All that it took, once the design was compiled."""
    is_best: bool = False
    """Whether the moves are proved to be the shortest or the best-scoring, if that was asked."""
    score: int | None = None
    """The score after the moves, if the best was asked for."""
