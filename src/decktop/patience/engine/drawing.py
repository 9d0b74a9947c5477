"""A picture of the table. It is drawn from the player's view, so it shows nothing hidden."""

from collections.abc import Iterator
from math import degrees
from typing import Any

from PIL import Image

from decktop.core.canvas import HEIGHT, WIDTH, Box, Laid, around, on_felt, tag
from decktop.core.errors import printable
from decktop.patience.cards import SUIT_LETTERS, SUIT_NAMES, UNSEEN
from decktop.patience.design.rules import Depot
from decktop.patience.engine.card_images import card_image, outline
from decktop.patience.engine.turn import Turn
from decktop.patience.engine.viewing import view

View = dict[str, Any]

_GAP, _TAG = 6, 18
_FRAME_FAN, _PAGE_FAN = 300, 560
"""How far a fan may spread if no pile is in its way."""
_LARGEST = 2400
"""Piles that lie further apart than this are drawn closer together."""
_DIRECTIONS = {"Down": (0, 1), "Up": (0, -1), "Left": (-1, 0), "Right": (1, 0), "Radial": (1, 0)}
_FACE_UP_STEP, _FACE_DOWN_STEP = 28, 9


def picture(turn: Turn, deal: str) -> Image.Image:
    """Draws the table on as little felt as it needs."""
    seen, rules = view(turn), turn.board.rules
    facts = [deal, seen["status"]]
    facts += [] if seen["score"] is None else [f"score {seen['score']}"]
    facts += [f"redeals left {seen['redeals_left']}"] if seen["redeals_left"] else []
    readouts = seen["readouts"].items()
    facts += [_reading(name, value) for name, value in readouts if not isinstance(value, dict)]
    heading = printable(f"{rules.file.name}: {', '.join(facts)}")
    return on_felt(heading, _Table(rules.in_reach, _PAGE_FAN).things(seen))


def frame(turn: Turn, heading: str) -> Image.Image:
    """Draws the table at a size that is the same for every position of its design."""
    table = _Table(turn.board.rules.in_reach, _FRAME_FAN)
    return on_felt(heading, table.things(view(turn)), table.extent())


class _Table:
    def __init__(self, depots: tuple[Depot, ...], longest_fan: float) -> None:
        self._depots, self._longest_fan = depots, longest_fan
        left, top, right, bottom = around([(d.x, d.y, d.x, d.y) for d in depots])
        self._scale = _LARGEST / max(right - left, bottom - top, _LARGEST)

    def extent(self) -> Box:
        ends = ((d, along) for d in self._depots for along in (0, self._room(d)))
        boxes = [self._laid(outline(None), depot, along).box for depot, along in ends]
        left, top, right, bottom = around(boxes)
        return left, top - _TAG, right, bottom

    def things(self, seen: View) -> list[Laid]:
        """Lists the outlines, then the cards, then the words, each over those before."""
        outlines, cards, words = list[Laid](), list[Laid](), list[Laid]()
        covering = {cover for depot in self._depots for cover in depot.covers}
        for depot in self._depots:
            pile = seen["piles"][depot.name]
            stays_empty = depot.is_closed or depot.accept.occupied_only
            if not pile and (depot.covers or (stays_empty and depot.index in covering)):
                continue  # its name would lie on another pile's card
            fan = [*self._fan(depot, pile)]
            place = self._laid(outline(seen["bases"].get(depot.name)), depot, 0)
            outlines.append(place)
            cards += fan
            left, _, right, bottom = place.box
            middle, top = (left + right) / 2, min(thing.y for thing in (place, *fan))
            words += _name(depot.name, middle, top - _TAG + 1, words)
            if len(fan) < len(pile):
                words.append(_centred(tag(str(len(pile))), middle, bottom - _TAG - _GAP))
            for line, note in enumerate(_notes(seen, depot.name), 2):
                y = bottom - line * (_TAG + 1) - _GAP
                words.append(_centred(tag(printable(note), is_bright=True), middle, y))
        return [*outlines, *cards, *words]

    def _fan(self, depot: Depot, pile: list[str]) -> Iterator[Laid]:
        shown = pile[-1:] if depot.fan == "None" else pile[-(depot.entry.fan_window or 0) :]
        steps = [_FACE_DOWN_STEP if card == UNSEEN else _FACE_UP_STEP for card in shown]
        squeeze, along = min(1, self._room(depot) / max(1, sum(steps[:-1]))), 0.0
        for card, step in zip(shown, steps, strict=True):
            yield self._laid(card_image(card), depot, along)
            along += step * squeeze

    def _laid(self, image: Image.Image, depot: Depot, along: float) -> Laid:
        if angle := depot.entry.angle:
            image = image.rotate(-degrees(angle), Image.Resampling.BICUBIC, expand=True)
        dx, dy = _DIRECTIONS.get(depot.fan, (0, 0))
        x = depot.x * self._scale + dx * along + (WIDTH - image.width) / 2
        return Laid(image, x, depot.y * self._scale + dy * along + (HEIGHT - image.height) / 2)

    def _room(self, depot: Depot) -> float:
        """Measures how far a fan may spread before it meets another pile, or that pile's name."""
        if depot.fan == "None":
            return 0
        dx, dy = _DIRECTIONS[depot.fan]
        length, breadth = (WIDTH + _GAP, HEIGHT) if dx else (HEIGHT + _TAG, WIDTH)
        ahead = (
            ((other.x - depot.x) * dx + (other.y - depot.y) * dy) * self._scale - length
            for other in self._depots
            if abs((other.x - depot.x) * dy + (other.y - depot.y) * dx) < breadth
        )
        return min((room for room in ahead if room > 0), default=self._longest_fan)


def _name(name: str, middle: float, y: float, others: list[Laid]) -> list[Laid]:
    """Writes a pile's name as large as there is room for, or failing that only its number."""
    name = printable(name)
    for text, size in ((name, 14), (name, 12), (name.rpartition("-")[2], 14)):
        laid = _centred(tag(text, size), middle, y)
        if not any(_overlap(laid.box, other.box) for other in others):
            return [laid]
    return []


def _centred(image: Image.Image, middle: float, y: float) -> Laid:
    return Laid(image, middle - image.width / 2, y)


def _overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _notes(seen: View, pile: str) -> Iterator[str]:
    if suit := seen["called"].get(pile):
        yield SUIT_NAMES[SUIT_LETTERS.index(suit)]
    for name, values in seen["readouts"].items():
        if isinstance(values, dict) and pile in values:
            yield _reading(name, values[pile])


def _reading(name: str, value: object) -> str:
    return f"{name} {('no', 'yes')[value] if isinstance(value, bool) else value}"
