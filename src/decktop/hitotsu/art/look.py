"""A card's size, colours and marks."""

from collections.abc import Mapping
from typing import Final

from decktop.hitotsu.frozen import FrozenDict

HITOTSU_CARD_BOX: Final[Mapping[str, int]] = FrozenDict(width=100, height=140)
HITOTSU_PAPER: Final = "#fffdf6"

HITOTSU_COLOUR_LOOK: Final[Mapping[str, Mapping[str, str]]] = FrozenDict(
    R=FrozenDict(fill="#c8372d", ink="#ffffff", element="火", name="Red"),
    Y=FrozenDict(fill="#dfa11b", ink="#1f1a12", element="土", name="Yellow"),
    G=FrozenDict(fill="#2f8a4f", ink="#ffffff", element="木", name="Green"),
    B=FrozenDict(fill="#2a5ea8", ink="#ffffff", element="水", name="Blue"),
    W=FrozenDict(fill="#24201d", ink="#ffffff", element="五", name="Wild"),
)
"""The element tells the colours apart without colour. W is for the wilds and the back."""

HITOTSU_FACE_MARK: Final[Mapping[str, str]] = FrozenDict(S="⊘", R="⇄", D="+2", W="", F="+4")
"""A digit stands for itself."""
