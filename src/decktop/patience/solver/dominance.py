"""The dominance rules for a plain game of building every card home, each with its precondition."""

from functools import cached_property

from decktop.patience.design.rules import ANY_ORDER, Depot
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.depot_rules import (
    is_plain_landing,
    signature,
    takes_anything,
)
from decktop.patience.solver.faces import PLAIN, followers, followers_in_any, leaders
from decktop.patience.solver.reductions import Reductions
from decktop.patience.solver.traits import builds_a_suit


class Dominance:
    def __init__(self, reductions: Reductions) -> None:
        self._reductions = reductions
        self.rules, self.sources = reductions.rules, reductions.sources

    @cached_property
    def homes(self) -> list[Depot]:
        """The depots where every card must end, if the game is a plain one of building.

        That is a pack without jokers, a home for each of its suits that builds it from any source,
        and other depots that build by rank and suit alone. A stock may deal onto those.
        """
        reductions, rules, win = self._reductions, self.rules, self.rules.win
        traits = reductions.traits
        is_inert = reductions.is_inert("actions") if reductions.dealer else reductions.is_inert()
        if (
            not (is_inert and win and win.kind == "empty")
            or claims_for(rules).isdisjoint({"safe cards", "whole runs"})
            or traits.has_jokers
        ):
            return []
        homes = [depot for depot in rules.depots if depot.index not in win.depots]
        others = [depot for depot in self.sources if depot not in homes]
        are_homes = (
            len(homes) >= traits.suits * traits.copies and len({*map(signature, homes)}) == 1
        )
        are_homes = are_homes and all(
            builds_a_suit(home)
            and home in rules.targets
            and home.index not in traits.untidy | reductions.analysis.dealt_to
            and not (traits.has_twins and home.accept.order.build and home.accept.order.build.wrap)
            and not (home.accept.empty_only or home.accept.occupied_only or home.covers)
            and all(home.accept.allows(source.index) for source in others)
            for home in homes
        )
        wastes = rules.draw_targets
        covering = {cover for depot in rules.depots for cover in depot.covers}
        is_plain = all(
            self._reductions.is_exact(target)
            and not takes_anything(target)
            and not (target.accept.checks or target.accept.capacity)
            and target.accept.suit_is is None
            and is_plain_landing(target)
            and target.land_face != "Down"
            and target.index not in wastes
            and len({target.accept.allows(home.index) for home in homes}) == 1
            for target in rules.targets
        )
        is_apart = (
            not (covering | wastes) & {home.index for home in homes}
            and not self._reductions.analysis.read
        )
        lifts_piles = any(source.eject.lifts_whole_pile for source in self.sources)
        if not (are_homes and is_plain and is_apart) or lifts_piles:
            return []
        return homes if all(_stays_tidy(homes[0], source) for source in self.sources) else []

    @cached_property
    def carries_anything(self) -> bool:
        """Whether a card can move with others on it that are in no order."""
        return any(
            source.gives_groups
            and (
                source.eject.unit == "Any"
                or (source.eject.lifts_runs and source.eject.run == ANY_ORDER)
            )
            for source in self.sources
        )

    @cached_property
    def sends_safely(self) -> bool:
        """Whether a card goes home at once, if all that could ever rest on it can too.

        Whatever a win would build on it can go home instead. Where that could be carrying other
        cards, it must be at home already. With twins, a card counts as able to go only once all
        that go before it have, so that it takes no twin's place. The game must have `homes`,
        and no card may be able to carry off whatever a stock deals onto it.
        """
        is_of_use = self._reductions.dealer and self.carries_anything
        return "safe cards" in self._reductions.wanted and bool(self.homes) and not is_of_use

    @cached_property
    def safe_sources(self) -> list[Depot]:
        """Where safe cards may come from: anywhere that their going changes no later draw."""
        barred = {
            each
            for depot in self.rules.depots
            if (draw := depot.draw)
            for each in (
                (depot.index, draw.target) if draw.recycle and draw.amount != 1 else (depot.index,)
            )
        }
        return [d for d in self.sources if d.index not in barred and d not in self.homes]

    @cached_property
    def reserves(self) -> list[Depot]:
        """The sources that never gain a card, and that count for nothing once they are empty."""
        rules = self.rules
        filled = rules.draw_targets | self._reductions.analysis.dealt_to
        is_staged = rules.file.compound_moves == "Staged"
        return [
            depot
            for depot in self.sources
            if not (depot in rules.targets or depot.draw or depot.index in filled)
            and not (is_staged and depot.type in ("Cell", "Tableau"))
        ]

    @cached_property
    def open_sources(self) -> list[Depot]:
        """The depots from which any card can be taken at any time, and no other be affected."""
        if not self.homes or any(depot.covers for depot in self.rules.depots):
            return []
        spread = [
            depot
            for depot in self.reserves
            if depot.eject.lifts_singly and not (depot.offers_top_only or depot.auto_flip_top)
        ]
        talon = [self.rules.depots[each] for each in self._reductions.talon or ()]
        return spread + (talon if talon and talon[0].draw and talon[0].draw.amount == 1 else [])

    @cached_property
    def columns(self) -> list[Depot]:
        """The other targets of a game with `homes`, if they are all of one kind."""
        columns = [target for target in self.rules.targets if target not in self.homes]
        is_one_kind = len({*map(signature, columns)}) == 1
        is_open = not any(depot.covers for depot in self.rules.depots)
        return columns if self.homes and is_one_kind and is_open else []

    @cached_property
    def places_late(self) -> bool:
        """Whether a card that loses nothing by waiting goes on a column only to be built on.

        That is a card of an open source, or the last of a reserve. In a win, placing it can be put
        off past any move that does not build on it: its place stays free meanwhile, and moves with
        the same cards. If it leaves the column first, it can go there straight from its source.
        The game must have `columns`, from which no card is pulled out from under another.
        """
        if "late placing" not in self._reductions.wanted or not self.columns:
            return False
        column = self.columns[0]
        is_plain = column.accept.sources is None and not column.accept.empty_only
        is_stacked = column.offers_top_only or not column.eject.lifts_singly
        waiting = [depot for depot in self.reserves if depot not in self.homes]
        return is_plain and is_stacked and bool(waiting or self.open_sources)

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
        return followers_in_any(orders)

    @cached_property
    def predecessors(self) -> list[int]:
        """The face that goes home just before each face."""
        return leaders(self.homes[0].accept.order)

    @cached_property
    def dependants(self) -> list[int]:
        """The closure of `rests_on` and `predecessors`."""
        found = [one | other for one, other in zip(self.rests_on, self.predecessors, strict=True)]
        for through in PLAIN:
            found = [each | found[through] if each >> through & 1 else each for each in found]
        return found

    @cached_property
    def run_keepers(self) -> list[Depot]:
        """The columns where part of a run moves only if the card beneath then goes home.

        This is Blake and Gent's dominance. The game must have `columns`, from which any face-up run
        can move as a single card would. Two cards must have the same places to go, or none in
        common. If a stock deals onto the table, it applies only once that is empty.
        """
        columns = self.columns
        if "whole runs" not in self._reductions.wanted or not columns:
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
        is_free = self.rules.file.compound_moves == "Free"
        return columns if lifts_runs and takes_runs and are_alike and is_by_rank and is_free else []

    @cached_property
    def has_loose_runs(self) -> bool:
        """Whether positions count as one if they differ only in which card each run is built on.

        With `run_keepers`, a run can always be moved to any like card that is bare, and back. So
        what can be done goes only by how many cards of each kind are in runs or start a column,
        and each such move is open from every one of those positions, with a split if need be. No
        other source may give groups, and no run may go home whole.
        """
        if "loose runs" not in self._reductions.wanted or not self.run_keepers:
            return False
        home, column = self.homes[0].accept, self.run_keepers[0].accept
        goes_whole = home.takes_groups and any(
            map(int.__and__, followers(home.order), followers(column.order))
        )
        others = [source for source in self.sources if source not in self.run_keepers]
        return not goes_whole and not any(source.gives_groups for source in others)


def _stays_tidy(home: Depot, source: Depot) -> bool:
    """Whether all that a home takes from a source is in its order. A run is judged by its base."""
    eject = source.eject
    is_in_order = eject.unit is None or (eject.lifts_runs and eject.run == home.accept.order)
    return is_in_order or not (home.accept.takes_groups and source.gives_groups)
