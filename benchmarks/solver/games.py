"""The ten games of the reference deals: fresh deals of them, and those as the peers read them."""

import json
import random
from typing import Any

from decktop import patience
from tests.reference import SHARED

DESIGNS = SHARED / "patience/deals"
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
"""Solvitaire's name for each."""
WITHOUT_STREAMLINERS = ("golf", "black-hole", "gaps-fixed-suits", "gaps-one-deal")
"""Its smart mode only repeats its default one in these."""

Piles = dict[str, list[list[str]]]


def load(game: str) -> patience.Design:
    return patience.load(DESIGNS / f"{game}.cardz")


def fresh_deals(game: str, count: int, series: str) -> list[dict[str, Any]]:
    design, chance = load(game), random.Random(f"{series} {game}")
    return [{"id": n, **design.deal(chance.getrandbits(32)).position()} for n in range(count)]


def _cards(pile: list[str]) -> list[str]:
    return [card[0].upper().replace("T", "10") + card[1] for card in pile]


def for_solvitaire(game: str, piles: Piles) -> str:
    def face_up(pile: list[str]) -> list[str]:
        return _cards([card.upper() for card in pile])

    singles = [face_up(cell)[0] if cell else "" for cell in piles.get("cell", [])]
    if game.startswith("gaps"):
        return json.dumps({"sequences": [singles[row : row + 13] for row in range(0, 52, 13)]})
    deal: dict[str, object] = {"tableau piles": [_cards(pile) for pile in piles["tableau"]]}
    if any(singles):
        deal["cells"] = singles
    if piles["stock"][0]:
        deal["stock"] = face_up(piles["stock"][0])
    if len(piles["foundation"]) == 1:
        deal["hole"] = face_up(piles["foundation"][0])[0]
    return json.dumps(deal)


def for_fc_solve(piles: Piles) -> str:
    return "".join(f": {' '.join(pile)}\n" for pile in piles["tableau"])
