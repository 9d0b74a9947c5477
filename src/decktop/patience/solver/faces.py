"""Cards as the kernel numbers them, and sets of them as bits."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from decktop.patience.cards import JOKER, NO_SUIT, Card
from decktop.patience.design.rules import Order
from decktop.patience.engine.fitting import order_misfit
from decktop.patience.solver.kernel import codes

PLAIN = {4 * rank + suit: Card(0, rank, suit, True) for rank in range(1, 14) for suit in range(4)}
"""By face, without the joker."""


def face_of(card: Card) -> int:
    return codes.JOKER if card.rank == JOKER else 4 * card.rank + card.suit


def bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def as_words(depots: Iterable[int], count: int) -> list[int]:
    """Packs a set of depots, out of `count` and the blank one, into 64-bit words."""
    whole = bits(depots)
    return [whole >> 64 * n & 2**64 - 1 for n in range(count // 64 + 1)]


def faces_where(holds: Callable[[Card], object]) -> int:
    cards = {**PLAIN, codes.JOKER: Card(0, JOKER, NO_SUIT, True)}
    return bits(face for face, card in cards.items() if holds(card))


@lru_cache(maxsize=256)
def followers(order: Order, distance: int = 1) -> tuple[int, ...]:
    """Lists for each look the faces that follow it."""
    lowers = {face: (card.rank, card.suit) for face, card in PLAIN.items()}
    lowers[codes.JOKER] = JOKER, NO_SUIT
    lowers |= {codes.CALLED_JOKER + suit: (JOKER, suit) for suit in range(4)}
    return tuple(
        bits(
            f for f, card in PLAIN.items() if not order_misfit(card, *lowers[look], order, distance)
        )
        if look in lowers
        else 0
        for look in range(codes.LOOKS)
    )


def leaders(order: Order) -> list[int]:
    """Lists for each look the faces that it follows."""
    following = followers(order)
    return [bits(f for f in PLAIN if following[f] >> look & 1) for look in range(codes.LOOKS)]


def followers_in_any(orders: Iterable[Order]) -> list[int]:
    found = [0] * codes.LOOKS
    for order in orders:
        found = [one | other for one, other in zip(found, followers(order), strict=True)]
    return found
