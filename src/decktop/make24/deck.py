"""Dealing from one real deck, and how hard a hand is."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import combinations
from typing import Literal

from decktop.core.playable import Count
from decktop.core.random import shuffled, stream
from decktop.make24.hand import RANKS, can_reach, value_of
from decktop.make24.search import solutions

Difficulty = Literal["easy", "medium", "hard"]
Level = Literal["solvable", "easy", "medium", "hard", "all"]

PACK = tuple(rank + suit for suit in "CDHS" for rank in RANKS)
_EASY_FROM = 4


@cache
def difficulty(numbers: tuple[int, ...]) -> Difficulty | None:
    """Grades a hand, or gives None if it is impossible. One that needs a fraction is hard."""
    count = len(solutions(numbers))
    if count == 0:
        return None
    by_place = {place: (number, 1) for place, number in enumerate(numbers)}
    if count == 1 or not can_reach(by_place, whole=True):
        return "hard"
    return "easy" if count >= _EASY_FROM else "medium"


def _is_of_level(level: Level, hand: tuple[str, ...]) -> bool:
    if level == "all":
        return True
    found = difficulty(tuple(sorted(map(value_of, hand))))
    return found is not None and level in ("solvable", found)


@dataclass(frozen=True)
class Deck:
    seed: Count
    shuffles: Count = 0
    cards: tuple[str, ...] = ()
    """The cards left, top first. The top card is on show, and is always in the next hand."""

    def deal(self, level: Level) -> tuple[tuple[str, ...], "Deck"]:
        """Deals the top card and the first three after it that make a hand of this level."""
        top, others = self.cards[:1], self.cards[1:]
        hands = (top + three for three in combinations(others, 3))
        hand = next((hand for hand in hands if _is_of_level(level, hand)), None)
        if hand is None:
            return self._reshuffled(on_top=top, without=()).deal(level)
        rest = Deck(self.seed, self.shuffles, tuple(c for c in others if c not in hand))
        return hand, rest if rest.cards else rest._reshuffled(on_top=(), without=hand)

    def _reshuffled(self, on_top: tuple[str, ...], without: tuple[str, ...]) -> "Deck":
        cards = [card for card in PACK if card not in on_top + without]
        order = shuffled(cards, stream(self.seed, self.shuffles))
        return Deck(self.seed, self.shuffles + 1, (*on_top, *order))


def daily_hand(day: date) -> tuple[str, ...]:
    """Deals the hand that everyone gets on a day. Any change to dealing would change them all."""
    return Deck(day.toordinal()).deal("solvable")[0]
