"""Finds, for each target, the one depot whose top card decides what it takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from decktop.patience.design.rules import Depot, Rules
from decktop.patience.expr.tree import Kind, Node
from decktop.patience.solver.slots import CARD, DEPOT, TOP
from decktop.patience.solver.statics import Known, Statics


class Context(NamedTuple):
    depot: int | None
    tabular: tuple[Node, ...]
    """The conditions that read only that depot's top card and the face of the card dropped."""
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
        found.append(_context(depot, [(part, reads[id(part)]) for part in parts]))
    return found


def _conjuncts(node: Node) -> list[Node]:
    return [part for arg in node.args for part in _conjuncts(arg)] if node.op == "and" else [node]


def _context(depot: Depot, parts: list[tuple[Node, list[Sequence[int | None]] | None]]) -> Context:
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
    return Context(next(iter(needed), None), tuple(tabular), len(tabular) == len(parts))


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
