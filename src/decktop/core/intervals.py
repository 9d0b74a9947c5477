"""How sure a share is, when it is measured on a sample."""

import math
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    """A range of shares, each from 0 to 1."""

    low: float
    high: float


def wilson(successes: int, trials: int) -> Interval:
    """Gives Wilson's 95% score interval, which holds up at shares near 0 and 1."""
    if not 0 <= successes <= trials:
        raise ValueError(f"{successes} successes cannot come of {trials} trials")
    failures, weight = trials - successes, trials + _Z**2
    centre = (successes + _Z**2 / 2) / weight
    reach = _Z * math.sqrt(successes * failures / max(trials, 1) + _Z**2 / 4) / weight
    return Interval(centre - reach if successes else 0.0, centre + reach if failures else 1.0)


def winnability(won: int, lost: int, undecided: int) -> Interval:
    """Bounds the winnable share, with undecided deals as lost and then as won (Blake and Gent)."""
    deals = won + lost + undecided
    return Interval(wilson(won, deals).low, wilson(won + undecided, deals).high)
