"""Where everything goes on a card."""

from decktop.hitotsu.art.glyphs import GLYPHS
from decktop.hitotsu.art.look import HITOTSU_COLOUR_LOOK, HITOTSU_FACE_MARK, HITOTSU_PAPER
from decktop.hitotsu.art.shapes import CircleShape, HitotsuShape, PathShape, RectShape
from decktop.hitotsu.cards import (
    HITOTSU_COLOURS,
    WILD,
    WILD_FOUR,
    HitotsuCard,
    HitotsuColour,
    is_hitotsu_card,
)

_DARK = HITOTSU_COLOUR_LOOK[WILD]["fill"]
_GOLD = "#8a7343"
_EDGE = "#b9b2a0"
_TINTS = {"R": "#d9574a", "Y": "#edbc4a", "G": "#4ca169", "B": "#4779c0", "W": "#453e38"}
_HALF_TURN = "rotate(180 50 70)"
_UNDERLINED = ("6", "9")
_INDEX_X = 13.4
"""A fan leaves the left 22 units in sight, so the index is centred between there and the edge."""


def hitotsu_card_shapes(
    card: HitotsuCard | None, called: HitotsuColour | None = None
) -> list[HitotsuShape]:
    """Lists the shapes of a face, or of the back for None. `called` marks a wild's colour."""
    if called is not None and called not in HITOTSU_COLOURS:
        raise ValueError(f"the called colour must be R, Y, G or B, not {called!r}")
    if card is None:
        return _back()
    if not is_hitotsu_card(card):
        raise ValueError(f"{card!r} is not a Hitotsu card, such as 'R70' or 'WF3'")
    return _face(card[0], card[1]) + (called_shapes(called) if called else [])


def called_shapes(colour: HitotsuColour) -> list[HitotsuShape]:
    """Draws a border in the colour, and a seal with its element."""
    look = HITOTSU_COLOUR_LOOK[colour]
    return [
        {**_inset(3.5, "none"), "stroke": look["fill"], "strokeWidth": 3},
        _disc(117, 16, look["fill"]),
        _pen(look["element"], look["ink"], 3.2, "translate(50 116.6) scale(.95)"),
    ]


def _face(colour: str, face: str) -> list[HitotsuShape]:
    look = HITOTSU_COLOUR_LOOK[colour]
    mark = HITOTSU_FACE_MARK.get(face, face) or "★"
    if face == WILD:
        centre = [_diamond(_DARK), *_wheel(27), *_wheel_elements()]
    elif face == WILD_FOUR:
        centre = [_diamond(_DARK), *_wheel(29, _DARK), *_large(mark, HITOTSU_PAPER)]
    else:
        centre = [_diamond(HITOTSU_PAPER), *_large(mark, look["fill"])]
    return [
        *_blank(colour),
        _ripples(_TINTS[colour]),
        *centre,
        *_index(mark, look["element"], look["ink"], ""),
        *_index(mark, look["element"], look["ink"], f"{_HALF_TURN} "),
    ]


def _back() -> list[HitotsuShape]:
    return [
        *_blank(WILD),
        _waves(_GOLD),
        *_wheel(34),
        _disc(70, 25, _DARK),
        _pen("一つ", HITOTSU_PAPER, 3.8, "translate(50 70) scale(.98)"),
    ]


def _blank(colour: str) -> list[HitotsuShape]:
    """Draws the paper, with a hairline that parts it from the card beneath."""
    return [
        {**_inset(0.4, HITOTSU_PAPER), "stroke": _EDGE, "strokeWidth": 0.8},
        _inset(4, HITOTSU_COLOUR_LOOK[colour]["fill"]),
    ]


def _inset(by: float, fill: str) -> RectShape:
    return RectShape(
        kind="rect", x=by, y=by, width=100 - 2 * by, height=140 - 2 * by, rx=9 - by, fill=fill
    )


def _diamond(fill: str) -> RectShape:
    square = RectShape(kind="rect", x=19, y=39, width=62, height=62, rx=12, fill=fill)
    return {**square, "stroke": HITOTSU_PAPER, "strokeWidth": 2, "transform": "rotate(45 50 70)"}


def _disc(y: float, radius: float, fill: str) -> CircleShape:
    return CircleShape(
        kind="circle", cx=50, cy=y, r=radius, fill=fill, stroke=HITOTSU_PAPER, strokeWidth=2
    )


def _line(d: str, ink: str, width: float) -> PathShape:
    return PathShape(kind="path", d=d, fill="none", stroke=ink, strokeWidth=width)


def _pen(glyph: str, ink: str, width: float, transform: str) -> PathShape:
    return {**_line(GLYPHS[glyph], ink, width), "transform": transform}


def _large(mark: str, ink: str) -> list[HitotsuShape]:
    """Draws the central mark, with a dark keyline that keeps even yellow clear on paper."""
    scale, width = (1.95, 4.4) if mark.isdigit() else (1.75, 3.6)
    y = 67 if mark in _UNDERLINED else 69.5
    shapes: list[HitotsuShape] = [
        _pen(mark, _DARK, width + 1.5, f"translate(50.3 {y + 0.6:g}) scale({scale})"),
        _pen(mark, ink, width, f"translate(49.7 {y}) scale({scale})"),
    ]
    if mark in _UNDERLINED:
        shapes.append(_pen("_", _DARK, 2, "translate(50 97.5) scale(1.5)"))
    return shapes


def _index(mark: str, element: str, ink: str, turn: str) -> list[HitotsuShape]:
    """Draws the mark with its element under it, as a playing card has rank over suit."""

    def at(y: float, scale: str) -> str:
        return f"{turn}translate({_INDEX_X} {y}) scale({scale})"

    scale = ".85" if mark.isdigit() else ".58 .8" if mark.startswith("+") else ".63"
    sign = _pen(mark, ink, 3.8, at(18, scale))
    if mark == "★":
        sign.update({"fill": ink, "strokeWidth": 2.4})
    underline = [_pen("_", ink, 1.8, at(31, "1"))] if mark in _UNDERLINED else []
    return [sign, *underline, _pen(element, ink, 3.2, at(43, ".64"))]


def _wheel(radius: int, rim: str = HITOTSU_PAPER) -> list[HitotsuShape]:
    """Draws the four colours, clockwise from twelve o'clock."""
    quarter = f"M50 70v-{radius}a{radius} {radius} 0 0 1 {radius} {radius}z"
    return [
        {
            **_line(quarter, rim, 1.6),
            "fill": HITOTSU_COLOUR_LOOK[colour]["fill"],
            "transform": f"rotate({90 * turn} 50 70)",
        }
        for turn, colour in enumerate(HITOTSU_COLOURS)
    ]


def _wheel_elements() -> list[HitotsuShape]:
    looks = [HITOTSU_COLOUR_LOOK[colour] for colour in HITOTSU_COLOURS]
    places = ("61.6 58", "61.6 81", "38.4 81.4", "38.4 58.4")
    return [
        _pen(look["element"], look["ink"], 3.2, f"translate({place}) scale(.6)")
        for look, place in zip(looks, places, strict=True)
    ]


def _ripples(ink: str) -> PathShape:
    """Draws quarter rings that spread from the two corners that have no index."""
    rings = (
        f"M{92 - r} 8a{r} {r} 0 0 0 {r} {r}M{8 + r} 132a{r} {r} 0 0 0 -{r} -{r}"
        for r in range(6, 63, 8)
    )
    return _line("".join(rings), ink, 2.4)


def _waves(ink: str) -> PathShape:
    """Draws rows of nested arches in halves, each row half an arch along from the last."""
    halves = (
        f"M{x} {y - r}a{r} {r} 0 0 {int(side > 0)} {side * r} {r}"
        for row, y in enumerate(range(21, 134, 14))
        for x in range(8 if row % 2 else 22, 93, 28)
        for side in (-1, 1)
        if 8 <= x + side <= 92
        for r in (14, 9, 4)
    )
    return _line("".join(halves), ink, 1.6)
