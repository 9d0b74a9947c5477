"""A card's shapes as pixels. It reads as much of SVG's paths and transforms as the cards use.

A point is a complex number.
"""

import cmath
import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from PIL import Image

from decktop.core.canvas import Sketch
from decktop.hitotsu.art.design import hitotsu_card_shapes
from decktop.hitotsu.art.look import HITOTSU_CARD_BOX
from decktop.hitotsu.art.shapes import HitotsuShape
from decktop.hitotsu.cards import HitotsuCard, HitotsuColour

_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "S": 4, "C": 6, "A": 7}
_STEPS = [n / 16 for n in range(1, 17)]
"""Where a curve is cut into straight lines."""


@cache
def card_image(
    card: HitotsuCard | None, called: HitotsuColour | None = None, scale: float = 1
) -> Image.Image:
    sketch = Sketch(*(round(HITOTSU_CARD_BOX[side] * scale) for side in ("width", "height")))
    for shape in hitotsu_card_shapes(card, called):
        transform = f"scale({scale}) {shape.get('transform', '')}"
        origin, across, down = (_moved(point, transform) for point in (0, 1, 1j))
        across, down = across - origin, down - origin
        for line in _lines(shape):
            placed = (origin + point.real * across + point.imag * down for point in line)
            points = [(point.real, point.imag) for point in placed]
            if shape["fill"] != "none":
                sketch.shape(points, shape["fill"])
            if "stroke" in shape:
                width = shape["strokeWidth"] * math.sqrt(abs(across * down))
                sketch.line(points, width, shape["stroke"])
    return sketch.finished()


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?(?:\d*\.\d+|\d+)", text)]


def _moved(point: complex, transform: str) -> complex:
    for name, arguments in reversed(re.findall(r"(\w+)\((.*?)\)", transform)):
        first, *rest = numbers = _numbers(arguments)
        if name == "translate":
            point += complex(*numbers)
        elif name == "scale":
            point = complex(point.real * first, point.imag * numbers[-1])
        else:
            point = complex(*rest) + (point - complex(*rest)) * cmath.rect(1, math.radians(first))
    return point


def _lines(shape: HitotsuShape) -> list[list[complex]]:
    if shape["kind"] == "circle":
        radius = shape["r"]
        return [_rounded(complex(shape["cx"] - radius, shape["cy"] - radius), 0, 0, radius)]
    if shape["kind"] == "rect":
        radius = shape["rx"]
        across, down = shape["width"] - 2 * radius, shape["height"] - 2 * radius
        return [_rounded(complex(shape["x"], shape["y"]), across, down, radius)]
    assert shape["kind"] == "path"
    return _path(shape["d"])


def _rounded(corner: complex, across: float, down: float, radius: float) -> list[complex]:
    """Traces a box with round corners, whose straight sides are `across` and `down` long."""
    points = [
        corner + (1 + 1j) * radius + centre + cmath.rect(radius, (quarter + step) * math.pi / 2)
        for quarter, centre in enumerate((complex(across, down), down * 1j, 0, across))
        for step in (0, *_STEPS)
    ]
    return [*points, points[0]]


def _path(d: str) -> list[list[complex]]:
    lines, here, control = list[list[complex]](), 0j, 0j
    for letter, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        kind, numbers = letter.upper(), _numbers(arguments)
        if kind == "Z":
            lines[-1].append(here := lines[-1][0])
        elif kind == "M":
            lines.append([])
        while numbers:
            given, numbers = numbers[: _ARGUMENTS[kind]], numbers[_ARGUMENTS[kind] :]
            base = here if letter.islower() else 0j
            if kind == "H":
                lines[-1].append(complex(base.real + given[0], here.imag))
            elif kind == "V":
                lines[-1].append(complex(here.real, base.imag + given[0]))
            elif kind == "A":
                across, down, _, _, sweep, x, y = given
                lines[-1] += _arc(here, base + complex(x, y), across, down, bool(sweep))
            else:
                points = [base + complex(*given[n : n + 2]) for n in range(0, len(given), 2)]
                if len(points) > 1:
                    mirrored = [2 * here - control] if kind == "S" else []
                    control = points[-2]
                    points = [_bezier([here, *mirrored, *points], step) for step in _STEPS]
                lines[-1] += points
            here = lines[-1][-1]
    return lines


def _bezier(points: list[complex], step: float) -> complex:
    while len(points) > 1:
        points = [a + (b - a) * step for a, b in pairwise(points)]
    return points[0]


def _arc(
    start: complex, end: complex, across: float, down: float, is_clockwise: bool
) -> Iterator[complex]:
    """Traces at most half of an upright ellipse with these radii."""
    half = complex((end - start).real / across, (end - start).imag / down) / 2
    sign = 1 if is_clockwise else -1
    angle = sign * 2 * math.asin(min(1, abs(half)))
    centre = half * (1 + sign * 1j * math.sqrt(max(0, abs(half) ** -2 - 1)))
    for step in _STEPS:
        point = centre * (1 - cmath.rect(1, angle * step))
        yield start + complex(point.real * across, point.imag * down)
