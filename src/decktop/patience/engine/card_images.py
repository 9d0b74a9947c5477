"""The cards of a picture, and the outline of an empty pile."""

from functools import cache

from PIL import Image

from decktop.core.canvas import HEIGHT, WIDTH, Sketch
from decktop.patience.cards import COLOR_OF, FACES, JOKER, RED, UNSEEN

_CLUBS, _DIAMONDS, _HEARTS, _SPADES = range(4)
_BLUE, _GILT = "#27478f", "#e0a930"


@cache
def outline(base: str | None) -> Image.Image:
    sketch = Sketch()
    sketch.panel(0, None, "#8fc0a4")
    if base:
        sketch.write(WIDTH / 2, HEIGHT / 2, _rank(base), 36, "#5b9c78")
    return sketch.finished()


@cache
def card_image(text: str) -> Image.Image:
    """Draws a card of a view. It can be read from any edge, since a fan may show only one."""
    sketch = Sketch()
    sketch.panel()
    if text == UNSEEN:
        sketch.panel(4, _BLUE, None)
        sketch.panel(9, None, _GILT)
        _pip(sketch, _DIAMONDS, WIDTH / 2, HEIGHT / 2, 14, _GILT)
    elif FACES[text][0] == JOKER:
        sketch.write(15, 15, "Jk", 18, _BLUE)
        sketch.write(WIDTH - 15, HEIGHT - 15, "Jk", 18, _BLUE)
        sketch.write(WIDTH / 2, HEIGHT / 2, "Joker", 22, _BLUE)
    else:
        suit = FACES[text][1]
        ink = "#c0182b" if COLOR_OF[suit] == RED else "#1b1b24"
        sketch.write(15, 15, _rank(text[0]), 21, ink)
        sketch.write(WIDTH - 15, HEIGHT - 15, _rank(text[0]), 21, ink)
        for x, y, size in ((WIDTH - 15, 15, 8), (13, 36, 6)):
            _pip(sketch, suit, x, y, size, ink)
            _pip(sketch, suit, WIDTH - x, HEIGHT - y, size, ink)
        _pip(sketch, suit, WIDTH / 2, HEIGHT / 2, 18, ink)
    return sketch.finished()


def _rank(letter: str) -> str:
    return letter.replace("T", "10")


def _pip(sketch: Sketch, suit: int, x: float, y: float, size: float, ink: str) -> None:
    def shape(*points: tuple[float, float]) -> None:
        sketch.shape([(x + across * size, y + down * size) for across, down in points], ink)

    def discs(radius: float, *centres: tuple[float, float]) -> None:
        for across, down in centres:
            sketch.disc(x + across * size, y + down * size, radius * size, ink)

    if suit == _DIAMONDS:
        shape((0, -1), (0.78, 0), (0, 1), (-0.78, 0))
    elif suit == _HEARTS:
        discs(0.5, (-0.45, -0.42), (0.45, -0.42))
        shape((-0.85, -0.12), (0, -0.4), (0.85, -0.12), (0, 1))
    elif suit == _SPADES:
        discs(0.45, (-0.43, 0.22), (0.43, 0.22))
        shape((-0.77, -0.07), (0, -1), (0.77, -0.07), (0, 0.3))
    else:
        discs(0.43, (0, -0.55), (-0.52, 0.18), (0.52, 0.18))
        discs(0.25, (0, 0))
    if suit in (_CLUBS, _SPADES):
        shape((0, 0), (0.3, 1), (-0.3, 1))
