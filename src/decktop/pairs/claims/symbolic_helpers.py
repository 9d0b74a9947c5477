"""The helpers of `containers.py` again, for stand-ins."""

from collections.abc import Callable
from typing import Any, get_type_hints

import z3

from decktop.pairs.claims import paths
from decktop.pairs.claims.formulas import ROLL, size, span
from decktop.pairs.claims.invariants import OF_LOOPS
from decktop.pairs.claims.symbols import Int, Map, Seq, Set, choose, lift, term, unknown, within


def drop(members: Any, member: Any) -> Set:
    return Set(lambda x: z3.And(lift(members).has(x), x != term(member)))


def iota(count: Any) -> Seq:
    return Seq(z3.If(term(count) < 0, 0, term(count)), Int, lambda item: item)


def assign(items: Any, index: Any, item: Any) -> Seq:
    old, place = lift(items), term(index)
    paths.current().require("an index is in range", within(place, 0, old.size))
    return Seq(
        old.size,
        lambda x: choose(x == place, item, old.at(x)),
        lambda x: z3.If(x == term(item), place, old.where(x)),
    )


def put(mapping: Any, key: Any, value: Any) -> Map:
    old, place = lift(mapping), term(key)
    return Map(
        lambda x: z3.Or(x == place, old.has(x)), lambda x: choose(x == place, value, old.at(x))
    )


def fold(combine: Callable[[Any, Any], Any], items: Any, start: Any) -> Any:
    """Proves a loop by induction: one path checks any turn, and the other takes the invariant."""
    path, invariant, items = paths.current(), OF_LOOPS[combine.__name__], lift(items)

    def prove(done: Any, value: Any) -> None:
        claims, text, holds = invariant(start, items, done, value)
        path.prove(claims, text, term(holds), is_shared=True)

    prove(0, start)
    value = unknown(get_type_hints(combine)["return"])
    if unknown(bool):
        done = unknown(int)
        path.assume(within(done.term, 0, items.size))
        path.assume(term(invariant(start, items, done, value).holds))
        prove(done + 1, combine(value, items[done]))
        raise paths.PathEnded
    path.assume(term(invariant(start, items, size(items), value).holds))
    return value


def roll(seed: Any, number: Any, bound: Any) -> Int:
    result, path = ROLL(term(seed), term(number), term(bound)), paths.current()
    path.require("a roll has something to choose from", term(bound) > 0)
    path.assume(z3.Implies(term(bound) > 0, within(result, 0, term(bound))))
    return Int(result)


HELPERS = {each.__name__: each for each in (span, drop, iota, size, assign, put, fold, roll)}
