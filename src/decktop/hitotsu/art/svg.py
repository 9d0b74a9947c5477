"""Shapes as SVG text. The page's drawing.js writes the same text, character for character."""

import math
from collections.abc import Mapping
from typing import Any

from decktop.hitotsu.art.design import hitotsu_card_shapes
from decktop.hitotsu.art.look import HITOTSU_CARD_BOX
from decktop.hitotsu.art.shapes import HitotsuShape
from decktop.hitotsu.cards import HitotsuCard, HitotsuColour

ATTRIBUTES = {
    **{key: key for key in ("x", "y", "width", "height", "rx", "cx", "cy", "r", "d")},
    "fontSize": "font-size",
    "fontWeight": "font-weight",
    "fontFamily": "font-family",
    "fill": "fill",
    "stroke": "stroke",
    "strokeWidth": "stroke-width",
    "transform": "transform",
}
"""The SVG attribute for each key of a shape, in the order written."""

KIND_ATTRIBUTES: dict[str, dict[str, str]] = {
    "rect": {},
    "circle": {},
    "path": {"stroke-linecap": "round", "stroke-linejoin": "round"},
    "text": {"text-anchor": "middle"},
}
"""What every shape of a kind has besides."""

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def hitotsu_shape_svg(shape: HitotsuShape) -> str:
    """Writes one shape as one SVG element."""
    kind = shape.get("kind")
    if kind not in KIND_ATTRIBUTES:
        raise ValueError(f"a shape's kind must be rect, circle, path or text, not {kind!r}")
    given = {name: shape.get(key) for key, name in ATTRIBUTES.items()}
    start = f"<{kind}{_attributes({**given, **KIND_ATTRIBUTES[kind]})}"
    return f"{start}>{_text(shape['text'])}</text>" if shape["kind"] == "text" else f"{start}/>"


def hitotsu_card_svg(
    card: HitotsuCard | None,
    options: Mapping[str, Any] | None = None,
    *,
    width: float = 100,
    called: HitotsuColour | None = None,
    title: str | None = None,
) -> str:
    """Writes a face, or the back for None, as SVG. Without a title, screen readers skip it.

    `options` may hold the keywords instead, and wins where both are given.
    """
    given = {key: value for key, value in (options or {}).items() if value is not None}
    width, title = given.get("width", width), given.get("title", title)
    if isinstance(width, bool) or not isinstance(width, int | float) or not 0 < width < math.inf:
        raise ValueError(f"the width must be a number above zero, not {width!r}")
    box_width, box_height = HITOTSU_CARD_BOX["width"], HITOTSU_CARD_BOX["height"]
    attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {box_width} {box_height}",
        "width": width,
        "height": math.floor(width * box_height / box_width + 0.5),
        **({"role": "img", "aria-label": title} if title else {"aria-hidden": "true"}),
    }
    shapes = hitotsu_card_shapes(card, given.get("called", called))
    return f"<svg{_attributes(attributes)}>{''.join(map(hitotsu_shape_svg, shapes))}</svg>"


def _attributes(values: Mapping[str, object]) -> str:
    return "".join(
        f' {name}="{_text(value)}"' for name, value in values.items() if value is not None
    )


def _text(value: object) -> str:
    """Escapes a value, and writes 7.0 as 7, as JavaScript does."""
    whole = isinstance(value, float) and value.is_integer()
    return (f"{value:.0f}" if whole else str(value)).translate(_ESCAPES)
