"""A checked expression: names resolved, kinds known and conversions spelt out."""

from enum import StrEnum
from typing import Any, NamedTuple


class Kind(StrEnum):
    """The type of a value, as a message words it."""

    NUMBER = "a number"
    CONDITION = "a condition"
    RANK = "a rank"
    SUIT = "a suit"
    COLOR = "a colour"
    CARD = "a card"
    DEPOT = "a depot"
    CARDS = "a list of cards"
    DEPOTS = "a list of depots"
    FAULTY = "faulty"
    """Already reported. It passes for any kind, so that one mistake gives one message."""


class Node(NamedTuple):
    op: str
    kind: Kind
    args: tuple["Node", ...] = ()
    value: Any = None
    """A constant, a variable's slot, a state entry's number, or a chain's operators."""
    cost: int = 1
    """The most work that evaluating it can take."""
    size: int = 0
    """Of a list: the most items it can have."""
    depth: int = 1


def make(op: str, kind: Kind, *args: Node, value: Any = None, work: int = 1, size: int = 0) -> Node:
    cost = work + sum(arg.cost for arg in args)
    return Node(op, kind, args, value, cost, size, 1 + max((a.depth for a in args), default=0))


def constant(kind: Kind, value: Any) -> Node:
    return make("constant", kind, value=value, size=len(value) if kind is Kind.DEPOTS else 0)


FAULTY = make("constant", Kind.FAULTY)

SITE_NAMES = {
    "depot": (0, Kind.DEPOT),
    "card": (1, Kind.CARD),
    "pile": (2, Kind.CARDS),
    "source": (3, Kind.DEPOT),
    "top": (4, Kind.CARD),
    "it": (0, Kind.DEPOT),
}
"""The names that a site may supply, each with its slot and kind."""
SITE_SLOTS = 5
