"""How much better good play does than aimless play, on the same deals."""

from collections.abc import Sequence
from typing import Literal

from decktop.core.intervals import Interval, paired_difference, wilson
from decktop.core.playable import Json
from decktop.patience.playtest.trials import Trial

Kind = Literal["skill", "mixed", "luck", "unclear"]

_NO_EDGE = 0.05
"""A lead that is surely smaller than this share of the deals does not count as one."""
_FEWEST_WINS = 5
"""With fewer, nothing tells a game of luck from one that is too hard for both players."""


def skill(trials: Sequence[Trial]) -> Json:
    """Gives each player's wins, and the `lead` of good play with the `kind` of game it shows."""
    well, aimless = sum(t.won_well for t in trials), sum(t.won_aimlessly for t in trials)
    lead = _lead(trials)
    return {
        "hasChance": any(trial.has_chance for trial in trials),
        "goodPlay": {"won": well, "interval": list(wilson(well, len(trials)))},
        "aimlessPlay": {"won": aimless, "interval": list(wilson(aimless, len(trials)))},
        "skill": {"kind": _kind(well, aimless, lead), "lead": list(lead)},
    }


def _lead(trials: Sequence[Trial]) -> Interval:
    """Bounds the difference of the two shares, by the deals that only one of the players won."""
    ahead = sum(t.won_well > t.won_aimlessly for t in trials)
    behind = sum(t.won_well < t.won_aimlessly for t in trials)
    return paired_difference(ahead, behind, len(trials)) if trials else Interval(-1.0, 1.0)


def _kind(well: int, aimless: int, lead: Interval) -> Kind:
    if lead.low > 0:
        return "skill" if well > 2 * aimless else "mixed"
    return "luck" if lead.high < _NO_EDGE and aimless >= _FEWEST_WINS else "unclear"
