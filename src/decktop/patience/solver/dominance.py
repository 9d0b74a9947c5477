"""The dominance rules for a plain game of building every card home, each with its precondition."""

from collections.abc import Collection
from functools import cached_property

from decktop.patience.design.rules import ANY_ORDER, Depot, Order
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.depot_rules import (
    is_plain_landing,
    is_plain_source,
    signature,
    takes_anything,
)
from decktop.patience.solver.faces import PLAIN, followers
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.reductions import Reductions
from decktop.patience.solver.traits import builds_a_suit


class Dominance:
    def __init__(self, reductions: Reductions) -> None:
        self._reductions = reductions
        self.rules, self.sources = reductions.rules, reductions.sources

    @cached_property
    def homes(self) -> list[Depot]:
        """The depots where every card must end, if the game is a plain one of building.

        That is one pack without jokers, four or more homes that each build a suit from any source,
        and other depots that build by rank and suit alone, with groups kept in order.
        """
        rules, win, traits = self.rules, self.rules.win, self._reductions.traits
        if (
            not (self._reductions.is_inert and win and win.kind == "empty")
            or claims_for(rules).isdisjoint({"safe cards", "whole runs"})
            or traits.has_twins
            or traits.has_jokers
        ):
            return []
        homes = [depot for depot in rules.depots if depot.index not in win.depots]
        others = [depot for depot in self.sources if depot not in homes]
        are_homes = len(homes) >= 4 and len({signature(home) for home in homes}) == 1
        are_homes = are_homes and all(
            builds_a_suit(home)
            and home in rules.targets
            and home.index not in traits.untidy
            and not (home.accept.empty_only or home.accept.occupied_only or home.covers)
            and all(home.accept.allows(source.index) for source in others)
            for home in homes
        )
        wastes = rules.draw_targets
        covering = {cover for depot in rules.depots for cover in depot.covers}
        is_plain = all(
            self._reductions.is_exact(target)
            and not takes_anything(target)
            and not target.accept.checks
            and is_plain_landing(target)
            and target.land_face != "Down"
            and target.index not in wastes
            for target in rules.targets
        )
        are_ordered = all(
            source.eject.unit in (None, "Single")
            or (source.eject.lifts_runs and source.eject.run != ANY_ORDER)
            for source in self.sources
            if not is_plain_source(source)
        )
        is_apart = (
            not (covering | wastes) & {home.index for home in homes}
            and not self._reductions.analysis.read
        )
        return homes if are_homes and is_plain and are_ordered and is_apart else []

    @cached_property
    def sends_safely(self) -> bool:
        """Whether a card goes home at once, if all that could ever rest on it can too.

        Whatever a win would build on it can go home instead. The game must have `homes`, and the
        card must not come from a stock or a waste, where its going changes what later draws reach.
        """
        return "safe cards" in self._reductions.wanted and bool(self.homes)

    def safe_sources(self, with_waste: bool = False) -> list[Depot]:
        """Lists where safe cards may come from. A talon drawn singly loses nothing by one."""
        draws = {depot.index: depot.draw for depot in self.rules.depots if depot.draw}
        barred = {*draws, *(draw.target for draw in draws.values())}
        if (
            with_waste
            and self._reductions.talon
            and draws[self._reductions.talon.stock].amount == 1
        ):
            barred.remove(self._reductions.talon.waste)
        return [d for d in self.sources if d.index not in barred and d not in self.homes]

    @cached_property
    def takes_back(self) -> bool:
        others = [target for target in self.rules.targets if target not in self.homes]
        return any(
            home in self.sources and t.accept.allows(home.index)
            for home in self.homes
            for t in others
        )

    @cached_property
    def rests_on(self) -> list[int]:
        """The faces that can be laid or carried on each face, outside the homes."""
        others = [depot for depot in self.rules.targets if depot not in self.homes]
        # An empty depot that takes a group checks its order by its own rule.
        orders = {
            d.accept.order for d in others if d.accept.takes_groups or not d.accept.empty_only
        }
        orders |= {source.eject.run for source in self.sources if source.eject.lifts_runs}
        return _union(orders)

    @cached_property
    def dependants(self) -> list[int]:
        """The closure of `rests_on` under itself and under "goes home just before"."""
        after = followers(self.homes[0].accept.order)
        found = [
            self.rests_on[face] | sum(1 << before for before in PLAIN if after[before] >> face & 1)
            for face in range(LOOKS)
        ]
        for through in PLAIN:
            found = [each | found[through] if each >> through & 1 else each for each in found]
        return found

    @cached_property
    def run_keepers(self) -> list[Depot]:
        """The columns where part of a run moves only if the card beneath then goes home.

        This is Blake and Gent's dominance. The game must have `homes`, and every other target must
        be a column of one kind, from which any face-up run can move as a single card would. Two
        cards must have the same places to go, or none in common.
        """
        columns = [target for target in self.rules.targets if target not in self.homes]
        if (
            "whole runs" not in self._reductions.wanted
            or not self.homes
            or len({signature(c) for c in columns}) != 1
        ):
            return []
        column, accept = columns[0], columns[0].accept
        gate, unit, run = column.eject
        lifts_runs = gate in ("Any", "FaceUp") and column.fan != "None"
        lifts_runs = lifts_runs and (unit is None or (unit == "Run" and run == accept.order))
        takes_runs = (
            accept.takes_groups
            and accept.sources is None
            and not accept.empty_only
            and not accept.rank_is
        )
        places = {each for face, each in enumerate(followers(accept.order)) if face in PLAIN}
        are_alike = all(one == other or not one & other for one in places for other in places)
        build = accept.order.build
        is_by_rank = (
            build is not None and len(build.steps) == 1 and build.steps != (0,) and not build.wrap
        )
        is_free = self.rules.file.compound_moves == "Free" and not any(
            d.covers for d in self.rules.depots
        )
        return columns if lifts_runs and takes_runs and are_alike and is_by_rank and is_free else []


def _union(orders: Collection[Order]) -> list[int]:
    found = [0] * LOOKS
    for order in orders:
        found = [one | other for one, other in zip(found, followers(order), strict=True)]
    return found
