"""One hand of four cards, and the merges made in it."""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal

from decktop.core.playable import Count, Refused
from decktop.make24.i18n import tr
from decktop.make24.ratios import OPERATORS, Operator, Ratio, calculate
from decktop.make24.search import values

TARGET = (24, 1)
RANKS = "A23456789TJQK"

Ending = Literal["made", "called", "miscalled"]


def value_of(card: str) -> int:
    return RANKS.index(card[0]) + 1


@dataclass(frozen=True)
class Merge:
    """The first card goes onto the second, which becomes the result. Cards go by place, 0 to 3."""

    first: int
    operator: Operator
    second: int


@dataclass(frozen=True)
class Hand:
    number: Count
    cards: tuple[str, ...]
    merges: tuple[Merge, ...] = ()
    outcome: Ending | None = None
    typed: str | None = None
    """The expression that finished it, if one did."""
    is_hinted: bool = False
    shows_hint: bool = False
    daily: str | None = None
    is_replay: bool = False

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sorted(map(value_of, self.cards)))

    @property
    def is_solved(self) -> bool:
        """Whether 24 was made, or was rightly called impossible."""
        return self.outcome in ("made", "called")

    @property
    def scores(self) -> bool:
        return self.is_solved and not self.is_hinted and not self.is_replay

    def history(self) -> list[dict[int, Ratio]]:
        """Lists the values by place: as dealt, and after each merge."""
        stages = [{place: (value_of(card), 1) for place, card in enumerate(self.cards)}]
        for merge in self.merges:
            stages.append(_after(stages[-1], merge))
        return stages

    def merged(self, merge: Merge) -> "Hand":
        by_place = _after(self.history()[-1], merge)
        outcome: Ending | None = "made" if list(by_place.values()) == [TARGET] else None
        return replace(self, merges=(*self.merges, merge), outcome=outcome, shows_hint=False)

    def undone(self) -> "Hand":
        if not self.merges:
            raise Refused(tr("There is nothing to undo."))
        return replace(self, merges=self.merges[:-1], shows_hint=False)

    def best_merge(self) -> Merge | None:
        """Finds a merge that keeps 24 within reach, in whole, positive numbers if possible."""
        by_place = self.history()[-1]
        merges = [
            Merge(first, operator, second)
            for first, second in permutations(by_place, 2)
            for operator in OPERATORS
            if calculate(by_place[first], operator, by_place[second])
        ]

        def awkwardness(merge: Merge) -> tuple[bool, bool, bool]:
            after = _after(by_place, merge)
            top, bottom = after[merge.second]
            return bottom > 1 or not can_reach(after, whole=True), top < 0, bottom > 1

        return min(
            (m for m in merges if can_reach(_after(by_place, m))), key=awkwardness, default=None
        )


def can_reach(by_place: dict[int, Ratio], whole: bool = False) -> bool:
    return TARGET in values(tuple(sorted(by_place.values())), whole)


def _after(by_place: dict[int, Ratio], merge: Merge) -> dict[int, Ratio]:
    if merge.first == merge.second or not {merge.first, merge.second} <= by_place.keys():
        raise Refused(tr("Choose two different cards that are on the table."))
    result = calculate(by_place[merge.first], merge.operator, by_place[merge.second])
    if result is None:
        raise Refused(tr("Nothing can be divided by zero. Try another card or sign."))
    rest = {place: value for place, value in by_place.items() if place != merge.first}
    return rest | {merge.second: result}
