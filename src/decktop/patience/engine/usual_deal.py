"""What a design's deals have in common, which settles whatever a written board leaves open."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache

from decktop.patience.cards import Pile
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt

_SAMPLES = 4
_PICKED_RANKS = 3
_SAME_ROW = 30
"""Design units."""


class UsualDeal:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._samples = [dealt(rules, seed) for seed in range(1, _SAMPLES + 1)]
        self.piles = self._samples[0].piles
        self.pack = Counter(card.text.upper() for _, pool in rules.pools for card in pool)

    @cached_property
    def stocks(self) -> frozenset[int]:
        """The depots that cards are dealt from, and in which none lies face-up."""
        drawn = [d.index for d in self.rules.depots if d.type == "Stock" or d.draw]
        drawn += [d.index for d in self.rules.depots if d.off_table and self.piles[d.index]]
        return frozenset(n for n in drawn if not any(card.face_up for card in self.piles[n]))

    @cached_property
    def hiding(self) -> frozenset[int]:
        """The other depots that are dealt face-down cards, with those of the same entry."""
        others = [depot for depot in self.rules.depots if depot.index not in self.stocks]
        names = {d.entry_name for d in others if not all(c.face_up for c in self.piles[d.index])}
        return frozenset(depot.index for depot in others if depot.entry_name in names)

    @cached_property
    def showing(self) -> frozenset[int]:
        """The depots on the table whose top card is always face-up."""
        taking = (d.index for d in self.rules.in_reach if d.land_face != "Down")
        return frozenset(taking) - self.stocks - self.hiding

    @cached_property
    def fixed(self) -> dict[int, Pile]:
        """The piles of cards that are picked out for every deal, such as Aces for foundations."""
        kinds: dict[tuple[str, bool], list[int]] = {}
        for depot in self.rules.depots:
            kinds.setdefault((depot.type, depot.off_table), []).append(depot.index)

        def is_fixed(depots: list[int]) -> bool:
            found = [[c[1:3] for n in depots for c in s.piles[n]] for s in self._samples]
            if len({rank for rank, _ in found[0]}) <= _PICKED_RANKS:  # these may lie in any order
                found = [sorted(faces) for faces in found]
            return len(found[0]) < self.pack.total() and found == found[:1] * _SAMPLES

        depots = (n for alike in kinds.values() if is_fixed(alike) for n in alike)
        return {n: self.piles[n] for n in depots if self.piles[n]}

    @cached_property
    def state(self) -> dict[str, int]:
        """The state entries that every deal leaves alike."""
        values = zip(self.rules.state, *(sample.state for sample in self._samples), strict=True)
        return {entry.name: first for entry, first, *rest in values if set(rest) == {first}}


usual_deal = lru_cache(maxsize=16)(UsualDeal)


def shows_unseen(board: Board, depot: int) -> bool:
    """Tells whether an unseen card has come to the top of a pile in which it lies face-up."""
    pile = board.piles[depot]
    return bool(pile) and pile[-1].id in board.unseen and depot in usual_deal(board.rules).showing


def in_rows(depots: Iterable[Depot]) -> list[list[Depot]]:
    """Arranges depots as a page is read."""
    rows: list[list[Depot]] = []
    for depot in sorted(depots, key=lambda depot: depot.y):
        if not rows or depot.y - rows[-1][0].y >= _SAME_ROW:
            rows.append([])
        rows[-1].append(depot)
    return [sorted(row, key=lambda depot: depot.x) for row in rows]
