"""Sets of cards as the bits of a number, so that counting them is quick."""

from collections.abc import Callable, Iterable

from decktop.hitotsu.cards import (
    HITOTSU_DECK,
    HitotsuCard,
    hitotsu_points,
    is_draw_card,
    is_number,
    is_wild,
)

BIT = {card: 1 << place for place, card in enumerate(HITOTSU_DECK)}
POINTS = {card: hitotsu_points(card) for card in HITOTSU_DECK}


def set_of(cards: Iterable[HitotsuCard]) -> int:
    return sum(map(BIT.__getitem__, cards))


def _cards_where(test: Callable[[HitotsuCard], bool]) -> int:
    return set_of(filter(test, HITOTSU_DECK))


def _grouped(key: Callable[[HitotsuCard], str]) -> dict[str, int]:
    groups: dict[str, int] = {}
    for card, bit in BIT.items():
        groups[key(card)] = groups.get(key(card), 0) | bit
    return groups


EVERY = set_of(HITOTSU_DECK)
WILDS = _cards_where(is_wild)
DRAW_CARDS = _cards_where(is_draw_card)
COLOUR = _grouped(lambda card: card[0])
FACE = _grouped(lambda card: card[1])
KIND = _grouped(lambda card: card[:2])
ACTIONS = _cards_where(lambda card: not (is_number(card) or is_wild(card)))
_POINT_BITS = [set_of(c for c in HITOTSU_DECK if POINTS[c] >> bit & 1) for bit in range(6)]


def points_in(cards: int) -> int:
    return sum([(cards & plane).bit_count() << bit for bit, plane in enumerate(_POINT_BITS)])
