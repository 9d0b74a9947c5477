"""What a kernel may use.

A kernel is a module of plain functions. Every value is a 64-bit integer, and a bool is 0 or 1.

- Statements: assignment, `if`, `while`, `for` over `range`, `break`, `continue` and `return`.
- Operators mean what they do in Python, but results wrap at 64 bits, shifts are by 0 to 63, `and`
  and `or` give a bool, and comparisons do not chain.
- Unlike Python, a store works out its place before its value, `+=` works out its place twice, and
  a `for` leaves its counter one step past the last.
- Names from outside a function are constants, functions, modules, and the things below.

Constants are folded, and code that they rule out is never compiled. That is how one kernel becomes
a different program for each set of constants.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])

WORD = 8
"""Bytes."""
_HALF, _WHOLE = 2**63, 2**64


def wrapped(number: int) -> int:
    return (number + _HALF) % _WHOLE - _HALF


def inline(function: F) -> F:
    """Has a function compiled afresh at each call, where its constant arguments fold.

    The compiler finds this decorator in the source, so it must be written as plain `@inline`.
    """
    return function


@inline
def align(number: int, unit: int) -> int:
    """Rounds up to a multiple of `unit`, which is a power of two."""
    return (number + (unit - 1)) & -unit


@inline
def align_down(number: int, unit: int) -> int:
    return number & -unit


@inline
def words_in(size: int) -> int:
    """Divides by `WORD`, with a shift."""
    return size >> 3


class Constants:
    """An array of constants. None stands for an entry that is never read.

    An array whose entries all agree folds to that number, and its index is then not evaluated.
    """

    def __init__(self, values: Iterable[int | None]) -> None:
        given = list(values)
        known = {wrapped(value) for value in given if value is not None} or {0}
        low, high = min(known), max(known)
        self.only = low if low == high else None
        self.values = [low if value is None else wrapped(value) for value in given]
        self.width = next((w for w in (1, 2, 4) if low >= 0 and high < 256**w), 8)

    def __getitem__(self, index: int) -> int:
        return self.values[index]


@dataclass(frozen=True, eq=False)
class Array:
    """Memory of a fixed length, zero at first. Items narrower than 8 bytes are unsigned."""

    width: int
    length: int

    def __getitem__(self, index: int) -> int:
        raise NotImplementedError("only compiled code has memory")

    def __setitem__(self, index: int, value: int) -> None:
        raise NotImplementedError("only compiled code has memory")


@dataclass(frozen=True)
class Field:
    """An array inside a record: `field[address, index]`. Neither number may be negative."""

    width: int
    offset: int = 0

    def __getitem__(self, place: tuple[int, int]) -> int:
        raise NotImplementedError("only compiled code has memory")

    def __setitem__(self, place: tuple[int, int], value: int) -> None:
        raise NotImplementedError("only compiled code has memory")


class Registers:
    """The annotated attributes of a subclass are global variables, zero at first."""


def address(of: Array | Constants) -> int:
    raise NotImplementedError("only compiled code has memory")


def copy(target: int, source: int, size: int) -> None:
    """Copies bytes between two areas that do not overlap."""
    raise NotImplementedError("only compiled code has memory")


def clear(start: int, size: int) -> None:
    raise NotImplementedError("only compiled code has memory")


def is_constant(value: int) -> bool:
    """Whether the compiler knows the value."""
    return False


def lowest_bit(bits: int) -> int:
    """Returns the position of the lowest bit that is set, or 64 if there is none."""
    return (bits & -bits).bit_length() - 1 if bits else 64


def count_bits(bits: int) -> int:
    return (bits % _WHOLE).bit_count()


def shift_down(bits: int, places: int) -> int:
    """Shifts as `>>` does, but fills with zeros."""
    return wrapped(bits % _WHOLE >> places)
