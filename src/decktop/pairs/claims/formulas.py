"""The words of `logic.py` again, for stand-ins. Each builds a formula of z3."""

from collections.abc import Callable
from typing import Any

import z3

from decktop.pairs.claims import paths, symbols
from decktop.pairs.claims.symbols import Bool, Int, Set, Term, Text, lift, term
from decktop.pairs.model import NONE

ROLL = z3.Function("roll", *[z3.IntSort()] * 4)
_SHUFFLED = z3.Function("shuffled", *[z3.IntSort()] * 5)


def both(*parts: Any) -> Any:
    if any(part is False for part in parts):
        return False
    return Bool(z3.And([term(part) for part in parts if part is not True]))


def no(part: Any) -> Bool:
    return Bool(z3.Not(term(part)))


def either(*parts: Any) -> Any:
    if any(part is True for part in parts):
        return True
    return Bool(z3.Or([term(part) for part in parts if part is not False]))


def same(a: Any, b: Any) -> Any:
    return a is b or Bool(symbols.equal(a, b))


def pick(condition: Any, yes: Any, otherwise: Any) -> Any:
    if isinstance(condition, bool):
        return yes if condition else otherwise
    return symbols.choose(term(condition), yes, otherwise)


def span(start: Any, stop: Any) -> Set:
    return Set(lambda x: symbols.within(x, term(start), term(stop)))


def has(container: Any, key: Any) -> Bool:
    return Bool(lift(container).has(term(key)))


def size(items: Any) -> Int:
    return Int(lift(items).size)


def at(container: Any, key: Any, missing: Any = NONE) -> Any:
    found = lift(container).at(term(key))
    return missing if found is None else found


def where(items: Any, item: Any) -> Int:
    return Int(items.where(term(item)))


def every(container: Any, holds: Callable[[Any], Any], key: type = int) -> Bool:
    kind = Text if key is str else Int
    return Bool(symbols.for_all(lambda x: z3.Implies(container.has(x), term(holds(kind(x))))))


def shuffled(seed: Any, first_roll: Any, turns: Any) -> Callable[[Any], Int]:
    """Defines the shuffle by recursion on its turns, and tells z3 of the last turn."""
    last = term(turns) - 1
    other = ROLL(term(seed), term(first_roll) + last, term(turns))

    def item(done: Term, place: Term) -> Term:
        return _SHUFFLED(term(seed), term(first_roll), done, place)

    def definition(place: Term) -> Term:
        came_from = z3.If(place == last, other, z3.If(place == other, last, place))
        return item(term(turns), place) == z3.If(last < 0, place, item(last, came_from))

    paths.current().assume(symbols.for_all(definition))
    return lambda place: Int(item(term(turns), term(place)))
