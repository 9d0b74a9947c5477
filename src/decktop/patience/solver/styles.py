"""How the beam is set for each shape of game, before anything is learnt of one design."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from decktop.patience.solver.kernel.features import NAMES

STYLES = Path(__file__).with_name("styles.json")
"""`tools/train_styles.py` writes its weights."""

Weights = tuple[int, ...]
"""One for each of `kernel.features.NAMES`."""


class Style(NamedTuple):
    weights: Weights
    width: int
    """The width of the first pass."""
    stall_limit: int
    beam_share: int
    """The beam's share of the effort, in sixteenths."""


class Learnt(NamedTuple):
    """What takes the place of a style's settings, once a deal has proved not to be easy."""

    weights: Weights
    beam_share: int


def weights_of(named: Mapping[str, int]) -> Weights:
    return tuple(named.get(name, 0) for name in NAMES)


@cache
def styles() -> dict[str, Style]:
    return {
        shape: Style(**{**entry, "weights": weights_of(entry["weights"])})
        for shape, entry in json.loads(STYLES.read_bytes()).items()
    }
