"""A playtest: the first deals of a design, each solved briefly, and what they add up to."""

from decktop.patience.playtest.findings import report
from decktop.patience.playtest.trials import (
    DEALS,
    EFFORT,
    THOROUGH_EFFORT,
    Trial,
    has_goal,
    opening,
    try_deal,
)

__all__ = [
    "DEALS",
    "EFFORT",
    "THOROUGH_EFFORT",
    "Trial",
    "has_goal",
    "opening",
    "report",
    "try_deal",
]
