import math
import re
from pathlib import Path

import pytest

from decktop.core.intervals import paired_difference, wilson, winnability

Z = 1.959963984540054


@pytest.mark.parametrize(("successes", "trials"), [(81, 263), (1, 29), (199, 200), (5, 10)])
def test_each_end_is_where_the_score_test_just_rejects(successes, trials):
    scores = [
        (successes - trials * share) / (trials * share * (1 - share)) ** 0.5
        for share in wilson(successes, trials)
    ]
    assert scores == pytest.approx([Z, -Z])


def test_none_all_and_no_sample():
    assert wilson(0, 200) == (0, pytest.approx(Z**2 / (200 + Z**2)))
    assert wilson(200, 200) == (pytest.approx(200 / (200 + Z**2)), 1)
    assert wilson(0, 0) == (0, 1)
    with pytest.raises(ValueError, match="3 successes cannot come of 2 trials"):
        wilson(3, 2)


def test_undecided_deals_widen_it_both_ways():
    assert winnability(150, 50, 0) == wilson(150, 200)
    assert winnability(150, 30, 20) == (wilson(150, 200).low, wilson(170, 200).high)
    assert winnability(0, 0, 200) == (0, 1)


@pytest.mark.parametrize(
    ("counts", "ends"),
    [((6, 16, 161), (-0.1240, -0.0054)), ((3, 0, 3), (-0.1230, 1)), ((0, 3, 3), (-1, 0.1230))],
)
def test_a_paired_difference_has_tangos_published_interval(counts, ends):
    """As in Fagerland, Lydersen and Laake's R package contingencytables, first for `cavo_2012`."""
    assert paired_difference(*counts) == pytest.approx(ends, abs=5e-5)


def test_players_who_never_differ_may_still_differ_a_little():
    reach = wilson(0, 200).high
    assert paired_difference(0, 0, 200) == pytest.approx((-reach, reach))
    with pytest.raises(ValueError, match="2 ahead and 2 behind cannot come of 3 pairs"):
        paired_difference(2, 2, 3)


def test_the_manuals_examples():
    page = (Path(__file__).resolve().parents[2] / "docs/designing/playtest.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \| (\d+) \| (\d+) \| (\d+)% to (\d+)% \|$", page, re.MULTILINE)
    assert rows
    for *counts, low, high in (map(int, row) for row in rows):
        found = winnability(*counts)
        assert (math.floor(100 * found.low), math.ceil(100 * found.high)) == (low, high)
