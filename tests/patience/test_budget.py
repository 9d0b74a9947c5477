"""How `seconds` and `effort` bound a search."""

import itertools
import math
import time

import pytest

from decktop import patience
from decktop.patience.budget import budget_of


@pytest.mark.parametrize(
    ("seconds", "effort", "expected"),
    [(None, None, (10, 64, math.inf)), (None, 1e6, (math.inf, 64, 10**6)), (2, 5, (2, 64, 5))],
)
def test_only_an_effort_alone_lifts_the_time_limit(seconds, effort, expected):
    assert budget_of(seconds, 64, effort) == expected


@pytest.mark.parametrize(
    "effort", [0, -1, 1.5, math.nan, math.inf, 10**400, "9", True], ids=lambda e: str(e)[:5]
)
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(ValueError, match="effort must be a whole number"):
        patience.solve(patience.load("golf").deal(), effort=effort)


def test_an_effort_ignores_the_clock_unless_seconds_are_given_too(monkeypatch):
    game = patience.load("freecell").deal(1)
    at_leisure = patience.solve(game, effort=10**7)
    assert (at_leisure.verdict, patience.solve(game, 600, effort=1).verdict) == ("won", "unknown")
    monkeypatch.setattr(time, "monotonic", itertools.count(step=1000).__next__)
    assert patience.solve(game, effort=10**7)[:4] == at_leisure[:4]
    assert patience.solve(game, 600, effort=10**7).verdict == "unknown"
