"""How the player that does not peek is set, for each shape of game."""

import json
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from decktop.patience.engine.board import Board
from decktop.patience.solver.chance import has_unknown_cards
from decktop.patience.solver.guidance import Guidance
from decktop.patience.solver.kernel.features import BLIND_NAMES
from decktop.patience.solver.styles import Weights, styles

HABITS = Path(__file__).with_name("habits.json")
"""`tools/train_habits.py` writes its weights."""
_ANY_WIDTH = 2**20
_QUICK_OPEN_EFFORT = 300_000


class Habits(NamedTuple):
    weights: Weights
    """One for each of `kernel.features.BLIND_NAMES`."""
    playout_width: int
    """The beam's, which a choice starts from too."""
    playout_stall: int
    stall: int
    """The stall limit of a choice."""
    widest: int
    """A choice widens the beam no further, once it has found an exit."""
    trust: int
    """What a line's lead in its estimate counts for in a race, where a win is 1,024."""
    lines: int
    """The most that race."""
    quick_effort: int
    """For each choice in a game that is played for its odds."""

    @property
    def settings(self) -> tuple[int, ...]:
        """Those of `kernel.choosing`, in its order."""
        return self[1:-1]


@cache
def habits() -> dict[str, Habits]:
    return {
        shape: Habits(**entry | {"weights": tuple(entry["weights"].get(n, 0) for n in BLIND_NAMES)})
        for shape, entry in json.loads(HABITS.read_bytes()).items()
    }


def shape_of(guidance: Guidance) -> str:
    """Names the habits for a game with unseen cards. They are finer than the solver's styles."""
    if guidance.shape in ("building", "staging", "drawing"):
        if guidance.has_talon:
            return "cycling"
        if guidance.shape != "drawing":
            return "dealing" if guidance.staging else "building"
    return guidance.shape


def habits_for(guidance: Guidance, board: Board, known: Collection[int]) -> Habits:
    """Where every card is known, the solver's style does better, and a wide beam than a race."""
    if has_unknown_cards(board, known) and not guidance.linked:
        return habits()[shape_of(guidance)]
    style = styles()[guidance.shape]
    weights = style.weights + (0,) * (len(BLIND_NAMES) - len(style.weights))
    stall = style.stall_limit
    return Habits(weights, style.width, stall, stall, _ANY_WIDTH, 0, 1, _QUICK_OPEN_EFFORT)
