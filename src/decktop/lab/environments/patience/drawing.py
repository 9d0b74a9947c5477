"""A board as pixels. Every frame of a design has the same size."""

from functools import cache

from PIL import Image

from decktop.lab.environments.canvas import HEIGHT, WIDTH, Felt, Sketch
from decktop.lab.environments.common import Pixels
from decktop.patience.cards import COLOR_OF, JOKER, RANK_LETTERS, RED
from decktop.patience.design.rules import Depot
from decktop.patience.engine.board import Board

_MARGIN, _HEADING, _GAP = 16, 30, 6
_FAN_ROOM = 260
_LARGEST = 2400
"""Piles that lie further apart than this are drawn closer together."""
_DIRECTIONS = {"Down": (0, 1), "Up": (0, -1), "Left": (-1, 0), "Right": (1, 0), "Radial": (1, 0)}
_FACE_UP_STEP, _FACE_DOWN_STEP = 28, 9
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = range(4)


def picture(board: Board, heading: str) -> Pixels:
    depots = board.rules.in_reach
    ends = [(d.x, d.y) for d in depots] or [(0, 0)]
    for depot in depots:
        (dx, dy), room = _DIRECTIONS.get(depot.fan, (0, 0)), _room(depot, depots)
        ends.append((depot.x + dx * room, depot.y + dy * room))
    xs, ys = zip(*ends, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    scale = _LARGEST / max(width, height, _LARGEST)
    felt = Felt(
        max(width * scale + WIDTH, 400) + 2 * _MARGIN,
        height * scale + HEIGHT + 2 * _MARGIN + _HEADING,
    )
    felt.write(_MARGIN, _MARGIN - 4, heading)

    def lay(image: Image.Image, x: float, y: float) -> None:
        felt.lay(image, _MARGIN + (x - left) * scale, _MARGIN + _HEADING + (y - top) * scale)

    for depot in depots:
        if not depot.covers:
            lay(_outline(board.seed_of(depot)), depot.x, depot.y)
    for depot in depots:
        pile, (dx, dy) = board.piles[depot.index], _DIRECTIONS.get(depot.fan, (0, 0))
        pile = pile[-(depot.entry.fan_window or 0) :] if dx or dy else pile[-1:]
        steps = [_FACE_UP_STEP if card.face_up else _FACE_DOWN_STEP for card in pile]
        squeeze, along = min(1, _room(depot, depots) / max(1, sum(steps[:-1]))), 0.0
        for card, step in zip(pile, steps, strict=True):
            image = _face(card.rank, card.suit) if card.face_up else _back()
            lay(image, depot.x + dx * along, depot.y + dy * along)
            along += step * squeeze
    return felt.pixels()


def _room(depot: Depot, depots: tuple[Depot, ...]) -> float:
    """Measures how far a fan may spread before it meets another pile."""
    if depot.fan == "None":
        return 0
    dx, dy = _DIRECTIONS[depot.fan]
    length, breadth = (WIDTH, HEIGHT) if dx else (HEIGHT, WIDTH)
    ahead = (
        (other.x - depot.x) * dx + (other.y - depot.y) * dy - length - _GAP
        for other in depots
        if abs((other.x - depot.x) * dy + (other.y - depot.y) * dx) < breadth
    )
    return min((room for room in ahead if room > 0), default=_FAN_ROOM)


@cache
def _outline(base: int | None) -> Image.Image:
    sketch = Sketch(None, "#8fc0a4")
    if base:
        sketch.write(WIDTH / 2, HEIGHT / 2, _rank(base), 36, "#5b9c78")
    return sketch.finished()


@cache
def _back() -> Image.Image:
    sketch = Sketch()
    sketch.panel(4, "#27478f")
    sketch.panel(9, None, "#e0a930")
    _pip(sketch, _DIAMONDS, WIDTH / 2, HEIGHT / 2, 14, "#e0a930")
    return sketch.finished()


@cache
def _face(rank: int, suit: int) -> Image.Image:
    sketch = Sketch()
    if rank == JOKER:
        sketch.write(14, 15, "Jk", 18, "#27478f")
        sketch.write(WIDTH / 2, 66, "Joker", 22, "#27478f")
        return sketch.finished()
    ink = "#c0182b" if COLOR_OF[suit] == RED else "#1b1b24"
    sketch.write(15, 15, _rank(rank), 20, ink)
    for x, y, size in ((WIDTH - 15, 15, 8), (14, 38, 7), (50, 76, 23)):
        _pip(sketch, suit, x, y, size, ink)
    return sketch.finished()


def _rank(rank: int) -> str:
    return RANK_LETTERS[rank].replace("T", "10")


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
