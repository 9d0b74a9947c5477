"""Expressions, each with a form that reordering and regrouping do not change.

Sums and products are flattened and sorted, and a sign is drawn out to the front, so that
`(a-b)*(c-d)` and `(d-c)*(b-a)`, or `a/(b/c)` and `c*a/b`, have the same form.
"""

from typing import Any, NamedTuple

from decktop.make24.ratios import Operator, Ratio

Shape = tuple[Any, ...]
"""`("n", number)`, `("+", forms)` or `("*", shapes above the line, shapes below it)`."""
Form = tuple[int, Shape]
"""A sign and a shape. The sign is 0 where negating is only a reordering, as in `3-3`."""

_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2}


class Expression(NamedTuple):
    form: Form
    text: str
    precedence: int = 3
    awkwardness: int = 0
    """How many of its operations give a fraction or a negative number."""

    @property
    def rank(self) -> tuple[int, int, str]:
        """Orders the ways to write a form, with the pleasantest first."""
        return self.awkwardness, len(self.text), self.text


def number(value: int) -> Expression:
    return Expression((1, ("n", value)), f"({value})" if value < 0 else str(value))


def combined(left: Expression, operator: Operator, right: Expression, value: Ratio) -> Expression:
    level = _PRECEDENCE[operator]
    first = left.text if left.precedence >= level else f"({left.text})"
    second = right.text if right.precedence > level else f"({right.text})"
    form = (_sum if level == 1 else _product)(left.form, right.form, operator in "-/")
    awkwardness = left.awkwardness + right.awkwardness + (value[0] < 0) + (value[1] > 1)
    return Expression(form, first + operator + second, level, awkwardness)


def _terms(form: Form, sign: int) -> list[Form]:
    own, shape = form
    if shape[0] != "+":
        return [(own * sign, shape)]
    return [(inner * (own * sign or 1), term) for inner, term in shape[1]]


def _sum(left: Form, right: Form, subtracts: bool) -> Form:
    terms = tuple(sorted(_terms(left, 1) + _terms(right, -1 if subtracts else 1)))
    negated = tuple(sorted((-sign, shape) for sign, shape in terms))
    return (terms > negated) - (terms < negated), ("+", max(terms, negated))


def _factors(shape: Shape) -> tuple[Shape, ...]:
    return shape[1:] if shape[0] == "*" else ((shape,), ())


def _product(left: Form, right: Form, divides: bool) -> Form:
    (above, below), (over, under) = _factors(left[1]), _factors(right[1])
    if divides:
        over, under = under, over
    return left[0] * right[0], ("*", tuple(sorted(above + over)), tuple(sorted(below + under)))
