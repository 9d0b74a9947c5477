"""Seeded chance that comes out the same on every machine and in every Python version."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

SEEDS = 2**32
_MASK = SEEDS - 1
_GOLDEN_STEP = 0x9E3779B9


def mulberry32(seed: int) -> Iterator[int]:
    """Gives an endless stream of unsigned 32-bit numbers."""
    a = seed & _MASK
    while True:
        a = (a + 0x6D2B79F5) & _MASK
        t = ((a ^ (a >> 15)) * (a | 1)) & _MASK
        t ^= (t + (t ^ (t >> 7)) * (t | 61)) & _MASK
        yield t ^ (t >> 14)


def stream(seed: int, number: int) -> Iterator[int]:
    """Gives one of a game's many streams, so that a state needs only a counter to go on."""
    return mulberry32(seed + number * _GOLDEN_STEP)


def below(bound: int, numbers: Iterator[int]) -> int:
    return next(numbers) * bound // SEEDS


def shuffled(items: Sequence[T], numbers: Iterator[int]) -> list[T]:
    """Shuffles a copy by Fisher-Yates, from the last item down."""
    result = list(items)
    for i in range(len(result) - 1, 0, -1):
        j = below(i + 1, numbers)
        result[i], result[j] = result[j], result[i]
    return result
