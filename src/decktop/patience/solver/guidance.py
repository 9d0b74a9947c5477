"""What the beam looks for in a design."""

from functools import cache

from decktop.patience.design.rules import Depot
from decktop.patience.engine.board import Board
from decktop.patience.solver.faces import PLAIN, bits
from decktop.patience.solver.kernel.codes import BACK, LOOKS
from decktop.patience.solver.reductions import Reductions
from decktop.patience.solver.traits import decides_seed

_UNSEEN_STAGE = 6


class Guidance:
    """Sorts a design's depots by the part that they play."""

    def __init__(self, reductions: Reductions) -> None:
        rules, win, talon = reductions.rules, reductions.rules.win, reductions.talon or ()
        self._rules, self.has_talon = rules, bool(talon)
        tabulated = [depot for depot in rules.targets if reductions.is_tabulated(depot)]
        linking = {
            depot.entry_name
            for depot in tabulated
            if reductions.contexts[depot.index].depot not in (None, depot.index)
        }
        self.linked = [depot.index for depot in tabulated if depot.entry_name in linking]
        """The places that take a card by what lies on a neighbour."""
        if win and win.kind == "empty":
            self.ends = [depot for depot in rules.depots if depot.index not in win.depots]
        else:
            self.ends = [depot for depot in rules.depots if depot.type == "Foundation"]
        self.goals = [depot for depot in self.ends if depot in tabulated]
        rest = [d for d in rules.depots if d not in self.ends and d.index not in self.linked]
        self.stocks = [
            depot
            for depot in rest
            if depot.type == "Stock" or depot.draw or depot.index in rules.draw_targets
            if not depot.off_table
        ]
        self.staging = [
            d for d in rules.tappable if (d.type == "Stock" or d.draw) and d.index not in talon
        ]
        """The stocks that are used up bit by bit."""
        sources = [d for d in rest if d in reductions.sources and d.index not in talon]
        tableau = [depot for depot in sources if depot not in self.stocks]
        self._wastes = [depot for depot in sources if depot.index in rules.draw_targets]
        self.piles = tableau + self._wastes
        self.columns = [d for d in tableau if d in rules.targets and not d.accept.empty_only]
        self.cells = [d for d in tableau if d in rules.targets and d.accept.empty_only]
        builds = [goal.accept.order.build for goal in self.goals]
        self._is_one_way = bool(builds) and all(b and len(b.steps) == 1 for b in builds)
        is_seeded = all(goal.accept.seed or decides_seed(goal) for goal in self.goals)
        self.has_own_stages = self._is_one_way and (len({*builds}) > 1 or not is_seeded)
        self.counts_ranks = any(build and len(build.steps) > 1 for build in builds)

    def kind_of(self, pile: Depot) -> str:
        """Returns one of `kernel.features.PILE_KINDS`."""
        return "waste" if pile in self._wastes else "column" if pile in self.columns else "reserve"

    @property
    def patience(self) -> int:
        """A deal of many cards is worth more preparing than a draw."""
        if self._rules.draw_targets or not self._rules.redeal.steps:
            return 2
        return 12 if self.linked else 4

    @property
    def shape(self) -> str:
        """Names the style that the design starts from."""
        if self.linked:
            return "relinking" if self._rules.redeal.steps else "linking"
        if not any(column.accept.order.build for column in self.columns) or not self.goals:
            if self.counts_ranks or not (self.columns or self.cells or self._is_one_way):
                return "shedding"
            return "stacking" if self._is_one_way else "pairing"
        if any(goal.accept.min_count > 1 for goal in self.goals) or any(
            column.eject.lifts_runs and column.eject.run != column.accept.order
            for column in self.columns
        ):
            return "sorting"
        if self._wastes:
            return "drawing"
        is_open = not self.stocks and not any(column.auto_flip_top for column in self.columns)
        return "staging" if is_open else "building"

    def stages(self, board: Board) -> tuple[int, ...]:
        """Lists for each look its stage, and the faces of its suit that come later.

        In a game with `homes`, `kernel.least_moves` relies on the second for its proofs.
        """
        orders = {_rank_order(board, goal) for goal in self.goals}
        return _stages(next(iter(orders)) if len(orders) == 1 else ())


@cache
def _stages(ranks: tuple[int, ...]) -> tuple[int, ...]:
    """Where the goals have no one order, a face's stage goes by its rank."""
    order = ranks or tuple(range(1, 14))
    stages = {face: order.index(card.rank) for face, card in PLAIN.items() if card.rank in order}
    words = list[int]()
    for look in range(LOOKS):
        stage = stages.get(look, _UNSEEN_STAGE * (look == BACK))
        words += stage, bits(4 * rank + look % 4 for rank in ranks[stage + 1 :] if look != BACK)
    return tuple(words)


def _rank_order(board: Board, goal: Depot) -> tuple[int, ...]:
    """Returns the order in which ranks had best come off a column, if the goal's build says."""
    build, pile = goal.accept.order.build, board.piles[goal.index]
    seed = board.seed_of(goal) or (pile[0].rank if pile else None)
    if not build or build.total is not None or len(build.steps) != 1 or not seed:
        return ()
    ranks = tuple((seed - 1 + n * build.steps[0]) % 13 + 1 for n in range(13))
    return ranks[::-1] if goal.accept.min_count > 1 else ranks
