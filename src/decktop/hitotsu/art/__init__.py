"""The cards' design, as shapes and as SVG. The page draws from these same definitions."""

from decktop.hitotsu.art.design import hitotsu_card_shapes
from decktop.hitotsu.art.look import (
    HITOTSU_CARD_BOX,
    HITOTSU_COLOUR_LOOK,
    HITOTSU_FACE_MARK,
    HITOTSU_PAPER,
)
from decktop.hitotsu.art.shapes import HitotsuShape
from decktop.hitotsu.art.svg import hitotsu_card_svg, hitotsu_shape_svg

__all__ = [
    "HITOTSU_CARD_BOX",
    "HITOTSU_COLOUR_LOOK",
    "HITOTSU_FACE_MARK",
    "HITOTSU_PAPER",
    "HitotsuShape",
    "hitotsu_card_shapes",
    "hitotsu_card_svg",
    "hitotsu_shape_svg",
]
