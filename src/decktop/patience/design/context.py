"""Resolves the names and expressions of one design, reporting those that fail."""

from collections.abc import Iterable

from decktop.core.errors import did_you_mean, quoted
from decktop.core.jsonc import KeyPath, path_text
from decktop.patience import limits
from decktop.patience.design import model
from decktop.patience.design.report import Report
from decktop.patience.design.rules import Accept, Depots, Eject
from decktop.patience.expr.check import Checker
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.property_costs import CHEAP, costly_property
from decktop.patience.expr.scope import Scope
from decktop.patience.expr.tree import FAULTY, Kind, Node

Site = tuple[str, ...]
"""The names supplied to an expression by the place where it stands."""

NOWHERE: Site = ()
AT_DEPOT: Site = ("depot",)
AT_DRAW: Site = ("depot", "recycles")
AT_DROP: Site = ("pile", "card", "source", "depot", "top")


class Context:
    def __init__(self, report: Report, scope: Scope) -> None:
        self.report = report
        self.scope = scope
        self.places = scope.places
        self.mentions: set[str] = set()
        """Of every expression so far; see `Checker.mentions`."""
        self.accepts: dict[int, Accept] = {}
        self.ejects: dict[tuple[int, bool], Eject] = {}
        """By the id of the rule as read, so that a named rule is checked once."""
        self.expressions: dict[KeyPath, Expression] = {}
        """Every one so far, by where it stands."""
        self.mentions_at: dict[KeyPath, set[str]] = {}
        self._checked: dict[tuple[str, Kind | None, Site], tuple[Expression, set[str]]] = {}
        self._length = 0
        self._listed = 0

    def expression(self, text: str, kind: Kind | None, site: Site, path: KeyPath) -> Expression:
        """Checks an expression that may read only the faces that show."""
        expression = self.step_expression(text, kind, site, path)
        if "next()" in self.mentions_at[path]:
            message = "next(...) reads a hidden card, so only a step may use it; try top(...)"
            self.report.error(path, message)
        return expression

    def step_expression(
        self, text: str, kind: Kind | None, site: Site, path: KeyPath
    ) -> Expression:
        """Checks an expression of a step, which may also read the card to be dealt next."""
        self.expressions[path], self.mentions_at[path] = self._check(text, kind, site, path)
        return self.expressions[path]

    def _check(
        self, text: str, kind: Kind | None, site: Site, path: KeyPath
    ) -> tuple[Expression, set[str]]:
        if (text, kind, site) in self._checked:
            return self._checked[text, kind, site]
        self._length += len(text)
        if self._length > limits.MAX_TOTAL_EXPRESSION_LENGTH:
            limit = f"{limits.MAX_TOTAL_EXPRESSION_LENGTH:,} characters"
            raise self.report.fatal(path, f"the expressions together pass the limit of {limit}")
        if len(self._checked) >= limits.MAX_EXPRESSIONS:
            limit = f"{limits.MAX_EXPRESSIONS:,} different expressions"
            raise self.report.fatal(path, f"more than the limit of {limit}")
        checker = Checker(self.scope, site)
        tree = checker.check(text, kind)
        for error in checker.errors:
            self.report.error(path, str(error), error.at)
        if not (is_affordable := self.affords(tree.cost, path, "this expression", tree)):
            tree = FAULTY
        self.mentions |= checker.mentions
        result = Expression(tree, checker.slots), checker.mentions
        if is_affordable and not checker.errors:
            self._checked[text, kind, site] = result
        return result

    def when(self, text: str | None, site: Site, path: KeyPath) -> Expression | None:
        return None if text is None else self.expression(text, Kind.CONDITION, site, path)

    def affords(
        self, cost: int, path: KeyPath, what: str, costliest: Node | None, at: KeyPath = ()
    ) -> bool:
        """Reports a cost past the limit, with the `costliest` expression and the key it is `at`."""
        if cost > limits.MAX_COST:
            worst = f"{cost:,}" if cost < 10**15 else "over 10^15"
            message = f"{what} could take {worst} operations; the cost limit is {limits.MAX_COST:,}"
            if costliest and at and costliest.cost >= CHEAP:
                message += f". The costliest expression is {path_text(at)}, at {costliest.cost:,}"
            if costliest and (name := costly_property(costliest, self.scope)):
                each = self.scope.properties[name].body.tree.cost
                message += f". It reads the property {quoted(name)}, which costs {each:,} each time"
            self.report.error(path, message)
        return cost <= limits.MAX_COST

    def unknown(self, what: str, name: str, known: Iterable[str], path: KeyPath) -> None:
        self.report.error(path, f"unknown {what} {quoted(name)}{did_you_mean(name, known)}")

    def depot(self, name: str, path: KeyPath) -> int:
        """Finds the depot of exactly this name. After an error it gives any depot."""
        if name in self.places.by_name:
            return self.places.by_name[name]
        if self.places.families.get(name) == ():
            self.report.error(path, f'there is no depot {quoted(name)}, since its "repeat" is 0')
        elif name in self.places.families:
            example = self.places.all[self.places.families[name][0]].name
            message = f"{quoted(name)} is a family; name one depot, such as {quoted(example)}"
            self.report.error(path, message)
        else:
            self.unknown("depot", name, self.places.by_name, path)
        return 0

    def first_stock(self, path: KeyPath) -> int:
        if stocks := self.places.by_type["Stock"]:
            return stocks[0]
        self.report.error(path, "this needs a depot of type Stock, and the design has none")
        return 0

    def depots(self, names: list[str], path: KeyPath) -> Depots:
        found: dict[int, None] = {}
        for name in dict.fromkeys(names):
            if (depots := self.places.named(name)) is None:
                self.unknown("depot", name, self.places.names(), (*path, names.index(name)))
            found.update(dict.fromkeys(depots or ()))
        return self.listed(tuple(found), path)

    def listed(self, depots: Depots, path: KeyPath) -> Depots:
        """Counts depots against the limit, since a word in the file can stand for thousands."""
        self._listed += len(depots)
        if self._listed > limits.MAX_LISTED_DEPOTS:
            limit = f"the limit of {limits.MAX_LISTED_DEPOTS:,} depots"
            raise self.report.fatal(path, f"the patterns and lists together pass {limit}")
        return depots

    def pattern(self, pattern: model.Pattern | None) -> Depots:
        if pattern is None:
            return ()
        if pattern.has("ofType") == pattern.has("names"):
            self.report.error(pattern.at(), 'a pattern has either "ofType" or "names"')
            return ()
        if pattern.of_type:
            return self.listed(self.places.by_type[pattern.of_type], pattern.at())
        return self.depots(pattern.names or [], pattern.at("names"))
