"""Judges hands of poker and cribbage, as `expr.hands` does."""

from decktop.patience.expr import hands
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.lists import item, length
from decktop.wasm.subset import Array, inline

_OF_RANK = Array(1, 16)
_OF_SUIT = Array(1, 8)
"""How many of a hand's cards have each. Those that count for nothing are under 0."""
_RANKS_IN_SUIT = Array(2, 8)
"""As bits."""
_WAYS = Array(8, 16)
"""Of making each total."""
_ROYAL = 0b11110000000010


def _tally(cards: int, left_out: int) -> None:
    Reading.done += 16 + length(cards)
    for n in range(16):
        _OF_RANK[n] = 0
    for n in range(5):
        _OF_SUIT[n] = 0
        _RANKS_IN_SUIT[n] = 0
    for n in range(length(cards)):
        if item(cards, n) & 255 != left_out:
            shown = item(cards, n) >> 8
            _OF_RANK[D.PIPS[shown]] += 1
            _OF_SUIT[D.SUIT[shown]] += 1
            _RANKS_IN_SUIT[D.SUIT[shown]] |= 1 << D.PIPS[shown]


@inline
def _has_straight(ranks: int) -> bool:
    is_low = ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) & (ranks >> 4) != 0
    return is_low or ranks & _ROYAL == _ROYAL


def poker_hand(cards: int) -> int:
    _tally(cards, 0)
    ranks = 0
    best = hands.NO_HAND
    for suit in range(1, 5):
        in_suit = _RANKS_IN_SUIT[suit]
        ranks |= in_suit
        if in_suit & _ROYAL == _ROYAL:
            return hands.ROYAL_FLUSH
        if _OF_SUIT[suit] >= 5:
            best = max(best, hands.STRAIGHT_FLUSH if _has_straight(in_suit) else hands.FLUSH)
    best = max(best, hands.STRAIGHT * _has_straight(ranks))
    return max(best, _of_a_kind())


def _of_a_kind() -> int:
    most = 0
    pairs = 0
    for rank in range(1, 14):
        most = max(most, _OF_RANK[rank])
        pairs += _OF_RANK[rank] >= 2
    if most >= 4:
        return hands.FOUR_OF_A_KIND
    if most == 3:
        return hands.FULL_HOUSE if pairs >= 2 else hands.THREE_OF_A_KIND
    return hands.TWO_PAIRS if pairs >= 2 else hands.PAIR * pairs


def cribbage_points(cards: int, starter: int) -> int:
    cut = starter >> 8
    _tally(cards, starter & 255 if D.PIPS[cut] else 0)
    points = 0
    size = _OF_SUIT[1] + _OF_SUIT[2] + _OF_SUIT[3] + _OF_SUIT[4]
    for suit in range(1, 5):
        if size >= 4 and _OF_SUIT[suit] == size:
            points += size + (D.SUIT[cut] == suit)
    for n in range(length(cards)):
        card = item(cards, n)
        is_nob = D.PIPS[card >> 8] == hands.JACK and D.SUIT[card >> 8] == D.SUIT[cut]
        points += is_nob and card & 255 != starter & 255
    _OF_RANK[D.PIPS[cut]] += 1
    return points + 2 * _fifteens() + _pairs_and_runs()


def _fifteens() -> int:
    for total in range(16):
        _WAYS[total] = total == 0
    for rank in range(1, 14):
        pips = min(rank, 10)
        for _ in range(_OF_RANK[rank]):
            Reading.done += 4
            for total in range(15, pips - 1, -1):
                _WAYS[total] += _WAYS[total - pips]
    return _WAYS[15]


def _pairs_and_runs() -> int:
    points = 0
    run = 0
    ways = 1
    for rank in range(1, 15):
        count = _OF_RANK[rank]
        points += count * (count - 1)
        if count:
            run += 1
            ways *= count
        else:
            points += run * ways if run >= 3 else 0
            run = 0
            ways = 1
    return points
