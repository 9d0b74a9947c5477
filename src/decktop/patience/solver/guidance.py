"""What the beam looks for in a design."""

from functools import cache

from decktop.patience.design.rules import Depot
from decktop.patience.engine.board import Board
from decktop.patience.solver.beam_styles import FEATURES, Style
from decktop.patience.solver.faces import PLAIN, bits
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.reductions import Reductions


class Guidance:
    def __init__(self, reductions: Reductions) -> None:
        rules, win = reductions.rules, reductions.rules.win
        self.linked = [
            depot.index
            for depot in rules.targets
            if reductions.is_tabulated(depot)
            and reductions.contexts[depot.index].depot not in (None, depot.index)
        ]
        if win and win.kind == "empty":
            ends = [depot for depot in rules.depots if depot.index not in win.depots]
        else:
            ends = [depot for depot in rules.depots if depot.type == "Foundation"]
        self.goals = [
            depot for depot in ends if depot in rules.targets and reductions.is_tabulated(depot)
        ]
        wastes = rules.draw_targets
        rest = [
            depot for depot in rules.depots if depot not in ends and depot.index not in self.linked
        ]
        self.stocks = [
            d
            for d in rest
            if (d.type == "Stock" or d.draw or d.index in wastes) and not d.off_table
        ]
        self.piles = [
            depot for depot in rest if depot in reductions.sources and depot not in self.stocks
        ]
        self.columns = [d for d in self.piles if d in rules.targets and not d.accept.empty_only]
        self.cells = [d for d in self.piles if d in rules.targets and d.accept.empty_only]

    @property
    def style_name(self) -> str:
        if self.linked:
            return "linking"
        if not self.columns and not self.cells:
            return "shedding"
        if any(
            column.eject.lifts_runs and column.eject.run != column.accept.order
            for column in self.columns
        ):
            return "sorting"
        return (
            "building" if self.stocks or any(c.auto_flip_top for c in self.columns) else "staging"
        )

    def words(self, board: Board, style: Style) -> list[int]:
        """Lays out the words that `kernel.loading.guide` takes."""
        orders = {_rank_order(board, goal) for goal in self.goals}
        ranks = next(iter(orders)) if len(orders) == 1 else ()
        words = [style.weights.get(name, 0) for name in sorted(FEATURES, key=FEATURES.__getitem__)]
        return [*words, *_stages(ranks)]


@cache
def _stages(ranks: tuple[int, ...]) -> tuple[int, ...]:
    """Lists for each look its stage, and the faces that come later."""
    stages = {face: ranks.index(card.rank) for face, card in PLAIN.items() if card.rank in ranks}
    words = list[int]()
    for look in range(LOOKS):
        stage = stages.get(look, 0)
        words += stage, bits(4 * rank + look % 4 for rank in ranks[stage + 1 :])
    return tuple(words)


def _rank_order(board: Board, goal: Depot) -> tuple[int, ...]:
    """Returns the order in which ranks had best come off a column, if the goal's build says."""
    build, pile = goal.accept.order.build, board.piles[goal.index]
    seed = board.seed_of(goal) or (pile[0].rank if pile else None)
    if not build or build.total is not None or len(build.steps) != 1 or not seed:
        return ()
    ranks = tuple((seed - 1 + n * build.steps[0]) % 13 + 1 for n in range(13))
    return ranks[::-1] if goal.accept.min_count > 1 else ranks
