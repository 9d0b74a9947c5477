"""How sure a share is, when it is measured on a sample."""

import math
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    """A range of shares, each from 0 to 1, or of their differences."""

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


def paired_difference(ahead: int, behind: int, pairs: int) -> Interval:
    """Gives Tango's 95% score interval for one player's share of wins less another's.

    Both played the same deals. Only the first won `ahead` of them, and only the second `behind`.
    """
    if min(ahead, behind) < 0 or pairs < max(1, ahead + behind):
        raise ValueError(f"{ahead} ahead and {behind} behind cannot come of {pairs} pairs")
    return Interval(-_greatest_lead(behind, ahead, pairs), _greatest_lead(ahead, behind, pairs))


def _greatest_lead(ahead: int, behind: int, pairs: int) -> float:
    """Finds by halving the greatest difference that the score test does not reject."""
    low, high = (ahead - behind) / pairs, 1.0
    for _ in range(60):
        lead = (low + high) / 2
        # The likeliest chance of being behind, given this lead, is the root of a quadratic.
        linear = (2 * pairs - ahead + behind) * lead - ahead - behind
        square = max(0, linear**2 + 8 * pairs * behind * lead * (1 - lead))
        chance = (math.sqrt(square) - linear) / (4 * pairs)
        variance = pairs * (2 * chance + lead * (1 - lead))
        is_rejected = (ahead - behind - pairs * lead) ** 2 > _Z**2 * variance
        low, high = (low, lead) if is_rejected else (lead, high)
    return high
