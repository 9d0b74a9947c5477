"""The words of the specification. They never branch, and take known values or stand-ins alike.

So the prover, the search and the reader of saved games check the very same statements. Known
values need no z3: only stand-ins lead to `formulas.py`.
"""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any, NamedTuple

from decktop.pairs.containers import roll
from decktop.pairs.model import NONE


class Fact(NamedTuple):
    claims: tuple[int, ...]
    text: str
    holds: Any


class Unknown:
    """The base of every stand-in."""


def is_record(value: Any) -> bool:
    return hasattr(value, "_fields")


def _is_unknown(*values: Any) -> bool:
    for value in values:
        if isinstance(value, Unknown) or (is_record(value) and _is_unknown(*value)):
            return True
    return False


def _or_formula(word: Callable[..., Any]) -> Callable[..., Any]:
    """Hands a call that has a stand-in to the function of the same name in `formulas.py`."""

    @wraps(word)
    def either_way(*values: Any) -> Any:
        if _is_unknown(*values):
            return getattr(import_module("decktop.pairs.claims.formulas"), word.__name__)(*values)
        return word(*values)

    return either_way


@_or_formula
def both(*parts: Any) -> Any:
    return all(parts)


@_or_formula
def no(part: Any) -> Any:
    return not part


@_or_formula
def either(*parts: Any) -> Any:
    return any(parts)


def implies(condition: Any, *results: Any) -> Any:
    return either(no(condition), both(*results))


@_or_formula
def same(a: Any, b: Any) -> Any:
    return a == b


@_or_formula
def pick(condition: Any, yes: Any, otherwise: Any) -> Any:
    return yes if condition else otherwise


def between(start: Any, x: Any, stop: Any) -> Any:
    return both(start <= x, x < stop)


@_or_formula
def span(start: Any, stop: Any) -> Any:
    return frozenset(range(start, stop))


def only(member: Any) -> Any:
    return span(member, member + 1)


@_or_formula
def has(container: Any, key: Any) -> Any:
    return key in container


@_or_formula
def size(items: Any) -> Any:
    return len(items)


@_or_formula
def at(container: Any, key: Any, missing: Any = NONE) -> Any:
    """Looks up a key. A statement must not depend on what this gives for a missing one."""
    if isinstance(container, dict):
        return container.get(key, missing)
    return container[key] if 0 <= key < len(container) else missing


@_or_formula
def where(items: Any, item: Any) -> Any:
    return items.index(item) if item in items else NONE


@_or_formula
def every(container: Any, holds: Callable[[Any], Any], key: type = int) -> Any:
    """Whether something holds of every member of a set, or every key of a mapping."""
    return both(*map(holds, container))


@_or_formula
def shuffled(seed: Any, first_roll: Any, turns: Any) -> Callable[[Any], Any]:
    """Gives the item at each place after so many turns of Fisher-Yates, from the first item up."""
    items = list(range(turns))
    for turn in range(turns):
        other = roll(seed, first_roll + turn, turn + 1)
        items[turn], items[other] = items[other], items[turn]
    return lambda place: items[place] if place < turns else place


def is_empty(container: Any) -> Any:
    return every(container, lambda _: False)


def is_subset(part: Any, whole: Any) -> Any:
    return every(part, lambda x: has(whole, x))
