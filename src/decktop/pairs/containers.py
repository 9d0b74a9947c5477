"""The only ways in which the core builds containers, loops, or draws on chance.

The prover swaps each for one of `claims/symbolic_helpers.py`, which takes any size.
"""

from collections.abc import Callable
from functools import reduce
from typing import TypeVar

from decktop.core.random import below, stream

K = TypeVar("K")
T = TypeVar("T")


def span(start: int, stop: int) -> frozenset[int]:
    return frozenset(range(start, stop))


def drop(members: frozenset[int], member: int) -> frozenset[int]:
    return members - {member}


def iota(count: int) -> tuple[int, ...]:
    return tuple(range(count))


def size(items: tuple[T, ...]) -> int:
    return len(items)


def assign(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def put(mapping: dict[K, T], key: K, value: T) -> dict[K, T]:
    return {**mapping, key: value}


def fold(combine: Callable[[T, K], T], items: tuple[K, ...], start: T) -> T:
    return reduce(combine, items, start)


def roll(seed: int, number: int, bound: int) -> int:
    """Gives the seed's roll with this number: at least 0, and less than `bound`."""
    return below(bound, stream(seed, number))
