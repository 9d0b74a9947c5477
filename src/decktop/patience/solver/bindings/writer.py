"""Helps to write a design's constants."""

from collections.abc import Callable, Collection, Iterable

from decktop.patience.design.rules import Depot
from decktop.patience.solver.dominance import Dominance
from decktop.patience.solver.faces import as_words
from decktop.patience.solver.kernel.codes import ANY_WIN
from decktop.patience.solver.lowering import Lowering
from decktop.patience.solver.reductions import Reductions
from decktop.wasm.subset import Constants


class Writer:
    def __init__(self, reductions: Reductions, lowering: Lowering, aim: int = ANY_WIN) -> None:
        self.reductions, self.lowering, self.aim = reductions, lowering, aim
        self.dominance = Dominance(reductions)
        self.rules, self.traits = reductions.rules, reductions.traits
        self.words = len(self.rules.depots) // 64 + 1
        self.number = lowering.number

    def each(
        self,
        value: Callable[[Depot], object],
        among: Collection[Depot] | None = None,
        blank: int | None = None,
    ) -> Constants:
        """Makes an array by depot. Leaving out those never asked about lets more of them fold."""
        asked = None if among is None else {depot.index for depot in among}
        values = (
            _number(value(d)) if asked is None or d.index in asked else None
            for d in self.rules.depots
        )
        return Constants([*values, blank])

    def listed(self, depots: Iterable[Depot]) -> int:
        return self.lowering.listed(depot.index for depot in depots)

    def where(self, holds: Callable[[Depot], object]) -> int:
        return self.listed(filter(holds, self.rules.depots))

    def as_bits(self, depots: Iterable[Depot]) -> Constants:
        return Constants(as_words((depot.index for depot in depots), len(self.rules.depots)))


def _number(value: object) -> int:
    return value if isinstance(value, int) else bool(value)
