"""Ways to search less without losing a win, each with the precondition that makes it sound."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from decktop.patience.design import rules as design
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.analysis import Analysis
from decktop.patience.solver.contexts import contexts
from decktop.patience.solver.depot_rules import (
    calls_suits,
    is_passive,
    is_plain_landing,
    is_plain_source,
    signature,
    takes_anything,
    takes_by_face,
)
from decktop.patience.solver.statics import is_fixed
from decktop.patience.solver.traits import Traits, builds_a_suit, decides_seed

ALL = frozenset(
    {
        "symmetry",
        "sinks",
        "talon",
        "safe cards",
        "whole runs",
        "loose runs",
        "late placing",
        "dead ends",
    }
)


class Talon(NamedTuple):
    stock: int
    waste: int


class Reductions:
    def __init__(
        self, rules: Rules, traits: Traits, wanted: Collection[str] = ALL, with_score: bool = False
    ) -> None:
        """`with_score` counts the score as a rule, so that what it tells apart stays apart."""
        self.rules, self.traits = rules, traits
        self.wanted = claims_for(rules).intersection(wanted)
        self.analysis, self.contexts = Analysis(rules, with_score), contexts(rules)
        self.sources = [depot for depot in rules.in_reach if self._can_release(depot)]

    def _can_release(self, depot: Depot) -> bool:
        return not depot.eject.is_locked and any(
            target.accept.allows(depot.index) and (target is not depot or depot.land_under)
            for target in self.rules.targets
        )

    def has_own_seed(self, depot: Depot) -> bool:
        return decides_seed(depot) or depot.index in self.traits.given_seeds

    def is_tabulated(self, depot: Depot) -> bool:
        """Whether one look on one depot bounds the faces that it takes."""
        has_other_seed = self.has_own_seed(depot) and depot.accept.seed is not None
        return takes_by_face(depot) and not (has_other_seed or self.traits.has_calls)

    def is_exact(self, depot: Depot) -> bool:
        """Whether those are just the face-up cards that it takes singly, while it has room."""
        is_whole = self.is_tabulated(depot) and self.contexts[depot.index].is_whole
        return (is_whole and depot.accept.min_count <= 1) or takes_anything(depot)

    @cached_property
    def classes(self) -> list[int]:
        """The class of each depot. Those of a class can trade piles, so one empty stands for all.

        They must have the same rules, and no rule may name one without the other, go by their
        places, or take them in order. Only the player may move cards from them. A key has a depot's
        seed and its called suit by its place, so neither may come to differ between them.
        """
        rules, pinned = self.rules, self.analysis.pinned | self.traits.given_seeds
        for depot in rules.depots:
            pinned |= {
                *depot.covers,
                *depot.auto_refill,
                *([depot.draw.target] if depot.draw else []),
            }
            is_apart = calls_suits(depot) or (decides_seed(depot) and not self.traits.seeds_agree)
            if not is_passive(depot, "off_table") or is_apart or depot.type == "Stock":
                pinned.add(depot.index)
            # Cards sent to the first of several go to one of equals only if those are all empty.
            targets = [rules.depots[target] for target in depot.auto_send]
            if not all(t.accept.empty_only and t.entry is targets[0].entry for t in targets):
                pinned |= set(depot.auto_send)
        if "symmetry" not in self.wanted or rules.slides_under:
            return list(range(len(rules.depots)))
        groups = [*self.analysis.groups, *{frozenset(depot.auto_send) for depot in rules.depots}]
        firsts: dict[object, int] = {}
        return [
            depot.index
            if depot.index in pinned
            else firsts.setdefault(
                (signature(depot), *(depot.index in g for g in groups)), depot.index
            )
            for depot in rules.depots
        ]

    @cached_property
    def sinks(self) -> list[int]:
        """Sinks: a pile counts only for its top card and its size.

        No card may ever leave it or turn in it, and no rule may read deeper. Where cards slide
        under a pile, any hidden card bears on whether the game is stuck.
        """
        rules, analysis = self.rules, self.analysis
        if "sinks" not in self.wanted or rules.slides_under:
            return []
        disturbed = analysis.emptied | analysis.read_in_depth | {d.index for d in self.sources}
        for depot in rules.depots:
            disturbed |= {*depot.auto_refill}
            if depot.draw or depot.auto_send or (depot.auto_flip_uncovered and depot.covers):
                disturbed.add(depot.index)
            disturbed |= {depot.draw.target} if depot.draw and depot.draw.recycle else set()
        filled = analysis.changed | rules.draw_targets
        return [
            depot.index
            for depot in rules.depots
            if depot.index not in disturbed
            and is_plain_landing(depot)
            and (depot.index in filled or (depot in rules.targets and not builds_a_suit(depot)))
        ]

    def shows_top(self, sink: Depot) -> bool:
        """Whether anything goes by a sink's top card, and not only by its size."""
        return sink.accept.order != design.ANY_ORDER or sink.index in self.analysis.faces_read

    @cached_property
    def reads_suits(self) -> bool:
        """Whether the suit of a sink's top card counts, and not only its rank."""
        orders = (self.rules.depots[sink].accept.order for sink in self.sinks)
        is_in_orders = any(order.suit != "Any" or order.follow for order in orders)
        return is_in_orders or bool({"suit", "color", "cribbage"} & self.analysis.words)

    @cached_property
    def reads_backs(self) -> bool:
        """Whether the face of a hidden card can bear on what a move does, or on what is legal."""
        places = any(isinstance(step, design.Place) for step in self.analysis.steps)
        peeks = places or "next" in self.analysis.words
        return peeks or any(depot.accept.allow_face_down for depot in self.rules.depots)

    def is_inert(self, *but_for: str) -> bool:
        """Whether nothing moves but by drops and draws, and nothing loses but having no move.

        `but_for` are settings of a depot that are let pass. With "actions", so is a redeal.
        """
        rules, allowed = self.rules, ("draw", "covers", "off_table", "land_under", *but_for)
        are_passive = all(is_passive(depot, *allowed) for depot in rules.depots)
        can_lose = rules.loss is not None and rules.loss.kind != "stuck"
        is_unsettled = any(map(decides_seed, rules.depots)) and not self.traits.seeds_agree
        is_odd = self.traits.has_calls or self.traits.given_seeds
        redeals = rules.redeal.steps and "actions" not in but_for
        return are_passive and not (redeals or can_lose or is_unsettled or is_odd)

    @cached_property
    def dealer(self) -> Depot | None:
        """The stock, if every step deals its cards face up whatever lies on the table.

        Nothing else may take a card from it or give it one, so it is done with once it is empty.
        """
        rules, steps, emptied = self.rules, self.analysis.steps, self.analysis.emptied
        scripts = [script for depot in rules.depots for script in depot.actions]
        are_deals = all(
            isinstance(step, design.DealGroup)
            and not (step.face_down or step.when or step.formulas)
            and all(is_fixed(part.tree) for part in (step.source, *step.targets))
            for step in steps
        )
        if len(emptied) != 1 or not are_deals or rules.redeal.when or any(s.when for s in scripts):
            return None
        stock = rules.depots[min(emptied)]
        is_apart = not (
            stock.draw
            or stock.index in rules.draw_targets | self.analysis.dealt_to
            or stock in (*self.sources, *rules.targets)
            or any(depot.actions for depot in rules.depots if depot is not stock)
        )
        return stock if is_apart else None

    @cached_property
    def talon(self) -> Talon | None:
        """The stock and waste, if any card that drawing would bring up can be played at once.

        There must be one drawing depot, recycled without limit, and drawing must affect nothing
        else. Only the top of its waste may be lifted, and nothing dropped there.
        """
        rules, drawing = self.rules, [depot for depot in self.rules.depots if depot.draw]
        if "talon" not in self.wanted or len(drawing) != 1 or not self.is_inert("auto_refill"):
            return None
        stock, draw = drawing[0], drawing[0].draw
        assert draw
        waste, pair = rules.depots[draw.target], {stock.index, draw.target}
        is_endless = draw.recycle and draw.max_recycles is None and draw.when is None
        is_apart = not (
            self.traits.awaits_refill
            or pair & self.analysis.read
            or any(pair & {*depot.covers} or depot.auto_flip_uncovered for depot in rules.depots)
            or any(pair & {d.index, *d.auto_refill} for d in rules.depots if d.auto_refill)
            or any(len(pair & group) == 1 for group in _condition_groups(rules.win))
            or "cameFrom" in self.analysis.all_words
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
        targets = [target for target in rules.targets if target.accept.allows(waste.index)]
        are_simple = all(self.is_exact(target) for target in targets) and not rules.slides_under
        return (
            Talon(stock.index, waste.index)
            if is_endless and is_apart and is_plain and are_simple
            else None
        )


def _condition_groups(condition: design.Condition | None) -> list[set[int]]:
    if condition is None:
        return []
    own = (
        [{depot} for depot in condition.depots]
        if condition.kind == "occupied"
        else [set(condition.depots)]
    )
    return own + [group for part in condition.parts for group in _condition_groups(part)]
