"""A design's conditions as expressions: whether they hold, and how nearly."""

from collections.abc import Iterator
from functools import lru_cache

from decktop.patience.design.rules import Condition, Rules
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import SITE_SLOTS, Kind, Node, constant, make
from decktop.patience.solver.slots import DEPOT

_NUMBER, _CONDITION = Kind.NUMBER, Kind.CONDITION


def _call(name: str, kind: Kind, *arguments: Node, size: int = 0) -> Node:
    return make("call", kind, *arguments, value=name, size=size)


def _cards(condition: Condition, card_count: int) -> Node:
    cards = make("piles", Kind.CARDS, constant(Kind.DEPOTS, condition.depots), size=card_count)
    return (
        _call("faceDown", Kind.CARDS, cards, size=card_count)
        if condition.kind == "faceUp"
        else cards
    )


def holds(condition: Condition, card_count: int) -> Node:
    match condition.kind:
        case "empty" | "faceUp":
            return _call("empty", _CONDITION, _cards(condition, card_count))
        case "occupied":
            # A condition is given no depot, so that slot is free.
            pile = make("pile", Kind.CARDS, make("variable", Kind.DEPOT, value=DEPOT))
            has_cards = make("not", _CONDITION, _call("empty", _CONDITION, pile))
            depots = constant(Kind.DEPOTS, condition.depots)
            return make("over", _CONDITION, depots, has_cards, value=("all", DEPOT))
        case "all" | "any":
            parts = [holds(part, card_count) for part in condition.parts]
            start = constant(_CONDITION, condition.kind == "all")
            return make("and" if condition.kind == "all" else "or", _CONDITION, start, *parts)
    return condition.when.tree if condition.when else constant(_CONDITION, False)


def slots(condition: Condition) -> int:
    """Counts the slots that the engine needs to evaluate what is made of a condition here."""
    return max(
        [condition.when.slots if condition.when else SITE_SLOTS, *map(slots, condition.parts)]
    )


def _minus(left: Node, right: Node) -> Node:
    return make("arithmetic", _NUMBER, left, right, value=("-",))


def nearness(node: Node) -> Node:
    """Makes a number that rises as a condition comes nearer to holding, by about one a card."""
    zero, first = constant(_NUMBER, 0), node.args[0] if node.args else node
    match node.op, node.value:
        case "and", _:
            return make(
                "arithmetic",
                _NUMBER,
                zero,
                *map(nearness, node.args),
                value=("+",) * len(node.args),
            )
        case "or", _ if len(node.args) <= 8:
            parts = [nearness(part) for part in node.args if part.op != "constant"] or [zero]
            while len(parts) > 1:
                parts.append(_call("max", _NUMBER, parts.pop(), parts.pop()))
            return parts[0]
        case "let", _:
            return node._replace(kind=_NUMBER, args=(first, nearness(node.args[1])))
        case "over", ("all", slot):
            body = node.args[1]
            is_whole = body.op in ("over", "call")
            term = nearness(body) if is_whole else _one_if(body)
            return node._replace(kind=_NUMBER, args=(first, term), value=("sum", slot))
        case "call", "empty":
            return _minus(zero, _call("count", _NUMBER, first))
        case "compare", sign if first.kind is _NUMBER and sign != "!=":
            over, under = _minus(*node.args), _minus(*node.args[::-1])
            return _call(
                "min", _NUMBER, zero if "<" in sign else over, zero if ">" in sign else under
            )
    return _one_if(node)


@lru_cache(maxsize=32)
def progress(rules: Rules) -> Expression | None:
    """Makes the engine's measure of nearness to the win condition, if there is one."""
    win = rules.win
    return win and Expression(nearness(holds(win, rules.scope.card_count)), slots(win))


def readiness(condition: Condition, card_count: int) -> Node:
    """Makes a nearness that rises with any of the alternatives, and not only with the nearest."""
    parts = [*map(nearness, _alternatives(holds(condition, card_count)))]
    return make("arithmetic", _NUMBER, constant(_NUMBER, 0), *parts, value=("+",) * len(parts))


def _alternatives(node: Node) -> Iterator[Node]:
    if node.op == "or":
        for part in node.args:
            yield from _alternatives(part)
    elif node.op == "not" and (inner := node.args[0]).op == "over" and inner.value[0] == "any":
        items, test = inner.args
        opposite = make("not", _CONDITION, test)
        yield inner._replace(args=(items, opposite), value=("all", inner.value[1]))
    else:
        yield node


def _one_if(condition: Node) -> Node:
    return make("if", _NUMBER, condition, constant(_NUMBER, 1), constant(_NUMBER, 0))
