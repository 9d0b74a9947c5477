"""Parts of expressions that depend on nothing but one depot, and so can be worked out ahead."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.expr.evaluate import closure
from decktop.patience.expr.tree import Kind, Node

_PLAIN_OPS = {"constant", "named", "and", "or", "not", "arithmetic", "compare", "if", "clamp"}
_PLAIN_CALLS = {"index", "neighbour", "adjacent", "min", "max", "step"}
_BUDGET = 300_000
"""Operators evaluated, for a whole design. What is left over is compiled like anything else."""


class Static(NamedTuple):
    root: str | None
    """The variable that holds the depot, or None for a constant."""
    values: tuple[Any, ...]
    """By that depot, with the blank one last."""


Known = Mapping[int, Static]
"""By slot."""


class Statics:
    def __init__(self, rules: Rules) -> None:
        self._board = Board(rules, 0)
        self._depots = (*range(len(rules.depots)), None)
        self._budget = _BUDGET

    def variable(self, name: str) -> Static:
        return Static(name, self._depots)

    def of(self, node: Node, known: Known) -> Static | None:
        if node.op in ("constant", "named"):
            return Static(None, (node.value,))
        if node.op == "variable":
            return known.get(node.value)
        if node.kind in (Kind.CARDS, Kind.DEPOTS) or node.cost * len(self._depots) > self._budget:
            return None
        slots = _free_slots(node)
        if slots is None or not slots <= known.keys():
            return None
        roots = {known[slot].root for slot in slots} - {None}
        if len(roots) > 1:
            return None
        run, places = closure(node), range(len(self._depots) if roots else 1)
        self._budget -= node.cost * len(places)

        def given(place: int) -> Any:
            return {s: known[s].values[place if known[s].root else 0] for s in slots}

        return Static(next(iter(roots), None), tuple(run(self._board, given(p)) for p in places))


def is_plain(node: Node) -> bool:
    """Whether a node goes by its arguments alone, and not by the board."""
    if node.op == "property":
        return _free_slots(node.value.tree) is not None
    return node.op in _PLAIN_OPS or (node.op == "call" and node.value in _PLAIN_CALLS)


def is_fixed(node: Node) -> bool:
    """Whether a node names its depots outright."""
    return node.op in ("constant", "named") or (node.op == "depots" and is_fixed(node.args[0]))


def _free_slots(node: Node) -> set[int] | None:
    """Finds the slots that a node reads, or None if it reads the board."""
    if node.op == "variable":
        return {node.value}
    if not is_plain(node) and node.op != "let":
        return None
    slots: set[int] = set()
    for argument in node.args:
        if (inner := _free_slots(argument)) is None:
            return None
        slots |= inner
    return slots - {node.value} if node.op == "let" else slots
