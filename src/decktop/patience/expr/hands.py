"""Judges hands of poker and cribbage. Jokers and face-down cards count for nothing."""

from collections import Counter
from collections.abc import Collection
from math import prod

from decktop.patience.cards import JOKER, Card, Pile

(
    NO_HAND, PAIR, TWO_PAIRS, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND,
    STRAIGHT_FLUSH, ROYAL_FLUSH,
) = range(10)  # fmt: skip
JACK = 11

_ROYAL = frozenset({10, 11, 12, 13, 1})
_STRAIGHTS = (*(frozenset(range(low, low + 5)) for low in range(1, 10)), _ROYAL)


def _counting(cards: Pile) -> list[Card]:
    return [card for card in cards if card.face_up and card.rank != JOKER]


def _has_straight(ranks: Collection[int]) -> bool:
    return len(ranks) >= 5 and any(straight.issubset(ranks) for straight in _STRAIGHTS)


def poker_hand(cards: Pile) -> int:
    """Finds the highest hand that up to five of the cards make."""
    shown = _counting(cards)
    ranks, suits = Counter(card.rank for card in shown), Counter(card.suit for card in shown)
    flushes = [{c.rank for c in shown if c.suit == suit} for suit in suits if suits[suit] >= 5]
    most, second, *_ = *sorted(ranks.values(), reverse=True), 0, 0
    if any(map(_has_straight, flushes)):
        return ROYAL_FLUSH if any(map(_ROYAL.issubset, flushes)) else STRAIGHT_FLUSH
    if most >= 4:
        return FOUR_OF_A_KIND
    if most == 3 and second >= 2:
        return FULL_HOUSE
    if flushes:
        return FLUSH
    if _has_straight(ranks):
        return STRAIGHT
    if most == 3:
        return THREE_OF_A_KIND
    return TWO_PAIRS if second == 2 else PAIR if most == 2 else NO_HAND


def cribbage_points(cards: Pile, starter: Card | None) -> int:
    """Counts a hand's fifteens, pairs, runs, flush and nob, with a starter if one shows."""
    hand = _counting(cards)
    cut = _counting((starter,)) if starter else []
    hand = [card for card in hand if not (cut and card.id == cut[0].id)]
    ranks = Counter(card.rank for card in hand + cut)
    pairs = sum(count * (count - 1) for count in ranks.values())
    suits = {card.suit for card in hand}
    flush = len(hand) + sum(card.suit in suits for card in cut)
    nobs = sum(card.rank == JACK and card.suit == each.suit for card in hand for each in cut)
    has_flush = len(hand) >= 4 and len(suits) == 1
    return 2 * _fifteens(ranks) + pairs + _runs(ranks) + flush * has_flush + nobs


def _fifteens(ranks: Counter[int]) -> int:
    ways = [1] + [0] * 15
    for rank in ranks.elements():
        pips = min(rank, 10)
        for total in range(15, pips - 1, -1):
            ways[total] += ways[total - pips]
    return ways[15]


def _runs(ranks: Counter[int]) -> int:
    points, run = 0, list[int]()
    for rank in range(1, 15):
        if ranks[rank]:
            run.append(ranks[rank])
        else:
            points += len(run) * prod(run) if len(run) >= 3 else 0
            run = []
    return points
