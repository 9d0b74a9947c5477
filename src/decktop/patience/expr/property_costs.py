"""Finds the property that an expression owes its cost to."""

from collections import Counter
from collections.abc import Iterator

from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.scope import Scope
from decktop.patience.expr.tree import Node

CHEAP = 100
"""An expression that costs less is no costlier than a step or two, and is not to blame."""


def costly_property(tree: Node, scope: Scope) -> str | None:
    """Finds the innermost property that makes up most of the cost, if one does."""
    totals = Counter[Expression]()
    for body, times in _readings(tree, 1):
        totals[body] += times * body.tree.cost
    for body, total in totals.most_common(1):
        if 2 * total > tree.cost and body.tree.cost >= CHEAP:
            names = (name for name, each in scope.properties.items() if each.body is body)
            return costly_property(body.tree, scope) or next(names, None)
    return None


def _readings(node: Node, times: int) -> Iterator[tuple[Expression, int]]:
    if node.op == "property":
        yield node.value, times
    for number, arg in enumerate(node.args):
        is_loop_body = node.op == "over" and number == 1
        yield from _readings(arg, times * max(1, node.args[0].size) if is_loop_body else times)
