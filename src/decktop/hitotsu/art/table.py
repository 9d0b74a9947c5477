"""A picture of the table, made of what one seat can see."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from decktop.core.canvas import Laid, on_felt, tag
from decktop.hitotsu.art.raster import card_image
from decktop.hitotsu.cards import HitotsuCard, HitotsuColour, is_wild, sort_hitotsu

_WIDTH, _CARD_WIDTH, _CARD_HEIGHT = 720, 100, 140
_ROW, _SMALL, _WORDS = 36, 0.2, 16
"""A seat's line, the scale of the cards on it, and the size of its words."""
_BACKS_WIDTH, _PILES_LEFT = 120, 500


class Seat(NamedTuple):
    words: str
    held: int
    is_marked: bool


class Table(NamedTuple):
    heading: str
    seats: Sequence[Seat]
    has_stock: bool
    top: HitotsuCard
    colour: HitotsuColour
    holder: str
    hand: Sequence[HitotsuCard]

    def picture(self) -> Image.Image:
        """Draws the table, at a size that depends only on the number of seats."""
        things = []
        for row, seat in enumerate(self.seats):
            backs = [card_image(None, scale=_SMALL)] * seat.held
            things += _spread(backs, _BACKS_WIDTH, 10, row * _ROW)
            words = tag(seat.words, _WORDS, seat.is_marked)
            things.append(Laid(words, _BACKS_WIDTH + 10, row * _ROW + 4))
        if self.has_stock:
            things.append(Laid(card_image(None), _PILES_LEFT, 0))
        top = card_image(self.top, self.colour if is_wild(self.top) else None)
        things.append(Laid(top, _WIDTH - _CARD_WIDTH, 0))
        y = max(len(self.seats) * _ROW, _CARD_HEIGHT) + 34
        things.append(Laid(tag(f"{self.holder} holds", _WORDS), 0, y - 26))
        hand = [card_image(card) for card in sort_hitotsu(self.hand)]
        things += _spread(hand, _WIDTH, _CARD_WIDTH + 4, y)
        return on_felt(self.heading, things, (0, 0, _WIDTH, y + _CARD_HEIGHT))


def _spread(cards: Sequence[Image.Image], width: float, step: float, y: float) -> list[Laid]:
    """Lays cards in a row, `step` apart or as much closer as fits them into `width`."""
    if len(cards) > 1:
        step = min(step, (width - cards[0].width) / (len(cards) - 1))
    return [Laid(card, place * step, y) for place, card in enumerate(cards)]
