"""The words of the specification. They never branch, and take known values or stand-ins alike.

So the prover and the search check the very same statements.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import z3

from decktop.pairs.claims import symbols
from decktop.pairs.claims.symbols import Bool, Int, Seq, Set, Symbol, is_record, lift, term
from decktop.pairs.model import NONE


class Fact(NamedTuple):
    claims: tuple[int, ...]
    text: str
    holds: Any


def _is_unknown(*values: Any) -> bool:
    for value in values:
        if isinstance(value, Symbol) or (is_record(value) and _is_unknown(*value)):
            return True
    return False


def both(*parts: Any) -> Any:
    if any(part is False for part in parts):
        return False
    terms = [term(part) for part in parts if part is not True]
    return Bool(z3.And(terms)) if terms else True


def no(part: Any) -> Any:
    return not part if isinstance(part, bool) else Bool(z3.Not(term(part)))


def either(*parts: Any) -> Any:
    if any(part is True for part in parts):
        return True
    terms = [term(part) for part in parts if part is not False]
    return Bool(z3.Or(terms)) if terms else False


def implies(condition: Any, *results: Any) -> Any:
    return either(no(condition), both(*results))


def same(a: Any, b: Any) -> Any:
    if a is b:
        return True
    return Bool(symbols.equal(a, b)) if _is_unknown(a, b) else a == b


def pick(condition: Any, yes: Any, otherwise: Any) -> Any:
    if isinstance(condition, bool):
        return yes if condition else otherwise
    return symbols.choose(term(condition), yes, otherwise)


def between(start: Any, x: Any, stop: Any) -> Any:
    return both(start <= x, x < stop)


def span(start: Any, stop: Any) -> Any:
    if _is_unknown(start, stop):
        return Set(lambda x: symbols.within(x, term(start), term(stop)))
    return frozenset(range(start, stop))


def only(member: Any) -> Any:
    return span(member, member + 1)


def has(container: Any, key: Any) -> Any:
    if _is_unknown(container, key):
        return Bool(lift(container).has(term(key)))
    return key in container


def size(items: Any) -> Any:
    return Int(items.size) if isinstance(items, Seq) else len(items)


def at(container: Any, key: Any, missing: Any = NONE) -> Any:
    """A statement must not depend on what this gives for a missing key."""
    if _is_unknown(container, key):
        found = lift(container).at(term(key))
        return missing if found is None else found
    if isinstance(container, dict):
        return container.get(key, missing)
    return container[key] if 0 <= key < len(container) else missing


def where(items: Any, item: Any) -> Any:
    if isinstance(items, Seq):
        return Int(items.where(term(item)))
    return items.index(item) if item in items else NONE


def every(container: Any, holds: Callable[[Any], Any], key: Any = Int) -> Any:
    """Over the members of a set, or the keys of a table."""
    if not isinstance(container, Symbol):
        return both(*map(holds, container))
    members: Any = container
    return Bool(symbols.for_all(lambda x: z3.Implies(members.has(x), term(holds(key(x))))))


def is_empty(container: Any) -> Any:
    return every(container, lambda _: False)


def is_subset(part: Any, whole: Any) -> Any:
    return every(part, lambda x: has(whole, x))
