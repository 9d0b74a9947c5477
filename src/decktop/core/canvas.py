"""The felt and the blank cards of the games' pictures, for notebooks and learning environments.

It needs Pillow, so import it only to draw.
"""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from decktop.core import fonts

WIDTH, HEIGHT = 84, 114
"""Of a card, as designs measure it."""
PAPER, GOLD = "#fffdf6", "#f2c75c"
_FELT, _SHADE, _EDGE, _INK = "#1a6b42", "#0f4429", "#77736a", "#1b1b24"
_FINE = 4
_MARGIN, _LINE, _HEADING_SIZE = 16, 26, 18
_NARROWEST = 400
_USUAL_SCALE, _LEAST_SCALE, _PAGE = 0.8, 0.6, 880
"""A notebook's picture is scaled to the page's width, as far as its words can still be read."""

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@cache
def _font(size: float, file: Path | None = None) -> fonts.Font:
    return ImageFont.truetype(file, size) if file else ImageFont.load_default(size)


def _lettered(letter: str) -> tuple[Path | None, str]:
    """Chooses a letter's font. Pillow's own has little but ASCII, and accents may have to go."""
    if letter.isascii() or fonts.has(_font(12), letter):
        return None, letter
    if file := fonts.file_with(letter):
        return file, letter
    parts = unicodedata.normalize("NFKD", letter)
    return None, "".join(part for part in parts if not unicodedata.combining(part))


def _runs(text: str, size: float) -> list[tuple[fonts.Font, str]]:
    runs = groupby(map(_lettered, unicodedata.normalize("NFC", text)), lambda pair: pair[0])
    return [(_font(size, file), "".join(letter for _, letter in run)) for file, run in runs]


def _length(text: str, size: float) -> float:
    return sum(font.getlength(run) for font, run in _runs(text, size))


def _write(pen: ImageDraw.ImageDraw, start: Point, text: str, size: float, **style: Any) -> None:
    """Writes from a point at the left of the line's middle, on one baseline for all its fonts."""
    (x, y), own = start, _font(size)
    y += own.getbbox("x", anchor="lm")[3] - own.getbbox("x", anchor="ls")[3]
    for font, run in _runs(text, size):
        pen.text((x, y), run, font=font, anchor="ls", **style)
        x += font.getlength(run)


class Sketch:
    """One card, drawn large and then reduced, since Pillow does not smooth a shape's edges."""

    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        self._size = width, height
        self._image = Image.new("RGBA", (width * _FINE, height * _FINE))
        self._pen = ImageDraw.Draw(self._image)

    def panel(self, inset: float = 0, fill: str | None = PAPER, edge: str | None = _EDGE) -> None:
        ends = inset, inset, *(side - inset - 0.25 for side in self._size)
        box = [_FINE * n for n in ends]
        self._pen.rounded_rectangle(box, _FINE * max(2, 7 - inset), fill, edge, _FINE)

    def shape(self, points: Sequence[Point], fill: str) -> None:
        self._pen.polygon([(_FINE * x, _FINE * y) for x, y in points], fill)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self._pen.circle((_FINE * x, _FINE * y), _FINE * radius, fill)

    def line(self, points: Sequence[Point], width: float, ink: str) -> None:
        """Draws with a round pen."""
        self._pen.line([(_FINE * x, _FINE * y) for x, y in points], ink, round(_FINE * width))
        for x, y in points:
            self.disc(x, y, max(0, width - 1 / _FINE) / 2, ink)

    def write(self, x: float, y: float, text: str, size: float, ink: str) -> None:
        start = _FINE * x - _length(text, _FINE * size) / 2, _FINE * y
        _write(self._pen, start, text, _FINE * size, fill=ink, stroke_width=size / 12)

    def finished(self) -> Image.Image:
        return self._image.reduce(_FINE)


@lru_cache(maxsize=1024)
def tag(text: str, size: int = 14, is_bright: bool = False) -> Image.Image:
    """Draws a few words on a patch, so that they can be read over a card."""
    width, height = round(_length(text, _FINE * size) / _FINE) + 8, size + 4
    sketch = Sketch(width, height)
    sketch.panel(0, GOLD if is_bright else _SHADE, None)
    sketch.write(width / 2, height / 2, text, size, _INK if is_bright else PAPER)
    return sketch.finished()


class Laid(NamedTuple):
    """An image, and where its top left corner lies."""

    image: Image.Image
    x: float
    y: float

    @property
    def box(self) -> Box:
        return self.x, self.y, self.x + self.image.width, self.y + self.image.height


def around(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def on_felt(heading: str, things: Sequence[Laid], frame: Box | None = None) -> Image.Image:
    """Lays things out under a heading. The felt fits them, unless a `frame` fixes its size."""
    left, top, right, bottom = frame or around([thing.box for thing in things])
    width = max(right - left, _NARROWEST)
    lines: list[str] = []
    for word in heading.split():
        if lines and (frame or _length(f"{lines[-1]} {word}", _HEADING_SIZE) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    above = _MARGIN + _LINE * len(lines) + 4
    sides = width + 2 * _MARGIN, above + bottom - top + _MARGIN
    # Video encoders want even sides.
    felt = Image.new("RGB", (2 * round(sides[0] / 2), 2 * round(sides[1] / 2)), _FELT)
    for number, line in enumerate(lines):
        start = _MARGIN, _MARGIN + 7 + _LINE * number
        _write(ImageDraw.Draw(felt), start, line, _HEADING_SIZE, fill=PAPER)
    for image, x, y in things:
        felt.paste(image, (round(_MARGIN + x - left), round(above + y - top)), image)
    return felt


def for_notebook(picture: Image.Image) -> bytes:
    """Gives a PNG of a size that suits a page."""
    scale = min(_USUAL_SCALE, max(_LEAST_SCALE, _PAGE / max(picture.size)))
    size = round(picture.width * scale), round(picture.height * scale)
    file = io.BytesIO()
    scaled = picture.resize(size, Image.Resampling.HAMMING)
    scaled.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
