"""A deal as each of the other solvers reads it."""

import json

from benchmarks.solver.games import Piles


def _cards(pile: list[str]) -> list[str]:
    """A lower-case suit marks a face-down card."""
    return [card[0].upper().replace("T", "10") + card[1] for card in pile]


def _face_up(pile: list[str]) -> list[str]:
    return _cards([card.upper() for card in pile])


def for_solvitaire(game: str, piles: Piles) -> str:
    """Aces that start at home are left out, since its rules put them there."""
    singles = [_face_up(cell)[0] if cell else "" for cell in piles.get("cell", [])]
    if game.startswith("gaps"):
        return json.dumps({"sequences": [singles[row : row + 13] for row in range(0, 52, 13)]})
    deal: dict[str, object] = {"tableau piles": [_cards(pile) for pile in piles["tableau"]]}
    if any(singles):
        deal["cells"] = singles
    for name in "stock", "reserve":
        if cards := [card for pile in piles.get(name, []) for card in pile]:
            deal[name] = _face_up(cards)
    if len(piles["foundation"]) == 1:
        deal["hole"] = _face_up(piles["foundation"][0])[0]
    return json.dumps(deal)


def for_fc_solve(piles: Piles) -> str:
    return "".join(f": {' '.join(pile)}\n" for pile in piles["tableau"])


def for_lonelybot(piles: Piles) -> str:
    columns = [card for pile in piles["tableau"] for card in pile]
    return " ".join([*columns, *reversed(piles["stock"][0])]).upper()
