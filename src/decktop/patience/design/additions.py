"""Tells apart what Decktop has added to the format, which Cardz would refuse or ignore."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from decktop.core.errors import quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.design import model
from decktop.patience.design.parsing import Part
from decktop.patience.expr.functions import ADDED_FUNCTIONS


class Addition(NamedTuple):
    what: str
    """A phrase, such as `the key "capacity"`."""
    path: KeyPath


def additions_in(
    file: model.DesignFile, mentions: Mapping[KeyPath, Collection[str]]
) -> tuple[Addition, ...]:
    """Lists each use of an addition. `mentions` are those of every expression, by its place."""
    in_keys = (each for part in _parts(file) for each in _in_keys(part))
    in_expressions = (
        Addition(f"the function {quoted(name)}", path)
        for path, mentioned in mentions.items()
        for name in ADDED_FUNCTIONS
        if f"{name}()" in mentioned
    )
    return tuple(dict.fromkeys([*in_keys, *in_expressions]))


def _parts(file: model.DesignFile) -> Iterator[Part]:
    """Lists the objects of a file. A named rule comes once, however many depots use it."""
    waiting: list[object] = [file]
    seen = set[int]()
    for value in waiting:
        if isinstance(value, list):
            waiting += (item for item in value if isinstance(item, Part))
        elif isinstance(value, Part) and id(value) not in seen:
            seen.add(id(value))
            yield value
            waiting += (each for each in vars(value).values() if isinstance(each, Part | list))


def _in_keys(part: Part) -> Iterator[Addition]:
    keys: dict[str, object] = {}
    amounts: dict[str, int | str] = {}
    match part:
        case model.DesignFile():
            keys = {"pokerValues": part.poker_values}
        case model.AcceptRule():
            keys = {"capacity": part.capacity, "suitIs": part.suit_is}
        case model.DealGroup():
            amounts = {"faceDown": part.face_down, "faceUp": part.face_up}
        case model.Draw():
            amounts = {"count": part.count}
    for key, value in keys.items():
        if value:
            yield Addition(f"the key {quoted(key)}", part.at(key))
    for key, amount in amounts.items():
        if isinstance(amount, str):
            yield Addition(f"an expression as {quoted(key)}", part.at(key))
    if isinstance(part, model.Ordering) and part.suit == "Different":
        yield Addition('the suit rule "Different"', part.at("suit"))
