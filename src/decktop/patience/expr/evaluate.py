"""Evaluates a checked expression, by turning its tree into nested closures once."""

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from decktop.patience.cards import Card, Pile
from decktop.patience.expr.functions import (
    CARD_FIELDS,
    FUNCTIONS,
    Facts,
    pile_of,
    piles_of,
    wrapped,
)
from decktop.patience.expr.tree import SITE_SLOTS, Kind, Node

Slots = list[Any]
Run = Callable[[Facts, Slots], Any]

_HALF = 2**63


class Expression:
    """A checked expression, called with a board and the names that its site supplies."""

    def __init__(self, tree: Node, slots: int = SITE_SLOTS) -> None:
        self.tree = tree
        self.slots = slots
        self._spare = (None,) * (slots - SITE_SLOTS)

    @cached_property
    def _run(self) -> Run:
        return closure(self.tree)

    def __call__(
        self,
        board: Facts,
        depot: int | None = None,
        card: Card | None = None,
        pile: Pile = (),
        source: int | None = None,
        top: Card | None = None,
    ) -> Any:
        return self._run(board, [depot, card, pile, source, top, *self._spare])


def closure(node: Node) -> Run:
    return _shortcut(node) or _BUILDERS[node.op](node, *map(closure, node.args))


def _shortcut(node: Node) -> Run | None:
    """Makes one closure in place of several, for the shapes that fill designs' inner loops."""
    match node:
        case Node("call", _, (Node("variable", value=slot),), "index"):
            return lambda board, slots: (
                0 if slots[slot] is None else board.scope.places.numbers[slots[slot]]
            )
        case Node("call", _, (Node("pile", _, (depot,)),), "top"):
            which = closure(depot)

            def top(board: Facts, slots: Slots) -> Card | None:
                pile = pile_of(board, which(board, slots))
                return pile[-1] if pile else None

            return top
    return None


def _constant(node: Node) -> Run:
    value = node.value
    return lambda board, slots: value


def _variable(node: Node) -> Run:
    slot = node.value
    return lambda board, slots: slots[slot]


def _state(node: Node) -> Run:
    entry = node.value
    return lambda board, slots: board.state[entry]


def _let(node: Node, value: Run, body: Run) -> Run:
    slot = node.value

    def run(board: Facts, slots: Slots) -> Any:
        slots[slot] = value(board, slots)
        return body(board, slots)

    return run


def _logic(node: Node, *parts: Run) -> Run:
    decisive = node.op == "or"

    def run(board: Facts, slots: Slots) -> bool:
        for part in parts:
            if part(board, slots) == decisive:
                return decisive
        return not decisive

    return run


_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "%": lambda a, b: a % b if b else 0,
}


def _arithmetic(node: Node, first: Run, *rest: Run) -> Run:
    terms = [(_ARITHMETIC[sign], term) for sign, term in zip(node.value, rest, strict=True)]

    def run(board: Facts, slots: Slots) -> int:
        total: int = first(board, slots)
        for apply, term in terms:
            total = apply(total, term(board, slots))
            if not -_HALF <= total < _HALF:
                total = wrapped(total)
        return total

    return run


_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _compare(node: Node, left: Run, right: Run) -> Run:
    holds, kind = _COMPARISONS[node.value], node.args[0].kind
    if kind in (Kind.NUMBER, Kind.CONDITION):
        return lambda board, slots: holds(left(board, slots), right(board, slots))
    with_blank, is_card = node.value == "!=", kind is Kind.CARD

    def run(board: Facts, slots: Slots) -> Any:
        a, b = left(board, slots), right(board, slots)
        if a is None or b is None:
            return with_blank
        return holds(a.id, b.id) if is_card else holds(a, b)

    return run


def _applied(apply: Callable[..., Any], first: Run, second: Run | None = None) -> Run:
    if second is None:
        return lambda board, slots: apply(board, first(board, slots))
    return lambda board, slots: apply(board, first(board, slots), second(board, slots))


def _if(_: Node, condition: Run, then: Run, otherwise: Run) -> Run:
    return lambda board, slots: (then if condition(board, slots) else otherwise)(board, slots)


def _property(node: Node, depot: Run) -> Run:
    body: Expression = node.value
    return lambda board, slots: body(board, depot(board, slots))


def _clamp(node: Node, number: Run) -> Run:
    low, high = node.value
    return lambda board, slots: clamped(number(board, slots), low, high)


def clamped(number: int, low: int | None, high: int | None) -> int:
    number = number if high is None else min(number, high)
    return number if low is None else max(number, low)


_FOLDS: dict[str, Callable[[Iterable[Any]], Any]] = {
    "count": sum,
    "all": all,
    "any": any,
    "sum": lambda numbers: wrapped(sum(numbers)),
    "min": lambda numbers: min(numbers, default=0),
    "max": lambda numbers: max(numbers, default=0),
}


def _over(node: Node, items: Run, body: Run) -> Run:
    name, slot = node.value

    def results(board: Facts, slots: Slots) -> Iterator[Any]:
        for item in items(board, slots):
            slots[slot] = item
            yield body(board, slots)

    def find(board: Facts, slots: Slots) -> Any:
        for item in items(board, slots)[:: 1 if name == "first" else -1]:
            slots[slot] = item
            if body(board, slots):
                return item
        return None

    fold = _FOLDS.get(name)
    return find if fold is None else lambda board, slots: fold(results(board, slots))


_BUILDERS: dict[str, Callable[..., Run]] = {
    "constant": _constant,
    "named": _constant,
    "variable": _variable,
    "state": _state,
    "redeals": lambda _: lambda board, slots: board.redeals,
    "moves": lambda _: lambda board, slots: board.moves,
    "undos": lambda _: lambda board, slots: board.undos,
    "recycles": lambda _: lambda board, slots: sum(board.recycles.values()),
    "let": _let,
    "and": _logic,
    "or": _logic,
    "not": lambda _, operand: lambda board, slots: not operand(board, slots),
    "arithmetic": _arithmetic,
    "compare": _compare,
    "if": _if,
    "over": _over,
    "property": _property,
    "clamp": _clamp,
    "call": lambda node, *args: _applied(FUNCTIONS[node.value].apply, *args),
    "field": lambda node, card: _applied(CARD_FIELDS[node.value].apply, card),
    "pile": lambda _, depot: _applied(pile_of, depot),
    "piles": lambda _, depots: _applied(piles_of, depots),
    "depots": lambda _, depot: _applied(lambda _, one: () if one is None else (one,), depot),
}
