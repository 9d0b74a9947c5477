"""Ways to search less without losing a win, each with the precondition that makes it sound."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from decktop.patience.design import rules as design
from decktop.patience.design.rules import ANY_ORDER, Depot, Order, Rules
from decktop.patience.solver.contexts import contexts
from decktop.patience.solver.faces import PLAIN, followers
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.reading import Reading
from decktop.patience.solver.traits import Traits, builds_a_suit, decides_seed, rule_key

ALL = frozenset({"symmetry", "sinks", "talon", "safe cards", "whole runs"})


class Talon(NamedTuple):
    stock: int
    waste: int


class Reductions:
    def __init__(self, rules: Rules, traits: Traits, wanted: Collection[str] = ALL) -> None:
        self.rules, self.traits, self._wanted = rules, traits, wanted
        self.reading, self.contexts = Reading(rules), contexts(rules)
        self.sources = [depot for depot in rules.in_reach if self._can_release(depot)]

    @property
    def in_force(self) -> set[str]:
        found = {
            "symmetry": len(set(self.classes)) < len(self.classes),
            "sinks": self.sinks,
            "talon": self.talon,
            "safe cards": self.homes and self.sends_safely,
            "whole runs": self.run_keepers,
        }
        return {name for name, applies in found.items() if applies}

    def _can_release(self, depot: Depot) -> bool:
        return depot.eject.gate != "Locked" and any(
            _allows(target, depot) and (target is not depot or depot.land_under)
            for target in self.rules.targets
        )

    def has_own_seed(self, depot: Depot) -> bool:
        return decides_seed(depot) or depot.index in self.traits.given_seeds

    def is_tabulated(self, depot: Depot) -> bool:
        """Whether one look on one depot bounds the faces that it takes."""
        accept = depot.accept
        is_unusual = accept.wild_ranks or accept.allow_face_down or accept.swap or depot.land_under
        has_other_seed = self.has_own_seed(depot) and accept.seed is not None
        return accept.is_restrictive and not (is_unusual or has_other_seed or self.traits.has_calls)

    def is_exact(self, depot: Depot) -> bool:
        """Whether those are just the face-up cards that it takes singly."""
        is_whole = self.is_tabulated(depot) and self.contexts[depot.index].is_whole
        return (is_whole and depot.accept.min_count <= 1) or _takes_anything(depot)

    @cached_property
    def classes(self) -> list[int]:
        """Symmetry: depots of one class can trade piles, so one empty one stands for them all.

        They must have the same rules, and no rule may name one without the other, go by their
        places, or take them in order. Only the player may move cards from them.
        """
        rules, pinned = self.rules, self.reading.pinned | self.traits.given_seeds
        for depot in rules.depots:
            pinned |= {
                *depot.covers,
                *depot.auto_refill,
                *([depot.draw.target] if depot.draw else []),
            }
            is_active = (
                depot.draw
                or depot.actions
                or depot.triggers
                or depot.auto_send
                or depot.auto_refill
            )
            has_seed_apart = decides_seed(depot) and not self.traits.seeds_agree
            if is_active or depot.covers or has_seed_apart or depot.type == "Stock":
                pinned.add(depot.index)
            # Cards sent to the first of several go to one of equals only if those are all empty.
            targets = [rules.depots[target] for target in depot.auto_send]
            if not all(t.accept.empty_only and t.entry is targets[0].entry for t in targets):
                pinned |= set(depot.auto_send)
        if "symmetry" not in self._wanted or any(depot.land_under for depot in rules.depots):
            return list(range(len(rules.depots)))
        groups = [*self.reading.groups, *{frozenset(depot.auto_send) for depot in rules.depots}]
        firsts: dict[object, int] = {}
        return [
            depot.index
            if depot.index in pinned
            else firsts.setdefault(
                (_habits(depot), *(depot.index in g for g in groups)), depot.index
            )
            for depot in rules.depots
        ]

    @cached_property
    def sinks(self) -> list[int]:
        """Sinks: a pile counts only for its top card and its size.

        No card may ever leave it or turn in it, and no rule may read deeper.
        """
        rules, reading = self.rules, self.reading
        disturbed = reading.emptied | reading.read_in_depth | {d.index for d in self.sources}
        for depot in rules.depots:
            disturbed |= {
                *depot.auto_refill,
                *([depot.index] if depot.draw or depot.auto_send else []),
            }
            disturbed |= {depot.draw.target} if depot.draw and depot.draw.recycle else set()
        filled = reading.changed | {d.draw.target for d in rules.depots if d.draw}
        return [
            depot.index
            for depot in rules.depots
            if "sinks" in self._wanted
            and depot.index not in disturbed
            and _is_plain_landing(depot)
            and (depot.index in filled or (depot in rules.targets and not builds_a_suit(depot)))
        ]

    @cached_property
    def reads_suits(self) -> bool:
        """If not, a sink's top card counts only for its rank."""
        orders = (self.rules.depots[sink].accept.order for sink in self.sinks)
        is_in_orders = any(order.suit != "Any" or order.follow for order in orders)
        return is_in_orders or bool({"suit", "color"} & self.reading.words)

    @cached_property
    def _is_inert(self) -> bool:
        """Nothing moves but by drops and draws, and nothing loses but having no move."""
        rules = self.rules
        is_scripted = any(
            d.triggers or d.actions or d.auto_send or d.auto_refill for d in rules.depots
        )
        can_lose = rules.loss is not None and rules.loss.kind != "stuck"
        is_unsettled = any(map(decides_seed, rules.depots)) and not self.traits.seeds_agree
        is_odd = self.traits.has_calls or self.traits.given_seeds
        return not (is_scripted or rules.redeal.steps or can_lose or is_unsettled or is_odd)

    @cached_property
    def talon(self) -> Talon | None:
        """Talon: in place of drawing, any card that drawing alone would bring up can be played.

        There must be one drawing depot, recycled without limit, and drawing must affect nothing
        else. Only the top of its waste may be lifted, and nothing dropped there.
        """
        rules, drawing = self.rules, [depot for depot in self.rules.depots if depot.draw]
        if "talon" not in self._wanted or len(drawing) != 1 or not self._is_inert:
            return None
        stock, draw = drawing[0], drawing[0].draw
        assert draw
        waste, pair = rules.depots[draw.target], {stock.index, draw.target}
        is_endless = draw.recycle and draw.max_recycles is None and draw.when is None
        is_apart = not (
            pair & self.reading.read
            or any(pair & {*depot.covers} or depot.auto_flip_uncovered for depot in rules.depots)
            or any(len(pair & group) == 1 for group in _condition_groups(rules.win))
            or "cameFrom" in self.reading.all_words
            or (
                rules.file.compound_moves == "Staged"
                and {stock.type, waste.type} & {"Cell", "Tableau"}
            )
        )
        is_plain = (
            is_plain_source(waste)
            and stock in rules.in_reach
            and stock not in self.sources
            and waste not in rules.targets
            and not (stock.auto_flip_top or self.traits.hidden_in_wastes)
        )
        targets = [target for target in rules.targets if _allows(target, waste)]
        are_simple = all(self.is_exact(target) for target in targets) and not any(
            d.land_under for d in rules.depots
        )
        return (
            Talon(stock.index, waste.index)
            if is_endless and is_apart and is_plain and are_simple
            else None
        )

    @cached_property
    def homes(self) -> list[Depot]:
        """Where every card must end, if the game is a plain one of building. Otherwise none.

        That is one pack without jokers, four or more homes that each build a suit from any source,
        and other depots that build by rank and suit alone, with groups kept in order.
        """
        rules, win, traits = self.rules, self.rules.win, self.traits
        if (
            not (self._is_inert and win and win.kind == "empty")
            or traits.has_twins
            or traits.has_jokers
        ):
            return []
        homes = [depot for depot in rules.depots if depot.index not in win.depots]
        others = [depot for depot in self.sources if depot not in homes]
        are_homes = len(homes) >= 4 and len({_habits(home) for home in homes}) == 1
        are_homes = are_homes and all(
            builds_a_suit(home)
            and home in rules.targets
            and home.index not in traits.untidy
            and not (home.accept.empty_only or home.accept.occupied_only or home.covers)
            and all(_allows(home, source) for source in others)
            for home in homes
        )
        wastes = {depot.draw.target for depot in rules.depots if depot.draw}
        covering = {cover for depot in rules.depots for cover in depot.covers}
        is_plain = all(
            self.is_exact(target)
            and not _takes_anything(target)
            and not target.accept.checks
            and _is_plain_landing(target)
            and target.land_face != "Down"
            and target.index not in wastes
            for target in rules.targets
        )
        are_ordered = all(
            source.eject.unit in (None, "Single")
            or (source.eject.unit == "Run" and source.eject.run != ANY_ORDER)
            for source in self.sources
            if not is_plain_source(source)
        )
        is_apart = (
            not (covering | wastes) & {home.index for home in homes} and not self.reading.read
        )
        return homes if are_homes and is_plain and are_ordered and is_apart else []

    @cached_property
    def sends_safely(self) -> bool:
        """Safe cards: one that can go home goes at once, if all that could ever rest on it can too.

        Whatever a win would build on it can go home instead. The game must have `homes`, and the
        card must not come from a stock or a waste, where its going changes what later draws reach.
        """
        return "safe cards" in self._wanted and bool(self.homes)

    def safe_sources(self, with_waste: bool = False) -> list[Depot]:
        """A talon drawn singly loses nothing by a card's going, so its waste can be one."""
        draws = {depot.index: depot.draw for depot in self.rules.depots if depot.draw}
        barred = {*draws, *(draw.target for draw in draws.values())}
        if with_waste and self.talon and draws[self.talon.stock].amount == 1:
            barred.remove(self.talon.waste)
        return [d for d in self.sources if d.index not in barred and d not in self.homes]

    @cached_property
    def takes_back(self) -> bool:
        others = [target for target in self.rules.targets if target not in self.homes]
        return any(home in self.sources and _allows(t, home) for home in self.homes for t in others)

    @cached_property
    def rests_on(self) -> list[int]:
        """By face: the faces that can be laid on it, or carried on it, outside the homes."""
        orders = {
            d.accept.order
            for d in self.rules.targets
            if d not in self.homes and not d.accept.empty_only
        }
        orders |= {source.eject.run for source in self.sources if source.eject.unit == "Run"}
        # An empty depot that takes a group checks its order by its own rule.
        orders |= {
            d.accept.order
            for d in self.rules.targets
            if d not in self.homes and d.accept.takes_groups
        }
        return _union(orders)

    @cached_property
    def dependants(self) -> list[int]:
        """By face: `rests_on`, closed under itself and under "goes home just before"."""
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
        """Whole runs: part of a run moves only if the card that it uncovers then goes home.

        This is Blake and Gent's dominance. The game must have `homes`, and every other target must
        be a column of one kind, from which any face-up run can move as a single card would. Two
        cards must have the same places to go, or none in common.
        """
        columns = [target for target in self.rules.targets if target not in self.homes]
        if (
            "whole runs" not in self._wanted
            or not self.homes
            or len({_habits(c) for c in columns}) != 1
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


def is_plain_source(depot: Depot) -> bool:
    """The player can always lift its top card, and no other."""
    gate, unit, _ = depot.eject
    is_top_only = gate == "TopOnly" or (depot.fan == "None" and gate == "Any")
    return is_top_only and unit != "Pile" and not (depot.covers or depot.actions or depot.off_table)


def _allows(target: Depot, source: Depot) -> bool:
    return target.accept.sources is None or source.index in target.accept.sources


def _takes_anything(depot: Depot) -> bool:
    return not (
        depot.accept.is_restrictive
        or depot.accept.swap
        or depot.land_under
        or depot.accept.wild_ranks
    )


def _is_plain_landing(depot: Depot) -> bool:
    accept, build = depot.accept, depot.accept.order.build
    return not (
        accept.wild_ranks or accept.swap or depot.land_under or (build and build.total is not None)
    )


def _habits(depot: Depot) -> object:
    looks = depot.type, depot.off_table, depot.fan == "None"
    return (
        rule_key(depot),
        depot.eject,
        looks,
        depot.auto_flip_top,
        depot.land_face,
        depot.land_under,
    )


def _union(orders: Collection[Order]) -> list[int]:
    found = [0] * LOOKS
    for order in orders:
        found = [one | other for one, other in zip(found, followers(order), strict=True)]
    return found


def _condition_groups(condition: design.Condition | None) -> list[set[int]]:
    if condition is None:
        return []
    own = (
        [{depot} for depot in condition.depots]
        if condition.kind == "occupied"
        else [set(condition.depots)]
    )
    return own + [group for part in condition.parts for group in _condition_groups(part)]
