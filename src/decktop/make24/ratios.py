"""Exact fractions as pairs of integers, which the search handles several times faster than
`Fraction`s."""

from math import gcd
from typing import Literal

Ratio = tuple[int, int]
"""A numerator and a positive denominator, in lowest terms."""

Operator = Literal["+", "-", "*", "/"]
OPERATORS: tuple[Operator, ...] = ("+", "-", "*", "/")
ZERO = (0, 1)


def calculate(left: Ratio, operator: Operator, right: Ratio) -> Ratio | None:
    """Applies an operator, or gives None for a division by zero."""
    (a, b), (c, d) = left, right
    if operator == "+":
        top, bottom = a * d + c * b, b * d
    elif operator == "-":
        top, bottom = a * d - c * b, b * d
    elif operator == "*":
        top, bottom = a * c, b * d
    elif c == 0:
        return None
    else:
        top, bottom = (a * d, b * c) if c > 0 else (-a * d, -b * c)
    common = gcd(top, bottom)
    return top // common, bottom // common


def ratio_text(ratio: Ratio) -> str:
    return str(ratio[0]) if ratio[1] == 1 else f"{ratio[0]}/{ratio[1]}"
