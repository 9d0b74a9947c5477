"""Stand-ins for values that are not known. Real code runs on them, and they build z3 terms.

Whatever a stand-in cannot do faithfully, such as being hashed or iterated, raises `TypeError`.
"""

import operator
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any, NoReturn, get_args, get_origin, get_type_hints

import z3

from decktop.pairs.claims import paths
from decktop.pairs.claims.logic import Unknown, is_record

Term = Any
_texts: dict[str, int] = {}
_bound_variables: list[Term] = []


class Symbol(Unknown):
    def __eq__(self, other: object) -> Any:
        return Bool(equal(self, other))

    def __ne__(self, other: object) -> Any:
        return Bool(z3.Not(equal(self, other)))

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError(f"the prover cannot follow this use of an unknown {type(self).__name__}")

    __hash__ = __iter__ = __str__ = __format__ = _refuse
    __bool__: Callable[..., bool] = _refuse


class Scalar(Symbol):
    def __init__(self, term: Term) -> None:
        self.term = term


class Bool(Scalar):
    def __bool__(self) -> bool:
        return paths.current().decide(self.term)


class Text(Scalar):
    """Stands for a string by a number, since strings are only compared for equality."""


def _lifted(apply: Callable[[Term, Term], Term], is_test: bool = False) -> Any:
    def method(self: "Int", other: Any) -> Scalar:
        if type(other) not in (int, Int):
            self._refuse()
        return (Bool if is_test else Int)(apply(self.term, term(other)))

    return method


class Int(Scalar):
    __add__ = __radd__ = _lifted(operator.add)
    __mul__ = __rmul__ = _lifted(operator.mul)
    __sub__, __rsub__ = _lifted(operator.sub), _lifted(lambda a, b: b - a)
    __lt__, __le__ = _lifted(operator.lt, True), _lifted(operator.le, True)
    __gt__, __ge__ = _lifted(operator.gt, True), _lifted(operator.ge, True)

    def __floordiv__(self, divisor: int) -> "Int":
        # Python and z3 round the same way only when the divisor is positive.
        if type(divisor) is not int or divisor <= 0:
            self._refuse()
        return Int(self.term / divisor)


class Set(Symbol):
    def __init__(self, has: Callable[[Term], Term]) -> None:
        self.has = has

    def __contains__(self, member: Any) -> bool:
        return paths.current().decide(self.has(term(member)))

    def __bool__(self) -> bool:
        return paths.current().decide(z3.Not(for_all(lambda x: z3.Not(self.has(x)))))

    def __or__(self, other: Any) -> "Set":
        return Set(lambda x: z3.Or(self.has(x), lift(other).has(x)))

    def __sub__(self, other: Any) -> "Set":
        return Set(lambda x: z3.And(self.has(x), z3.Not(lift(other).has(x))))

    def __rsub__(self, other: Any) -> Any:
        return lift(other) - self

    __ror__ = __or__


class Seq(Symbol):
    def __init__(self, size: Term, at: Callable[[Term], Any], where: Any = None) -> None:
        self.size, self.at = size, at
        # A guess at an item's index. Nothing trusts it: it is the witness that goals check.
        self.where = where

    def __getitem__(self, index: Any) -> Any:
        paths.current().require("an index is in range", within(term(index), 0, self.size))
        return self.at(term(index))


class Map(Symbol):
    def __init__(self, has: Callable[[Term], Term], at: Callable[[Term], Any]) -> None:
        self.has, self.at = has, at

    def __contains__(self, key: Any) -> bool:
        return paths.current().decide(self.has(term(key)))

    def __getitem__(self, key: Any) -> Any:
        paths.current().require("a key is present", self.has(term(key)))
        return self.at(term(key))


def within(x: Term, start: Term, stop: Term) -> Term:
    return z3.And(start <= x, x < stop)


def term(value: Any) -> Term:
    if isinstance(value, Scalar):
        return value.term
    if isinstance(value, bool):
        return z3.BoolVal(value)
    if isinstance(value, str):
        return _number(_texts.setdefault(value, len(_texts)))
    if isinstance(value, int):
        return _number(value)
    raise TypeError(f"a {type(value).__name__} is not a single value")


_number = cache(z3.IntVal)


def lift(value: Any) -> Any:
    """Gives the stand-in for a known value."""
    if isinstance(value, Symbol):
        return value
    if isinstance(value, frozenset):
        return Set(lambda x: z3.Or([x == term(member) for member in value]))
    if isinstance(value, dict):
        return Map(lift(frozenset(value)).has, lambda key: _looked_up(value, key))
    if isinstance(value, tuple):
        return Seq(term(len(value)), lambda index: _looked_up(dict(enumerate(value)), index))
    return {bool: Bool, int: Int, str: Text}[type(value)](term(value))


def _looked_up(mapping: dict[Any, Any], key: Term) -> Any:
    found = None
    for known, value in mapping.items():
        found = choose(key == term(known), value, found)
    return found


def choose(condition: Term, yes: Any, no: Any) -> Any:
    """Chooses between two values. `no` is `None` when it comes from an empty container."""
    if no is None:
        return yes
    if is_record(yes):
        return type(yes)(*(choose(condition, a, b) for a, b in zip(yes, no, strict=True)))
    return type(lift(yes))(z3.If(condition, term(yes), term(no)))


def for_all(body: Callable[[Term], Term]) -> Term:
    """Quantifies over a variable that is named by depth, so that equal formulas are one term."""
    x = z3.Int(f"bound{len(_bound_variables)}")
    _bound_variables.append(x)
    try:
        return z3.ForAll([x], body(x))
    finally:
        _bound_variables.pop()


def equal(a: Any, b: Any) -> Term:
    # `None` is an item of an empty container, and is only ever compared under a false guard.
    if a is b or a is None or b is None:
        return z3.BoolVal(True)
    if is_record(a):
        return z3.And([equal(x, y) for x, y in zip(a, b, strict=True) if x is not y])
    a, b = lift(a), lift(b)
    if type(a) is not type(b):
        raise TypeError(f"a {type(a).__name__} is compared with a {type(b).__name__}")
    if isinstance(a, Scalar):
        return a.term == b.term
    if isinstance(a, Set):
        return for_all(lambda x: a.has(x) == b.has(x))
    if isinstance(a, Map):
        values = for_all(lambda x: z3.Implies(a.has(x), equal(a.at(x), b.at(x))))
        return z3.And(equal(Set(a.has), Set(b.has)), values)
    items = for_all(lambda x: z3.Implies(within(x, 0, a.size), equal(a.at(x), b.at(x))))
    return z3.And(a.size == b.size, items)


_fields = cache(get_type_hints)
_serial = count()


def unknown(kind: Any, name: str = "") -> Any:
    """Stands for any value of a type. Without a name, it is unrelated to every other."""
    return _unknown(kind, name or f"unknown{next(_serial)}", ())


def _unknown(kind: Any, name: str, keys: tuple[Term, ...]) -> Any:
    def function(suffix: str, result: Any, *more: Term) -> Term:
        given = (*keys, *more)
        return z3.Function(name + suffix, *(z3.IntSort() for _ in given), result)(*given)

    if kind is bool:
        return Bool(function("", z3.BoolSort()))
    if kind in (int, str):
        return (Int if kind is int else Text)(function("", z3.IntSort()))
    if is_record(kind):
        fields = _fields(kind).items()
        return kind(*(_unknown(each, f"{name}.{field}", keys) for field, each in fields))
    origin, parts = get_origin(kind), get_args(kind)
    if origin is tuple:
        size = function(".size", z3.IntSort())
        return Seq(
            z3.If(size < 0, 0, size),
            lambda index: _unknown(parts[0], f"{name}.item", (*keys, index)),
            lambda item: function(".where", z3.IntSort(), item),
        )
    members = Set(lambda x: function(".has", z3.BoolSort(), x))
    if origin is frozenset:
        return members
    if origin is dict:
        return Map(members.has, lambda key: _unknown(parts[1], f"{name}.value", (*keys, key)))
    raise TypeError(f"the prover has no stand-in for {kind}")
