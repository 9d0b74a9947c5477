"""Tells apart what Decktop has added to the format, which Cardz would refuse or ignore."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from decktop.core.errors import quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.design import model
from decktop.patience.design.parsing import Part
from decktop.patience.expr.check import UNNAMED_ITEM
from decktop.patience.expr.functions import ADDED_FUNCTIONS


class Addition(NamedTuple):
    what: str
    """A phrase, such as `the key "capacity"`."""
    path: KeyPath


Mentions = Mapping[KeyPath, Collection[str]]
"""Those of every expression, by its place."""


def additions_in(file: model.DesignFile, mentions: Mentions) -> tuple[Addition, ...]:
    """Lists each use of an addition."""
    in_keys = (each for part in _parts(file) for each in _in_keys(part))
    in_expressions = (
        Addition(f"the function {quoted(name)}", path)
        for path, mentioned in mentions.items()
        for name in ADDED_FUNCTIONS
        if f"{name}()" in mentioned
    )
    return tuple(dict.fromkeys([*in_keys, *in_expressions, *_in_new_places(file, mentions)]))


def _in_new_places(file: model.DesignFile, mentions: Mentions) -> Iterator[Addition]:
    """Finds what Cardz has too, but does not provide for where this design uses it."""
    yield from _in_a_deal([*file.deal_rules, *file.redeal_rules], is_in_each=False)
    for entry in file.properties.values():
        if {"it", UNNAMED_ITEM} <= {*mentions.get(entry.at("value"), ())}:
            yield Addition("an unnamed item of a list in a depot's property", entry.at("value"))
    for draw in (entry.draw for entry in file.depots if entry.draw):
        if "depot" in mentions.get(draw.at("when"), ()):
            yield Addition('"depot" in the "when" of a draw', draw.at("when"))
    if (loss := file.loss_condition) and loss.kind not in ("expr", "noLegalMoves"):
        yield Addition(f'{quoted(loss.kind)} as the "lossCondition"', loss.at("kind"))


def _in_a_deal(steps: Sequence[model.Step], is_in_each: bool) -> Iterator[Addition]:
    for step in steps:
        if isinstance(step, model.Each):
            yield from _in_a_deal(step.do, is_in_each=True)
        elif isinstance(step, model.Compact):
            yield Addition('"compact" in a deal or a redeal', step.at())
        elif isinstance(step, model.Move) and not is_in_each:
            given = {"count": step.count != "1", "skip": step.skip != "0", "under": step.under}
            for key in filter(given.get, given):
                what = f'{quoted(key)} in a "move" of a deal or a redeal, outside "each"'
                yield Addition(what, step.at(key))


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
        case model.Scoring():
            keys = {"bonuses": part.bonuses, "min": part.min is not None, "carry": part.carry}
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
