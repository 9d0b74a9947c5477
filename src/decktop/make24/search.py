"""Finds every distinct way to make a target."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from operator import index

from decktop.core.errors import InputError, quoted
from decktop.make24 import forms
from decktop.make24.forms import Expression, Form
from decktop.make24.ratios import OPERATORS, ZERO, Operator, Ratio, calculate

FEWEST_CARDS, MOST_CARDS = 2, 6
LARGEST_NUMBER = 10**9

Cards = tuple[Ratio, ...]
"""Values in order, so that equal hands are equal keys."""


@dataclass(frozen=True)
class Solution:
    """A way to make the target. `str()` writes it in digits, `+ - * /` and brackets."""

    _text: str

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Solution {self._text}>"


def solutions(cards: Iterable[int], target: int = 24) -> list[Solution]:
    """Finds the ways to make `target` using each of 2 to 6 integers once, the plainest first.

    Ways that differ only by reordering or regrouping count once. Raises `ValueError`.
    """
    hand = tuple(sorted((_whole(card, "a card"), 1) for card in cards))
    if not FEWEST_CARDS <= len(hand) <= MOST_CARDS:
        raise InputError(f"a hand has {FEWEST_CARDS} to {MOST_CARDS} cards, not {len(hand)}")
    found = _Search().ways(hand, (_whole(target, "the target"), 1))
    return [Solution(way.text) for way in sorted(found, key=lambda way: way.rank)]


def _whole(value: int, what: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise InputError(f"{what} must be an integer, not {quoted(value)}")
    if abs(value) > LARGEST_NUMBER:
        raise InputError(f"{what} must be between -{LARGEST_NUMBER:,} and {LARGEST_NUMBER:,}")
    return index(value)


def _splits(cards: Cards) -> set[tuple[Cards, Cards]]:
    """Gives each way to part the cards in two, the smaller part first."""
    places = range(len(cards))
    return {
        (tuple(cards[n] for n in few), tuple(cards[n] for n in places if n not in few))
        for size in range(1, len(cards) // 2 + 1)
        for few in combinations(places, size)
    }


@lru_cache(maxsize=1024)
def values(cards: Cards, whole: bool = False) -> frozenset[Ratio]:
    """Gives all that the cards can make; with `whole`, without passing through a fraction."""
    if len(cards) == 1:
        return frozenset(cards)
    results = (
        calculate(a, operator, b)
        for few, rest in _splits(cards)
        for x, y in product(values(few, whole), values(rest, whole))
        for a, b in ((x, y), (y, x))
        for operator in OPERATORS
    )
    return frozenset(value for value in results if value and (value[1] == 1 or not whole))


class _Search:
    """Works back from the target: each value of a few cards fixes what the rest must make."""

    def __init__(self) -> None:
        self._known: dict[tuple[Cards, Ratio], list[Expression]] = {}
        self._built: dict[Cards, dict[Ratio, list[Expression]]] = {}

    def ways(self, cards: Cards, target: Ratio) -> list[Expression]:
        if len(cards) <= 3 and target not in values(cards):
            return []
        if len(cards) == 1:
            return [forms.number(target[0])]
        if (cards, target) not in self._known:
            self._known[cards, target] = _distinct(self._all_ways(cards, target))
        return self._known[cards, target]

    def _all_ways(self, cards: Cards, target: Ratio) -> Iterator[Expression]:
        for few, rest in _splits(cards):
            for x in values(few):
                for operator, x_leads, theirs in self._partners(x, target, rest):
                    for ours in self.ways(few, x):
                        if x_leads:
                            yield forms.combined(ours, operator, theirs, target)
                        if not x_leads or operator in "+*":
                            yield forms.combined(theirs, operator, ours, target)

    def _partners(
        self, x: Ratio, target: Ratio, rest: Cards
    ) -> Iterator[tuple[Operator, bool, Expression]]:
        """Gives each operator, whether `x` comes first, and a way of the rest that completes it."""
        needs: list[tuple[Operator, bool, Ratio | None]] = [
            ("+", True, calculate(target, "-", x)),
            ("-", True, calculate(x, "-", target)),
            ("-", False, calculate(target, "+", x)),
        ]
        if x != ZERO:
            needs += [
                ("*", True, calculate(target, "/", x)),
                ("/", True, calculate(x, "/", target)),
                ("/", False, calculate(target, "*", x)),
            ]
        elif target == ZERO:  # then the rest may make anything
            for y, ways in self._by_value(rest).items():
                yield from (("*", True, way) for way in ways)
                yield from (("/", True, way) for way in ways if y != ZERO)
        for operator, x_leads, needed in needs:
            for way in self.ways(rest, needed) if needed else ():
                yield operator, x_leads, way

    def _by_value(self, cards: Cards) -> dict[Ratio, list[Expression]]:
        """Finds every way of every value. Building up is far quicker than a search for each."""
        if len(cards) == 1:
            return {cards[0]: self.ways(cards, cards[0])}
        if cards not in self._built:
            found = defaultdict[Ratio, list[Expression]](list)
            for few, rest in _splits(cards):
                for pair in product(self._by_value(few).items(), self._by_value(rest).items()):
                    for ((a, lefts), (b, rights)), sign in product((pair, pair[::-1]), OPERATORS):
                        if value := calculate(a, sign, b):
                            both = product(lefts, rights)
                            found[value] += (forms.combined(x, sign, y, value) for x, y in both)
            self._built[cards] = {value: _distinct(ways) for value, ways in found.items()}
        return self._built[cards]


def _distinct(ways: Iterable[Expression]) -> list[Expression]:
    best: dict[Form, Expression] = {}
    for way in ways:
        if best.setdefault(way.form, way).rank > way.rank:
            best[way.form] = way
    return list(best.values())
