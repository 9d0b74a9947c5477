"""Runs: cards that keep the turn, played one after another."""

from functools import lru_cache

from decktop.hitotsu.expert.effects import FOLLOWS
from decktop.hitotsu.expert.sets import BIT, EVERY

_CARD = {bit: card for card, bit in BIT.items()}
_MOST_KEEPERS = 6


def left_after_run(hand: int, playable: int, keepers: int) -> int:
    """Finds the fewest cards left after one turn that opens with one of `playable`."""
    if (hand & keepers).bit_count() > _MOST_KEEPERS:  # too many orders to try
        return hand.bit_count() - _MOST_KEEPERS * bool(hand & playable)
    if not hand & playable & keepers:
        return hand.bit_count() - bool(hand & playable)
    return _searched(hand, hand & playable, keepers)


@lru_cache(maxsize=4096)
def _searched(hand: int, playable: int, keepers: int) -> int:
    fewest, openings = hand.bit_count() - 1, playable & keepers
    while openings and fewest:
        bit = openings & -openings
        openings ^= bit
        follows = FOLLOWS.get(_CARD[bit][:2], EVERY)  # a wild calls whatever suits
        fewest = min(fewest, left_after_run(hand ^ bit, follows, keepers))
    return fewest
