"""The weights by which hints judge a position, for each shape of game.

The solver's own suit a search that sees every card, and a hint must not wait for any learning.
"""

from decktop.patience.solver.kernel.features import NAMES
from decktop.patience.solver.styles import Weights, weights_of


def _weights(**weights: int) -> Weights:
    """Takes a pile's features without their kind, and gives them to columns and reserves alike."""
    return weights_of(
        {
            each: weight
            for name, weight in weights.items()
            for each in ([name] if name in NAMES else [f"column {name}", f"reserve {name}"])
        }
    )


_LINKING = {"links": 1, "live": 16, "blockers": -80, "stuck": -6}
_BUILDING = _weights(
    progress=20, hidden=-40, blocked=-3, crossed=-13, breaks=-38, columns=17, stocked=-11
)
_BY_SHAPE = {
    "linking": _weights(settled=44, **_LINKING),
    "relinking": _weights(settled=100, **_LINKING),  # only settled cards outlast a redeal
    "shedding": _weights(progress=40, height=-3, stocked=30),
    "staging": _weights(
        progress=93, blocked=-23, crossed=-15, buried=-40, breaks=-18, height=-1, cells=3, columns=2
    ),
    "sorting": _weights(progress=47, hidden=-12, blocked=-3, breaks=-25, mixed=-37, columns=2),
}


def hint_weights(shape: str, may_redeal: bool) -> Weights:
    is_last_deal = shape == "relinking" and not may_redeal
    return _BY_SHAPE.get("linking" if is_last_deal else shape, _BUILDING)
