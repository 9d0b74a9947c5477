"""The games that are measured, and fresh deals of them."""

import random
from pathlib import Path
from typing import NamedTuple

from decktop import patience
from decktop.patience.batch import Deal
from tests.reference import SHARED

PRESETS = {
    "freecell": "free-cell",
    "bakers-game": "bakers-game",
    "eight-off": "eight-off",
    "seahaven-towers": "seahaven-towers",
    "klondike": "klondike",
    "simple-simon": "simple-simon",
    "golf": "golf",
    "black-hole": "black-hole",
    "gaps-fixed-suits": "gaps-basic-variant",
    "gaps-one-deal": "gaps-one-deal",
}
"""The ten games of `deals`, with Solvitaire's name for each."""
TEN = {name: SHARED / f"patience/deals/{name}.cardz" for name in PRESETS}
WIDE = {path.stem: path for path in sorted(SHARED.glob("patience/wide/*.cardz"))}
"""Each has its rules for Solvitaire beside it, in NAME.peer.json."""
COMPARED = TEN | WIDE
BEST_KNOWN = [
    "accordion", "aces-up", "agnes-bernauer", "alaska", "australian-patience", "bakers-dozen",
    "bakers-game", "baroness", "beleaguered-castle", "betsy-ross", "big-ben", "black-hole",
    "blue-moon", "bristol", "calculation", "canfield", "clock", "congress", "cruel", "duchess",
    "easthaven", "eight-off", "eliminator", "flower-garden", "fortress", "forty-and-eight",
    "forty-thieves", "fourteen-out", "freecell", "gaps", "gargantua", "gay-gordons", "golf",
    "grandfathers-clock", "indian", "josephine", "king-albert", "klondike-draw-three", "klondike",
    "la-belle-lucie", "maze", "montana", "monte-carlo", "nestor", "penguin", "pyramid",
    "rank-and-file", "red-moon", "royal-marriage", "russian-solitaire", "scorpion",
    "seahaven-towers", "shamrocks", "simple-simon", "sir-tommy", "spider-four-suits",
    "spider-one-suit", "spider-two-suits", "spiderette", "storehouse", "streets-and-alleys",
    "the-fan", "thumb-and-pouch", "tri-peaks", "westcliff", "whitehead", "worm-hole", "yukon",
]  # fmt: skip
"""Of the catalogue. The list stays as it is, so that releases can be compared."""

Piles = dict[str, list[list[str]]]


class Sample(NamedTuple):
    """Which deals to take of each game. A larger size begins with the same deals."""

    size: int
    series: str

    def deals(self, design: Path) -> list[Deal]:
        chance = random.Random(f"{self.series} {design.stem}")
        return [Deal(number, chance.getrandbits(32)) for number in range(self.size)]

    def openings(self, design: Path) -> list[Piles]:
        loaded = patience.load(design)
        return [loaded.deal(deal.seed).position()["piles"] for deal in self.deals(design)]
