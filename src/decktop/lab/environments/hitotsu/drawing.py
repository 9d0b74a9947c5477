"""What one seat sees of a game, as pixels."""

from functools import cache

from PIL import Image

from decktop.hitotsu import HITOTSU_COLOUR_LOOK, HITOTSU_COLOURS, WILD, HitotsuGame, hitotsu_top
from decktop.lab.environments.canvas import HEIGHT, PAPER, WIDTH, Felt, Sketch
from decktop.lab.environments.common import Pixels
from decktop.lab.environments.hitotsu.observing import agent_name, heading, seat_line

_TABLE_WIDTH, _TABLE_HEIGHT, _MARGIN = 720, 424, 16
_MARKS = {"S": "Skip", "R": "Rev", "D": "+2", "W": "Wild", "F": "+4"}


def picture(game: HitotsuGame, seat: int) -> Pixels:
    felt, hand = Felt(_TABLE_WIDTH, _TABLE_HEIGHT), game.hands[seat]
    felt.write(_MARGIN, _MARGIN - 4, heading(game))
    felt.write(_MARGIN, 56, "\n".join(seat_line(game, each) for each in range(len(game.hands))))
    if game.stock:
        felt.lay(_back(), 420, 90)
    felt.lay(_face(game.colour, hitotsu_top(game)[1]), 520, 90)
    top = _TABLE_HEIGHT - _MARGIN - HEIGHT
    felt.write(_MARGIN, top - 26, f"{agent_name(seat)} holds")
    step = min(WIDTH + 4, (_TABLE_WIDTH - 2 * _MARGIN - WIDTH) / max(1, len(hand) - 1))
    for place, card in enumerate(hand):
        felt.lay(_face(card[0], card[1]), _MARGIN + place * step, top)
    return felt.pixels()


@cache
def _back() -> Image.Image:
    sketch, x, y = Sketch(), WIDTH / 2, HEIGHT / 2
    sketch.panel(4, HITOTSU_COLOUR_LOOK[WILD]["fill"])
    for colour, (dx, dy) in zip(HITOTSU_COLOURS, ((1, -1), (1, 1), (-1, 1), (-1, -1)), strict=True):
        corners = [(x, y), (x + 28 * dx, y), (x, y + 28 * dy)]
        sketch.shape(corners, HITOTSU_COLOUR_LOOK[colour]["fill"])
    return sketch.finished()


@cache
def _face(colour: str, face: str) -> Image.Image:
    """Draws a card, with its colour's letter in the corner too."""
    sketch, look, x, y = Sketch(), HITOTSU_COLOUR_LOOK[colour], WIDTH / 2, HEIGHT / 2 + 6
    mark = _MARKS.get(face, face)
    sketch.panel(4, look["fill"])
    sketch.shape([(x, y - 34), (x + 34, y), (x, y + 34), (x - 34, y)], PAPER)
    sketch.write(x, y, mark, 32 if len(mark) < 3 else 20, HITOTSU_COLOUR_LOOK[WILD]["fill"])
    sketch.write(16, 16, mark if len(mark) < 3 else face, 17, look["ink"])
    sketch.write(16, 33, colour, 12, look["ink"])
    return sketch.finished()
