"""How often each catalogue design is won, as `tools/measure_catalogue.py` counted it."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from decktop.core.intervals import Interval, wilson, winnability
from decktop.core.playable import Json

MEASURED = Path(__file__).parent / "catalogue/measured.json"
_LABELS = ((0.9, "nearly always"), (0.5, "often"), (0.1, "sometimes"), (0.0, "rarely"))
"""Each with the least share of wins that earns it."""
_WIDEST = 0.4
"""An interval that is wider than this supports no label."""


class Measurement(NamedTuple):
    """What came of a design's first deals."""

    rules: str
    """The digest of the rules that were measured."""
    seconds: float
    """The budget that it had."""
    has_chance: bool
    """Whether anything is hidden or reshuffled. If not, good play is the solver's."""
    played: int = 0
    """The deals that good play tried, without seeing hidden cards or shuffles to come."""
    played_won: int = 0
    won: int = 0
    """With `lost` and `unknown`, the verdicts when all is seen, on the first of those deals."""
    lost: int = 0
    unknown: int = 0

    @property
    def interval(self) -> Interval:
        """Bounds the share of all deals that good play wins."""
        return wilson(self.played_won, self.played)

    @property
    def label(self) -> str | None:
        """Says in a word or two how often good play wins, unless the sample is too small."""
        if self.interval.high - self.interval.low > _WIDEST:
            return None
        return next(label for least, label in _LABELS if self.played_won >= least * self.played)

    def as_json(self) -> Json:
        """Gives the `measured` and the `odds` of a listed design."""
        return {
            "measured": {"won": self.won, "lost": self.lost, "unknown": self.unknown},
            "odds": {
                "label": self.label,
                "deals": self.played,
                "won": self.played_won,
                "interval": list(self.interval),
                "winnable": list(winnability(self.won, self.lost, self.unknown)),
                "hasChance": self.has_chance,
            },
        }


def read_measurements(path: Path) -> dict[str, Measurement]:
    return {name: Measurement(**counts) for name, counts in json.loads(path.read_bytes()).items()}


@cache
def measured() -> dict[str, Measurement]:
    """Gives the catalogue's measurements, by design."""
    return read_measurements(MEASURED)


def odds_of(name: str) -> Json:
    """Gives a design's `measured` and `odds`, which are None if it was never measured."""
    found = measured().get(name)
    return found.as_json() if found else {"measured": None, "odds": None}
