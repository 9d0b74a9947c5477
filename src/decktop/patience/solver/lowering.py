"""Writes a design's expressions as functions in the kernel's subset of Python.

Only numbers and names made here reach the text, which is parsed and never run.
"""

from array import array
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any

from decktop.patience.design.rules import Rules
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import Kind, Node
from decktop.patience.solver.faces import as_words
from decktop.patience.solver.kernel import codes, design, functions, hands, lists
from decktop.patience.solver.kernel.board import FIRST_STATE_ENTRY, REDEALS
from decktop.patience.solver.slots import CARD, DEPOT, PILE, SOURCE, TOP
from decktop.patience.solver.statics import Static, Statics
from decktop.wasm import subset
from decktop.wasm.functions import Function, parse
from decktop.wasm.linking import PREFACE

_DEEPEST = 24
"""Blocks within blocks. What lies deeper gets a function of its own."""
_LOOP_COST = 3
"""The most that one turn of a loop counts for. Loops inside it count for themselves."""
_FIELDS = {
    "rank": "D.PIPS[{} >> 8]",
    "suit": "D.SUIT[{} >> 8]",
    "color": "D.COLOR[{} >> 8]",
    "value": "D.VALUE[{} >> 8]",
    "faceUp": f"{{}} >> 8 > {codes.BACK}",
    "joker": f"{{}} >> 8 == {codes.JOKER}",
}
_CALLS = {
    "count": "L.length({})",
    "empty": "L.length({}) == 0",
    "sum": "F.total({})",
    "value": _FIELDS["value"],
    "top": "F.top({})",
    "bottom": "F.bottom({})",
    "base": "F.base({})",
    "above": "F.above({}, {})",
    "faceUp": "F.facing({room}, {}, True)",
    "faceDown": "F.facing({room}, {}, False)",
    "min": "min({}, {})",
    "max": "max({}, {})",
    "step": "F.step({}, {})",
    "index": "D.NUMBER[{}]",
    "neighbour": "F.neighbour({}, {})",
    "adjacent": "F.adjacent({}, {})",
    "coveredBy": "D.COVERS[{}]",
    "cameFrom": "F.came_from(b, {})",
    "rowOf": "D.ROW_OF[{}]",
    "columnOf": "D.COLUMN_OF[{}]",
    "next": "F.next_of(b, {})",
    "poker": "D.POKER_VALUE[H.poker_hand({})]",
    "cribbage": "H.cribbage_points({}, {})",
}
_ARITHMETIC = {"+": "{} + {}", "-": "{} - {}", "*": "{} * {}", "%": "F.remainder({}, {})"}
_CONVERSIONS = {
    "pile": "F.pile_of(b, {room}, {})",
    "piles": "F.piles_of(b, {room}, {})",
    "depots": "F.only({room}, {})",
}
_WITHOUT_LISTING = {
    ("count", "pile"): "D.SIZE[b, {}]",
    ("empty", "pile"): "D.TOP[b, {}] == 0",
    ("top", "pile"): "F.top_of(b, {})",
    ("count", "piles"): "F.count_piles(b, {})",
    ("empty", "piles"): "F.count_piles(b, {}) == 0",
}
_SITE = {
    CARD: "card",
    PILE: "F.group_of(b, {room}, card, size)",
    SOURCE: "D.WHERE[b, card & 255]",
    TOP: "F.top_of(b, depot)",
}
_PARAMETERS = "b, depot, card, size"

Names = Mapping[int, str | Static]
"""What stands for each slot."""


class Lowering:
    def __init__(self, rules: Rules) -> None:
        self._blank, self._statics = len(rules.depots), Statics(rules)
        self._counts_recycles = rules.reads_recycles
        self._names: dict[str, object] = {
            "D": design,
            "F": functions,
            "H": hands,
            "L": lists,
            "address": subset.address,
        }
        self._items, self._lists = array("H"), dict[tuple[int, ...], int]()
        self._texts: list[str] = []
        self._numbers: dict[tuple[int, ...], int] = {}
        self._kept: list[object] = []
        self._properties: dict[Expression, str] = {}
        self._counter = count()
        self._lines: list[str] = []
        self._depth = 0

    def listed(self, depots: Iterable[int]) -> int:
        """Stores a list of depots as a constant of the kernel's. An empty list is 0."""
        items = tuple(depots)
        if items and items not in self._lists:
            self._lists[items] = lists.packed(PREFACE + 2 * len(self._items), len(items))
            self._items.extend(items)
        return self._lists.get(items, 0)

    @property
    def preface(self) -> bytes:
        """The constant lists, end to end."""
        return self._items.tobytes()

    def number(self, *parts: Node | Expression | None) -> int:
        """Lowers an expression, or conditions that must all hold, to a number for `D.evaluate`."""
        nodes = [part.tree if isinstance(part, Expression) else part for part in parts if part]
        key = tuple(map(id, nodes))
        if nodes and key not in self._numbers:
            self._kept.append(nodes)
            self._numbers[key] = len(self._numbers) + 1
            whole = (
                nodes[0]
                if len(nodes) == 1
                else Node("and", Kind.CONDITION, tuple(nodes), cost=2**31)
            )
            self._function(
                f"e{self._numbers[key]}", whole, {DEPOT: self._statics.variable("depot")}
            )
        return self._numbers.get(key, codes.NONE)

    def evaluator(self) -> Function:
        total = len(self._numbers)
        text = [f"def choose(n, {_PARAMETERS}):", *_dispatch(1, total + 1, 1)]
        text += ["@inline", f"def evaluate(n, {_PARAMETERS}):"]
        text += [
            f" if is_constant(n) and n == {n}: return e{n}({_PARAMETERS})"
            for n in range(1, min(total, 12) + 1)
        ]
        text += [f" return choose(n, {_PARAMETERS})"]
        self._names["is_constant"] = subset.is_constant
        self._names |= parse("\n".join([*self._texts, *text]), self._names, "the design")
        evaluate = self._names["evaluate"]
        assert isinstance(evaluate, Function)
        return evaluate

    def _function(self, name: str, node: Node, names: Names, more: Iterable[str] = ()) -> None:
        outer = self._lines, self._depth
        self._lines, self._depth = [f"def {name}({', '.join([_PARAMETERS, *more])}):"], 1
        self._say(f"return {self._value(node, names)}")
        self._texts += self._lines
        self._lines, self._depth = outer

    def _say(self, line: str) -> None:
        self._lines.append(" " * self._depth + line)

    @contextmanager
    def _block(self, head: str) -> Iterator[None]:
        self._say(head)
        self._depth += 1
        yield
        self._depth -= 1

    def _fresh(self, text: str) -> str:
        self._say(f"{(name := f'v{next(self._counter)}')} = {text}")
        return name

    def _named(self, thing: object) -> str:
        self._names[name := f"T{next(self._counter)}"] = thing
        return name

    def _filled(self, template: str, node: Node, *arguments: str) -> str:
        """Fills in a template. Each list gets a room of its own, since nothing is recursive."""
        room = (
            f"address({self._named(subset.Array(2, node.size + 1))})"
            if "{room}" in template
            else ""
        )
        return self._fresh(template.format(*arguments, room=room))

    def _encoded(self, kind: Kind, value: Any) -> int:
        if kind is Kind.DEPOTS:
            return self.listed(value)
        if value is None:
            return self._blank if kind is Kind.DEPOT else 0
        return int(value) + (kind in (Kind.SUIT, Kind.COLOR))

    def _static(self, kind: Kind, static: Static) -> str:
        values = [self._encoded(kind, value) for value in static.values]
        if static.root is None:
            return f"({values[0]})"
        if kind is Kind.DEPOT and values == list(range(len(values))):
            return static.root
        return self._fresh(f"{self._named(subset.Constants(values))}[{static.root}]")

    def _bound(self, node: Node, names: Names) -> str | Static:
        known = {slot: name for slot, name in names.items() if isinstance(name, Static)}
        if static := self._statics.of(node, known):
            return static
        name = self._dynamic(node, names)
        return self._statics.variable(name) if node.kind is Kind.DEPOT else name

    def _value(self, node: Node, names: Names) -> str:
        """Writes what it takes to work the node out, and gives a name or a number."""
        bound = self._bound(node, names)
        return self._static(node.kind, bound) if isinstance(bound, Static) else bound

    def _dynamic(self, node: Node, names: Names) -> str:
        if self._depth > _DEEPEST:
            held = (name.root if isinstance(name, Static) else name for name in names.values())
            more = sorted({name for name in held if name and name.startswith("v")})
            self._function(name := f"f{next(self._counter)}", node, names, more)
            return self._fresh(f"{name}({', '.join([_PARAMETERS, *more])})")
        if node.op in _CONVERSIONS:
            return self._filled(_CONVERSIONS[node.op], node, self._value(node.args[0], names))
        return str(getattr(self, f"_{node.op}")(node, names))

    def _variable(self, node: Node, names: Names) -> str:
        return (
            str(names[node.value]) if node.value in names else self._filled(_SITE[node.value], node)
        )

    def _state(self, node: Node, _: Names) -> str:
        return self._fresh(f"D.COUNTERS[b, {FIRST_STATE_ENTRY + node.value}]")

    def _redeals(self, *_: object) -> str:
        return self._fresh(f"D.COUNTERS[b, {REDEALS}]")

    def _recycles(self, *_: object) -> str:
        if self._counts_recycles:
            return self._fresh("D.COUNTERS[b, D.ALL_RECYCLES]")
        return self._fresh(f"D.TALLY[b, {codes.RECYCLES}]")

    def _moves(self, *_: object) -> str:
        return self._fresh(f"D.TALLY[b, {codes.MOVES}]")

    def _undos(self, *_: object) -> str:
        return self._fresh(f"D.TALLY[b, {codes.UNDOS}]")

    def _let(self, node: Node, names: Names) -> str:
        return self._value(node.args[1], {**names, node.value: self._bound(node.args[0], names)})

    def _and(self, node: Node, names: Names) -> str:
        result = self._fresh(self._value(node.args[0], names))
        for part in node.args[1:]:
            with self._block(f"if {'not ' * (node.op == 'or')}{result}:"):
                self._say(f"{result} = {self._value(part, names)}")
        return result

    _or = _and

    def _not(self, node: Node, names: Names) -> str:
        return self._fresh(f"not {self._value(node.args[0], names)}")

    def _arithmetic(self, node: Node, names: Names) -> str:
        total = self._value(node.args[0], names)
        for sign, part in zip(node.value, node.args[1:], strict=True):
            total = self._fresh(_ARITHMETIC[sign].format(total, self._value(part, names)))
        return total

    def _compare(self, node: Node, names: Names) -> str:
        kind, sign = node.args[0].kind, "==" if node.value == "!=" else str(node.value)
        left, right = (self._value(part, names) for part in node.args)
        if kind is Kind.CARD:
            left, right = f"({left} & 255)", f"({right} & 255)"
        text = f"({left} {sign} {right})"
        if kind not in (Kind.NUMBER, Kind.CONDITION):
            blank = self._encoded(kind, None)
            text += f" & ({left} != {blank})" + (f" & ({right} != {blank})" if sign != "==" else "")
        return self._fresh(f"not ({text})" if node.value == "!=" else text)

    def _if(self, node: Node, names: Names) -> str:
        condition, result = self._value(node.args[0], names), self._fresh("0")
        for head, arm in zip((f"if {condition}:", "else:"), node.args[1:], strict=True):
            with self._block(head):
                self._say(f"{result} = {self._value(arm, names)}")
        return result

    def _clamp(self, node: Node, names: Names) -> str:
        result, (low, high) = self._value(node.args[0], names), node.value
        result = result if high is None else self._fresh(f"min({result}, {int(high)})")
        return result if low is None else self._fresh(f"max({result}, {int(low)})")

    def _field(self, node: Node, names: Names) -> str:
        return self._filled(_FIELDS[node.value], node, self._value(node.args[0], names))

    def _call(self, node: Node, names: Names) -> str:
        first = node.args[0]
        if (node.value, first.op) == ("empty", "piles") and first.args[0].op == "constant":
            words = enumerate(as_words(first.args[0].value, self._blank))
            return self._fresh(
                f"({' | '.join(f'D.OCCUPIED[b, {n}] & {w}' for n, w in words)}) == 0"
            )
        if template := _WITHOUT_LISTING.get((node.value, first.op)):
            return self._filled(template, node, self._value(first.args[0], names))
        if node.value == "count" and first.op == "variable" and first.value not in names:
            return "size"
        return self._filled(_CALLS[node.value], node, *(self._value(a, names) for a in node.args))

    def _property(self, node: Node, names: Names) -> str:
        body: Expression = node.value
        if body not in self._properties:
            self._properties[body] = f"p{next(self._counter)}"
            self._function(
                self._properties[body], body.tree, {DEPOT: self._statics.variable("depot")}
            )
        call = f"{self._properties[body]}(b, {self._value(node.args[0], names)}, 0, 0)"
        is_list = node.kind in (Kind.CARDS, Kind.DEPOTS)
        return self._filled(f"F.copied({{room}}, {call})" if is_list else call, node)

    def _over(self, node: Node, names: Names) -> str:
        (fold, slot), (over, body) = node.value, node.args
        items, n = self._value(over, names), f"v{next(self._counter)}"
        result = self._fresh(str(self._encoded(node.kind, fold == "all" or None)))
        places = f"L.length({items}) - 1, -1, -1" if fold == "last" else f"L.length({items})"
        with self._block(f"for {n} in range({places}):"):
            self._say(f"F.Reading.done += {min(1 + body.cost // 8, _LOOP_COST)}")
            item = self._fresh(f"L.item({items}, {n})")
            each = self._statics.variable(item) if over.kind is Kind.DEPOTS else item
            value = self._value(body, {**names, slot: each})
            if fold in ("count", "sum"):
                self._say(f"{result} += {value}")
            elif fold in ("min", "max"):
                self._say(f"{result} = {fold}({result}, {value}) if {n} else {value}")
            else:
                with self._block(f"if {'not ' * (fold == 'all')}{value}:"):
                    self._say(f"{result} = {value if fold in ('all', 'any') else item}")
                    self._say("break")
        return result


def _dispatch(first: int, end: int, depth: int) -> list[str]:
    indent = " " * depth
    if end - first <= 1:
        return [f"{indent}return " + (f"e{first}({_PARAMETERS})" if end > first else "0")]
    middle = (first + end) // 2
    return [
        f"{indent}if n < {middle}:",
        *_dispatch(first, middle, depth + 1),
        *_dispatch(middle, end, depth),
    ]
