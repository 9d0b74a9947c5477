"""The felt and the blank cards on which `rgb_array` frames are drawn."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from decktop.lab.environments.common import Pixels

WIDTH, HEIGHT = 84, 114
"""Of a card, as designs measure it."""
PAPER = "#fffdf6"
_FELT, _EDGE = "#1a6b42", "#77736a"
_FINE = 4


@cache
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class Sketch:
    """One card, drawn large and then reduced, since Pillow does not smooth a shape's edges."""

    def __init__(self, fill: str | None = PAPER, edge: str = _EDGE) -> None:
        self._image = Image.new("RGBA", (WIDTH * _FINE, HEIGHT * _FINE))
        self._pen = ImageDraw.Draw(self._image)
        self.panel(0, fill, edge)

    def panel(self, inset: float, fill: str | None, edge: str | None = None) -> None:
        box = [_FINE * n for n in (inset, inset, WIDTH - inset - 0.25, HEIGHT - inset - 0.25)]
        self._pen.rounded_rectangle(box, _FINE * max(2, 7 - inset), fill, edge, _FINE)

    def shape(self, points: list[tuple[float, float]], fill: str) -> None:
        self._pen.polygon([(_FINE * x, _FINE * y) for x, y in points], fill)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self._pen.circle((_FINE * x, _FINE * y), _FINE * radius, fill)

    def write(self, x: float, y: float, text: str, size: float, ink: str) -> None:
        place, font = (_FINE * x, _FINE * y), _font(_FINE * size)
        self._pen.text(place, text, ink, font, "mm", stroke_width=size / 10, stroke_fill=ink)

    def finished(self) -> Image.Image:
        return self._image.reduce(_FINE)


class Felt:
    def __init__(self, width: float, height: float) -> None:
        # Video encoders want even sides.
        self._image = Image.new("RGB", (2 * round(width / 2), 2 * round(height / 2)), _FELT)

    def lay(self, card: Image.Image, x: float, y: float) -> None:
        self._image.paste(card, (round(x), round(y)), card)

    def write(self, x: float, y: float, text: str) -> None:
        ImageDraw.Draw(self._image).text((x, y), text, PAPER, _font(16), spacing=8)

    def pixels(self) -> Pixels:
        return np.array(self._image)
