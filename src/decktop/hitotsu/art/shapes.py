"""The four kinds of shape, in the units of a card's 100 by 140 box."""

from typing import Literal, TypeAlias, TypedDict


class _Painted(TypedDict, total=False):
    stroke: str
    strokeWidth: float
    transform: str


class RectShape(_Painted):
    kind: Literal["rect"]
    x: float
    y: float
    width: float
    height: float
    rx: float
    fill: str


class PathShape(_Painted):
    """Its stroke has round ends and corners."""

    kind: Literal["path"]
    d: str
    fill: str


class CircleShape(_Painted):
    kind: Literal["circle"]
    cx: float
    cy: float
    r: float
    fill: str


class _Weighted(_Painted, total=False):
    fontWeight: str


class TextShape(_Weighted):
    """Centred on x, with y as its baseline. No card has one, so that none needs a font."""

    kind: Literal["text"]
    x: float
    y: float
    text: str
    fontSize: float
    fontFamily: str
    fill: str


HitotsuShape: TypeAlias = RectShape | PathShape | CircleShape | TextShape
