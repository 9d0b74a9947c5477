"""The four kinds of shape, in the units of a card's 100 by 140 box."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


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
    """A path whose stroke has round ends and corners."""

    kind: Literal["path"]
    d: str
    fill: str


class CircleShape(_Painted):
    kind: Literal["circle"]
    cx: float
    cy: float
    r: float
    fill: str


class TextShape(_Painted):
    """Text centred on x, with y as its baseline. No card has any, so that none needs a font."""

    kind: Literal["text"]
    x: float
    y: float
    text: str
    fontSize: float
    fontFamily: str
    fontWeight: NotRequired[str]
    fill: str


HitotsuShape: TypeAlias = RectShape | PathShape | CircleShape | TextShape
