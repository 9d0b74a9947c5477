"""When `kernel.dead_ends` may call a position lost, and the constants that it goes by.

Its easier game allows every move that the real one does, so a card that reaches no goal there
reaches none in play. That holds if the game is won by emptying some depots, and cards leave those
only by being dropped on a goal, either one at a time or as whole runs that stay there. Every target
must go by its own top card, and nothing may move but by drops, draws and a stock that deals. A
refill or a send is a drop like any other.
"""

from decktop.patience.design.rules import ANY_ORDER, Depot, Order
from decktop.patience.solver.depot_rules import reflex_routes
from decktop.patience.solver.faces import followers_in_any
from decktop.patience.solver.reductions import Reductions

_MOST_KINDS = 63


class DeadEnds:
    def __init__(self, reductions: Reductions) -> None:
        self._reductions = reductions
        rules, win = reductions.rules, reductions.rules.win
        self.emptied = set(win.depots) if win and win.kind == "empty" else set()
        self.columns = [target for target in rules.targets if target.index in self.emptied]
        self.goals = [target for target in rules.targets if target.index not in self.emptied]
        self.goal_kinds = list(dict.fromkeys(reductions.classes[g.index] for g in self.goals))
        """One goal for each set of those that can trade places."""
        self._carriers = [source for source in reductions.sources if source.gives_groups]

    @property
    def can_be_found(self) -> bool:
        reductions, rules = self._reductions, self._reductions.rules
        let_pass = ("auto_refill", "auto_send", *["actions"] * bool(reductions.dealer))
        filled = rules.draw_targets | reductions.analysis.dealt_to
        goes_singly = not (self._carriers and any(goal.accept.takes_groups for goal in self.goals))
        return (
            "dead ends" in reductions.wanted
            and 0 < len(self.goal_kinds) <= _MOST_KINDS
            and bool(self.emptied)
            and reductions.is_inert(*let_pass)
            and not reductions.traits.has_jokers
            and filled <= self.emptied
            and all(map(self._goes_by_its_top, rules.targets))
            and (goes_singly or self.goals_take_runs)
            and not any(column.index in rules.draw_targets for column in self.columns)
            and not any(depot.off_table for route in reflex_routes(rules) for depot in route)
        )

    @property
    def goals_take_runs(self) -> bool:
        """Whether each goal takes one group for good, and checks its order."""
        return all(
            goal.accept.min_count > 1 and goal.accept.empty_only and goal.eject.is_locked
            for goal in self.goals
        )

    def _goes_by_its_top(self, target: Depot) -> bool:
        context = self._reductions.contexts[target.index].depot
        return self._reductions.is_tabulated(target) and context in (None, target.index)

    def is_spread(self, depot: Depot) -> bool:
        """Whether any of its cards might come out, whatever lies on it."""
        draws = [each.draw for each in self._reductions.rules.depots if each.draw]
        is_recycled = any(draw.recycle and draw.target == depot.index for draw in draws)
        is_dealt = depot.draw is not None or depot is self._reductions.dealer
        return is_dealt or is_recycled or depot.eject.lifts_singly

    def gives_to_columns(self, depot: Depot) -> bool:
        """Whether its cards might go to a column, perhaps by way of a waste or a goal."""
        contexts = self._reductions.contexts
        is_direct = any(
            column.accept.allows(depot.index)
            and not all(depot.index in barred for barred in contexts[column.index].barred)
            for column in self.columns
        )
        takes_back = any(goal in self._reductions.sources for goal in self.goals)
        return is_direct or takes_back or self.is_spread(depot)

    @property
    def columns_take(self) -> list[int]:
        """By face: those that some column might take on it."""
        return followers_in_any({c.accept.order for c in self.columns if not c.accept.empty_only})

    @property
    def carries(self) -> list[int]:
        """By face: those that might lie on it as it is moved."""
        return followers_in_any(
            {o for source in self._carriers for o in self._group_orders(source)}
        )

    def _group_orders(self, source: Depot) -> list[Order]:
        if source.eject.unit is None:
            return [column.accept.order for column in self.columns if column.accept.takes_groups]
        return [source.eject.run if source.eject.lifts_runs else ANY_ORDER]
