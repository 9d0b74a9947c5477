"""What a design's rules can read, name and change while it is played. It errs towards "can"."""

from collections.abc import Iterable, Mapping

from decktop.patience.design import rules as design
from decktop.patience.design.rules import Condition, Rules
from decktop.patience.design.steps import flattened
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import Kind, Node
from decktop.patience.solver.slots import DEPOT, SOURCE, TOP

Depots = frozenset[int]
_NONE: Depots = frozenset()

_SURFACE = {"top", "empty", "count"}
"""The functions that see no more of a pile than its top card and its size."""
_BESIDE = {"index", "neighbour", "adjacent", "coveredBy", "cameFrom", "rowOf", "columnOf"}
_ORDERLESS = {"count", "empty", "sum", "all", "any", "min", "max"}


class Analysis:
    def __init__(self, rules: Rules, with_score: bool = False) -> None:
        self.groups: set[Depots] = set()
        """Each set of depots that some rule treats apart from the rest."""
        self.pinned: set[int] = set()
        """Told apart by their place, or by their order in a list."""
        self.read: set[int] = set()
        self.read_in_depth: set[int] = set()
        self.faces_read: set[int] = set()
        """Read for more than their size."""
        self.origins_read: set[int] = set()
        self.dealt_to: set[int] = set()
        """Given cards by a step."""
        self.emptied: set[int] = set()
        """Changed by a step other than by cards laid on top."""
        self.words: set[str] = set()
        """The fields, functions and counters that are used."""
        self._rules, self._all = rules, frozenset(range(len(rules.depots)))
        self._properties: dict[tuple[Expression, Depots], Depots] = {}
        self.steps = list(flattened(rules.redeal.steps))
        for condition in (rules.win, rules.loss, rules.redeal.when):
            self._condition(condition)
        self._steps(rules.redeal.steps, _NONE)
        copies: dict[int, list[design.Depot]] = {}
        for depot in rules.depots:
            copies.setdefault(id(depot.entry), []).append(depot)
        for alike in copies.values():
            self._depot(alike[0], frozenset(depot.index for depot in alike))
        if with_score:
            self._of(rules.score, _NONE)
            for sources, targets, _ in rules.bonuses:
                self.groups |= {sources, targets}
                self.read |= sources | targets
        # Hints must tell apart what the planner does, but what it reads bears on no verdict.
        of_rules = self.read.copy(), self.read_in_depth.copy(), self.words.copy()
        self._of(rules.planner, _NONE)
        self.all_words = self.words
        self.read, self.read_in_depth, self.words = of_rules

    @property
    def changed(self) -> set[int]:
        """The depots that a step can change."""
        return self.dealt_to | self.emptied

    def _depot(self, depot: design.Depot, copies: Depots) -> None:
        accept = depot.accept
        if accept.sources is not None:
            self.groups.add(accept.sources)
        checks = [check.when for check in accept.checks]
        for expression in (*checks, None if isinstance(accept.swap, bool) else accept.swap):
            self._of(expression, copies)
        self._of(accept.seed_expression, copies)
        for expression in (depot.draw.when, depot.draw.formula) if depot.draw else ():
            self._of(expression, copies)
        for script in (*depot.actions, *depot.triggers):
            self._of(script.when, copies)
            self._steps(script.steps, copies)
            self.steps += flattened(script.steps)

    def _condition(self, condition: Condition | None) -> None:
        if condition:
            self.groups.add(frozenset(condition.depots))
            if condition.kind == "faceUp":
                self.read |= self._all
                self.read_in_depth |= self._all
                self.faces_read |= self._all
            self._of(condition.when, _NONE)
            for part in condition.parts:
                self._condition(part)

    def _steps(self, steps: Iterable[design.Step], owners: Depots) -> None:
        def of(*expressions: Expression | None) -> Depots:
            return _NONE.union(*(self._of(expression, owners) for expression in expressions))

        for step in steps:
            filled = emptied = listed = _NONE
            match step:
                case design.DealGroup():
                    filled = listed = of(*step.targets)
                    emptied = of(step.source)
                    for expression in (step.when, *step.formulas):
                        self._of(expression, listed)
                case design.Gather():
                    emptied = listed = of(*step.sources)
                    filled = of(step.target)
                    self._of(step.when, listed)
                case design.Move():
                    of(step.amount, step.skip)
                    filled = of(step.target)
                    emptied = of(step.source) | (filled if step.under else _NONE)
                case design.Place():
                    filled, emptied = of(step.target), of(step.source, step.when)
                case design.FlipTop() | design.Shuffle():
                    emptied = of(step.depot)
                case design.Compact():
                    listed = frozenset(step.family)
                    emptied = listed | of(step.source)
                case design.Each():
                    listed = of(*step.depots)
                    self._of(step.condition, listed)
                    self._steps(step.steps, listed)
                case design.Set():
                    of(step.value)
            self.pinned |= listed
            self.dealt_to |= filled
            self.emptied |= emptied

    def _of(self, expression: Expression | None, depots: Depots) -> Depots:
        return (
            self._walk(expression.tree, {DEPOT: depots, SOURCE: self._all}) if expression else _NONE
        )

    def _walk(self, node: Node, slots: Mapping[int, Depots], user: str = "") -> Depots:
        """Gives the depots that the node may stand for. `user` is the function that takes it."""
        if node.op in ("constant", "named"):
            if node.kind not in (Kind.DEPOT, Kind.DEPOTS) or node.value is None:
                return _NONE
            found = frozenset(node.value if node.kind is Kind.DEPOTS else [node.value])
            self.groups.add(found)
            return found
        if node.op == "variable":
            if node.value == TOP:
                self.faces_read |= slots.get(DEPOT, _NONE)
            return slots.get(node.value, _NONE)
        if node.op in ("let", "over"):
            name, slot = node.value if node.op == "over" else ("", node.value)
            self.words.update([name] if name else [])
            bound = self._walk(node.args[0], slots, f"over {name}" if name else "")
            result = self._walk(node.args[1], {**slots, slot: bound})
            if name in ("first", "last"):
                self.pinned |= bound
            return bound if name in ("first", "last") else result
        name = node.value if node.op in ("call", "field") else node.op
        self.words.add(name)
        given = _NONE.union(*(self._walk(argument, slots, name) for argument in node.args))
        if node.op in ("pile", "piles"):
            self._note_read(given, user, is_several=node.op == "piles")
        elif node.op == "property":
            if (key := (node.value, given)) not in self._properties:
                self._properties[key] = self._of(*key)
            return self._properties[key]
        elif name == "next":
            self._note_read(given, name, is_several=False)
            self.emptied |= given  # its hidden cards are in play, as if they were dealt
        elif name in _BESIDE:
            return self._beside(name, given)
        return given if node.kind in (Kind.DEPOT, Kind.DEPOTS) else _NONE

    def _note_read(self, depots: Depots, user: str, is_several: bool) -> None:
        self.read |= depots
        if user not in ("empty", "count"):
            self.faces_read |= depots
        if user not in _SURFACE:
            self.read_in_depth |= depots
        if is_several and user.removeprefix("over ") not in _ORDERLESS:
            self.pinned |= depots

    def _beside(self, function: str, depots: Depots) -> Depots:
        places = self._rules.scope.places
        if function == "cameFrom":
            self.read |= depots
            self.origins_read |= depots
            self.pinned |= self._all
            return self._all
        found = _NONE
        if function in ("neighbour", "rowOf", "columnOf"):
            stems = {places.stems[depot] for depot in depots}
            found = frozenset(depot for depot in self._all if places.stems[depot] in stems)
        elif function == "coveredBy":
            found = _NONE.union(*{places.covers[depot] for depot in depots})
        self.pinned |= depots | found
        return found
