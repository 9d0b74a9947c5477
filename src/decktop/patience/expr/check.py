"""Resolves an expression's names and checks its kinds."""

from collections.abc import Iterable, Mapping

from decktop.core.errors import did_you_mean, quoted
from decktop.patience import limits
from decktop.patience.expr.functions import CARD_FIELDS, FUNCTION_NAMES, FUNCTIONS, LIST_FUNCTIONS
from decktop.patience.expr.scope import CONSTANTS, SCORE_COUNTERS, Property, Scope
from decktop.patience.expr.syntax import ExpressionError, Syntax, parse, start
from decktop.patience.expr.tree import FAULTY, SITE_NAMES, SITE_SLOTS, Kind, Node, constant, make

Locals = Mapping[str, Node]

UNNAMED_ITEM = "unnamed item"
"""Among the `mentions` of an expression in which a list function calls its item `it`."""

_TOO_DEEP = f"nested deeper than the limit of {limits.MAX_EXPRESSION_DEPTH} levels"


class Checker:
    """Checks one expression, gathering all its `errors`."""

    def __init__(self, scope: Scope, supplied: Iterable[str]) -> None:
        self.errors: list[ExpressionError] = []
        self.slots = SITE_SLOTS
        self.mentions: set[str] = set()
        """The functions, counters and supplied names that it uses."""
        self._scope = scope
        self._supplied = frozenset(supplied)
        self._depth = 0

    def check(self, text: str, wanted: Kind | None) -> Node:
        try:
            syntax = parse(text)
            node = self._wanted(syntax, wanted, {}) if wanted else self._any(syntax, {})
            if node.depth > 2 * limits.MAX_EXPRESSION_DEPTH:
                raise ExpressionError(f"with the properties it reads, {_TOO_DEEP}", 0)
        except ExpressionError as error:
            self.errors.append(error)
        return FAULTY if self.errors else node

    def _fail(self, at: int, message: str) -> Node:
        error = ExpressionError(message, at)
        if len(self.errors) >= 9:
            raise error
        self.errors.append(error)
        return FAULTY

    def _any(self, syntax: Syntax, names: Locals) -> Node:
        self._depth += 1
        if self._depth > limits.MAX_EXPRESSION_DEPTH:
            raise ExpressionError(_TOO_DEEP, syntax.at)
        node: Node = getattr(self, f"_{syntax.form}")(syntax, names)
        self._depth -= 1
        return node

    def _wanted(self, syntax: Syntax, kind: Kind, names: Locals) -> Node:
        return self._converted(self._any(syntax, names), kind, syntax.at)

    def _converted(self, node: Node, kind: Kind, at: int) -> Node:
        if node.kind in (kind, Kind.FAULTY):
            return node
        cards = self._scope.card_count
        if kind is Kind.CARDS and node.kind is Kind.DEPOT:
            return make("pile", kind, node, size=cards)
        if kind is Kind.CARDS and node.kind is Kind.DEPOTS:
            return make("piles", kind, node, work=node.size + cards // 8, size=cards)
        if kind is Kind.DEPOTS and node.kind is Kind.DEPOT:
            return make("depots", kind, node, size=1)
        return self._fail(at, f"expected {kind}, but this is {node.kind}")

    def _number(self, syntax: Syntax, _: Locals) -> Node:
        if int(syntax.word) >= 2**63:
            return self._fail(syntax.at, f"a number is at most {2**63 - 1:,}")
        return constant(Kind.NUMBER, int(syntax.word))

    def _name(self, syntax: Syntax, names: Locals) -> Node:
        name, scope, places = syntax.word, self._scope, self._scope.places
        if name in names:
            return names[name]
        if name in self._supplied or name == "redeals":
            self.mentions.add(name)
            if name not in SITE_NAMES:
                return make(name, Kind.NUMBER)
            slot, kind = SITE_NAMES[name]
            return make("variable", kind, value=slot, size=scope.card_count)
        if name in CONSTANTS:
            return CONSTANTS[name]
        if name in places.by_type:
            return constant(Kind.DEPOTS, places.by_type[name])
        if name in scope.state:
            return scope.state[name]
        if name in scope.properties and not scope.properties[name].of_depot:
            return _property_node(scope.properties[name], constant(Kind.DEPOT, None))
        if name in places.by_name:
            return constant(Kind.DEPOT, places.by_name[name])
        if name in places.families:
            return constant(Kind.DEPOTS, places.families[name])
        return self._fail(syntax.at, self._why_unknown(name, names))

    def _why_unknown(self, name: str, names: Locals) -> str:
        scope = self._scope
        if name in scope.properties:
            return f"{quoted(name)} is a property of a depot; read it as someDepot.{name}"
        if name in scope.declared:
            return _too_early(name)
        if name in SCORE_COUNTERS:
            also = " and draw.count" if name == "recycles" else ""
            return f"{quoted(name)} can be read only in scoring.value{also}"
        if name in SITE_NAMES:
            return f"{quoted(name)} does not exist in this place"
        hyphenated = next((n for n in scope.places.by_name if n.startswith(f"{name}-")), None)
        if hyphenated:
            return f'unknown name {quoted(name)}; a hyphen needs quotes: depot("{hyphenated}")'
        known = [*names, *self._supplied, *CONSTANTS, *scope.places.by_type, "redeals"]
        known += [*scope.state, *scope.properties, *filter(str.isidentifier, scope.places.names())]
        return f"unknown name {quoted(name)}{did_you_mean(name, known)}"

    def _depot(self, syntax: Syntax, _: Locals) -> Node:
        by_name, name = self._scope.places.by_name, syntax.word
        if name in by_name:
            return constant(Kind.DEPOT, by_name[name])
        return self._fail(syntax.at, f"unknown depot {quoted(name)}{did_you_mean(name, by_name)}")

    def _variable(self, kind: Kind, size: int = 0) -> Node:
        self.slots += 1
        return make("variable", kind, value=self.slots - 1, size=size)

    def _let(self, syntax: Syntax, names: Locals) -> Node:
        value = self._any(syntax.parts[0], names)
        variable = self._variable(value.kind, value.size)
        body = self._any(syntax.parts[1], {**names, syntax.word: variable})
        return make("let", body.kind, value, body, value=variable.value, size=body.size)

    def _logic(self, syntax: Syntax, names: Locals) -> Node:
        parts = [self._wanted(part, Kind.CONDITION, names) for part in syntax.parts]
        return make("and" if syntax.operators[0] == "&&" else "or", Kind.CONDITION, *parts)

    def _arithmetic(self, syntax: Syntax, names: Locals) -> Node:
        parts = [self._wanted(part, Kind.NUMBER, names) for part in syntax.parts]
        operators = tuple(map(str, syntax.operators))
        return make("arithmetic", Kind.NUMBER, *parts, value=operators, work=len(operators))

    def _prefix(self, syntax: Syntax, names: Locals) -> Node:
        if syntax.word == "!":
            return make("not", Kind.CONDITION, self._wanted(syntax.parts[0], Kind.CONDITION, names))
        operand = self._wanted(syntax.parts[0], Kind.NUMBER, names)
        return make("arithmetic", Kind.NUMBER, constant(Kind.NUMBER, 0), operand, value=("-",))

    def _compare(self, syntax: Syntax, names: Locals) -> Node:
        left, right = (self._any(part, names) for part in syntax.parts)
        operator = syntax.operators[0]
        if Kind.FAULTY in (left.kind, right.kind):
            pass
        elif left.kind is not right.kind:
            self._fail(start(operator), f"cannot compare {left.kind} with {right.kind}")
        elif left.kind in (Kind.CARDS, Kind.DEPOTS):
            self._fail(start(operator), "lists cannot be compared")
        elif operator not in ("==", "!=") and left.kind not in (Kind.NUMBER, Kind.RANK):
            self._fail(start(operator), f'"{operator}" takes numbers or ranks, not {left.kind}')
        return make("compare", Kind.CONDITION, left, right, value=str(operator))

    def _field(self, syntax: Syntax, names: Locals) -> Node:
        owner, name = self._any(syntax.parts[0], names), syntax.word
        properties = self._scope.properties
        if owner.kind is Kind.CARD and name in CARD_FIELDS:
            return make("field", CARD_FIELDS[name].gives, owner, value=name)
        if owner.kind is Kind.DEPOT and name in properties:
            return _property_node(properties[name], owner)
        if owner.kind is Kind.FAULTY:
            return FAULTY
        if owner.kind is Kind.DEPOT and name in self._scope.declared:
            return self._fail(syntax.at, _too_early(name))
        advice = did_you_mean(name, CARD_FIELDS if owner.kind is Kind.CARD else properties)
        if name in CARD_FIELDS and owner.kind in (Kind.DEPOT, Kind.CARDS):
            advice = f"; take a card first, as in top(...).{name}"
        return self._fail(syntax.at, f"{owner.kind} has no {quoted(name)}{advice}")

    def _call(self, syntax: Syntax, names: Locals) -> Node:
        name, count = syntax.word, len(syntax.parts)
        self.mentions.add(f"{name}()")
        if name == "depot":
            return self._fail(syntax.at, 'depot takes a name in quotes, as in depot("west-2")')
        if name not in FUNCTION_NAMES:
            advice = did_you_mean(name, sorted(FUNCTION_NAMES))
            return self._fail(syntax.at, f"unknown function {quoted(name)}{advice}")
        first = self._any(syntax.parts[0], names)
        is_plain_pair = name in ("min", "max") and first.kind is Kind.NUMBER and not syntax.item
        if name in LIST_FUNCTIONS and count == 2 and not is_plain_pair:
            return self._over_list(syntax, first, names)
        if name == "if" and count == 3 and not syntax.item:
            return self._if(syntax, first, names)
        if name in FUNCTIONS and count == len(FUNCTIONS[name].takes) and not syntax.item:
            return self._function(syntax, first, names)
        return self._fail(syntax.at, f"{name} takes {_usage(name)}")

    def _function(self, syntax: Syntax, first: Node, names: Locals) -> Node:
        name, function = syntax.word, FUNCTIONS[syntax.word]
        if name != "count" or first.kind is not Kind.DEPOTS:
            first = self._converted(first, function.takes[0], syntax.parts[0].at)
        others = zip(syntax.parts[1:], function.takes[1:], strict=True)
        rest = [self._wanted(part, kind, names) for part, kind in others]
        size = self._scope.most_depots[name] if function.gives is Kind.DEPOTS else first.size
        work = 2 + function.work + first.size * function.work_per_item
        return make("call", function.gives, first, *rest, value=name, work=work, size=size)

    def _if(self, syntax: Syntax, first: Node, names: Locals) -> Node:
        condition = self._converted(first, Kind.CONDITION, syntax.parts[0].at)
        then, otherwise = (self._any(part, names) for part in syntax.parts[1:])
        if Kind.FAULTY in (then.kind, otherwise.kind):
            return FAULTY
        if then.kind is not otherwise.kind:
            message = f"both results must be of one kind, not {then.kind} and {otherwise.kind}"
            return self._fail(syntax.parts[2].at, message)
        size = max(then.size, otherwise.size)
        return make("if", then.kind, condition, then, otherwise, size=size)

    def _over_list(self, syntax: Syntax, items: Node, names: Locals) -> Node:
        function = LIST_FUNCTIONS[syntax.word]
        if not syntax.item:
            self.mentions.add(UNNAMED_ITEM)
        if items.kind is not Kind.DEPOTS:
            items = self._converted(items, Kind.CARDS, syntax.parts[0].at)
        kinds = {Kind.DEPOTS: Kind.DEPOT, Kind.CARDS: Kind.CARD}
        item = self._variable(kinds.get(items.kind, Kind.FAULTY))
        body = self._wanted(syntax.parts[1], function.body, {**names, syntax.item or "it": item})
        kind, work = function.gives or item.kind, max(0, items.size - 1) * (body.cost + 1) + 2
        return make("over", kind, items, body, value=(syntax.word, item.value), work=work)


def _property_node(prop: Property, depot: Node) -> Node:
    """Reads a property. Its body is the `value`, not an argument: it has slots of its own."""
    body = prop.body.tree
    node = make("property", body.kind, depot, value=prop.body, work=body.cost + 2, size=body.size)
    return node._replace(depth=max(node.depth, body.depth + 1))


def _too_early(name: str) -> str:
    return f"a property can use only those above it, and {quoted(name)} is not one of them"


def _usage(name: str) -> str:
    forms = ["a condition and two results"] if name == "if" else []
    if name in FUNCTIONS:
        forms.append(" and ".join(FUNCTIONS[name].takes))
    if name in LIST_FUNCTIONS:
        forms.append(f"a list and {LIST_FUNCTIONS[name].body} about each item")
    return ", or ".join(forms)
