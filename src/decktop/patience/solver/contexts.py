"""Finds, for each target, the one depot whose top card decides what it takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from decktop.patience.cards import Card, Pile
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.expr.evaluate import Slots, closure
from decktop.patience.expr.tree import Kind, Node
from decktop.patience.solver.slots import CARD, DEPOT, PILE, SOURCE, TOP
from decktop.patience.solver.statics import Known, Statics, is_plain

_BUDGET = 100_000
"""Operators evaluated, to try one condition for every source and target."""


class Context(NamedTuple):
    depot: int | None
    tabular: tuple[Node, ...]
    """The conditions that read only that depot's top card and the face of the card dropped."""
    barred: tuple[frozenset[int], frozenset[int]]
    """The sources that are refused whatever the card, while it is empty and while it is not."""
    is_whole: bool
    """There are no other conditions."""


class _NotTabular(Exception):
    pass


def contexts(rules: Rules) -> list[Context]:
    statics, found = Statics(rules), list[Context]()
    reads: dict[int, list[Sequence[int | None]] | None] = {}
    for depot in rules.depots:
        parts = [part for check in depot.accept.checks for part in _conjuncts(check.when.tree)]
        for part in parts:
            if id(part) not in reads:
                reads[id(part)] = _tops_read(part, statics)
        by_source = [p for p in parts if reads[id(p)] is None and _goes_by_source(p, rules)]
        rest = [(p, reads[id(p)]) for p in parts if not any(p is each for each in by_source)]
        found.append(_context(depot, rest, _barred(rules, depot, by_source)))
    return found


def _conjuncts(node: Node) -> list[Node]:
    return [part for arg in node.args for part in _conjuncts(arg)] if node.op == "and" else [node]


def _goes_by_source(node: Node, rules: Rules) -> bool:
    """Whether a condition reads only the source, and whether the target is empty."""

    def is_blind(node: Node) -> bool:
        match node:
            case Node("call", _, (Node("pile", _, (Node("variable", value=slot),)),), "empty"):
                return bool(slot == DEPOT)
            case Node("variable", value=slot):
                return slot not in (CARD, PILE, TOP)
        return (is_plain(node) or node.op in ("let", "over")) and all(map(is_blind, node.args))

    return node.cost * len(rules.depots) ** 2 <= _BUDGET and is_blind(node)


def _barred(rules: Rules, depot: Depot, parts: list[Node]) -> tuple[frozenset[int], frozenset[int]]:
    board, tests = Board(rules, 0), [closure(part) for part in parts]

    def barred(pile: Pile) -> frozenset[int]:
        board.piles[depot.index] = pile
        return frozenset(
            source
            for source in range(len(rules.depots) if tests else 0)
            for slots in [cast(Slots, {DEPOT: depot.index, SOURCE: source})]
            if not all(test(board, slots) for test in tests)
        )

    return barred(()), barred((Card(0, 1, 0, True),))


def _context(
    depot: Depot,
    parts: list[tuple[Node, list[Sequence[int | None]] | None]],
    barred: tuple[frozenset[int], frozenset[int]],
) -> Context:
    # A depot that takes cards only while it is empty has no top card worth looking at.
    idle = {None, depot.index} if depot.accept.empty_only else {None}
    needed: set[int | None] = {depot.index, None} - idle
    tabular = []
    for part, reads in parts:
        if reads is not None:
            wider = needed | ({read[depot.index % len(read)] for read in reads} - idle)
            if len(wider) <= 1:
                needed = wider
                tabular.append(part)
    return Context(next(iter(needed), None), tuple(tabular), barred, len(tabular) == len(parts))


def _tops_read(node: Node, statics: Statics) -> list[Sequence[int | None]] | None:
    """Lists the tops that a node reads, each by target or one for all. None if it reads more."""
    try:
        return list(_walk(node, {DEPOT: statics.variable("depot")}, statics, is_site=True))
    except _NotTabular:
        return None


def _walk(
    node: Node, known: Known, statics: Statics, is_site: bool
) -> Iterator[Sequence[int | None]]:
    if statics.of(node, known):
        return
    first = node.args[0] if node.args else node
    if node.op == "variable" and node.value == TOP and is_site:
        yield known[DEPOT].values
    elif node.op == "variable" and (node.value == CARD or node.value > TOP):
        return
    elif node.op == "call" and node.value in ("top", "empty") and first.op == "pile":
        if not (depot := statics.of(first.args[0], known)):
            raise _NotTabular
        yield depot.values
    elif node.op == "let":
        static = statics.of(first, known)
        yield from _walk(first, known, statics, is_site)
        yield from _walk(
            node.args[1], {**known, node.value: static} if static else known, statics, is_site
        )
    elif node.op == "property" and (owner := statics.of(first, known)):
        yield from _walk(node.value.tree, {DEPOT: owner}, statics, is_site=False)
    elif node.op in ("and", "or", "not", "arithmetic", "compare", "if", "clamp", "field", "call"):
        if (node.op == "compare" and first.kind is Kind.CARD) or node.value == "cameFrom":
            raise _NotTabular
        for argument in node.args:
            yield from _walk(argument, known, statics, is_site)
    else:
        raise _NotTabular
