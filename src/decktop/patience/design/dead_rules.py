"""Warns of rules that can never work: reading a face that is always hidden, and dead reflexes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from decktop.core.errors import quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.design import model, rules
from decktop.patience.design.context import Context
from decktop.patience.design.visibility import (
    ANYWHERE,
    UNKNOWN,
    entries,
    flows,
    reach,
    reach_of,
    showing_in_play,
    spread,
)
from decktop.patience.expr.tree import Node

_WHEN_HIDDEN = {"rank": "blank", "suit": "blank", "color": "blank", "value": "0", "joker": "false"}
_TOTALS = ("sum", "poker")
"""The functions that go by the value of each card in a list."""


def warn_of_dead_rules(design: rules.Rules, context: Context) -> None:
    showing, showing_at = UNKNOWN, dict[KeyPath, int]()
    for written, step in zip(design.file.deal_rules, design.deal, strict=True):
        before, showing = showing, spread(showing, flows([step], ANYWHERE))
        showing_at[written.at()] = showing if isinstance(step, rules.Each) else before
    showing = showing_in_play(design, showing)
    owners_at, finder = dict(_owners(design)), _HiddenFaces()
    lists_of_steps = _lists_of_steps(design.file)
    for path, expression in context.expressions.items():
        slots = {0: _nearest(owners_at, path, ANYWHERE)}
        if field := finder.find(expression.tree, slots, _nearest(showing_at, path, showing)):
            is_in_a_step = any(path[:length] in lists_of_steps for length in range(len(path)))
            advice = ", or read it with next(...)" if is_in_a_step else ""
            context.report.warn(
                path,
                f"this reads the {quoted(field)} of a card that is never face-up here, "
                f"so it is always {_WHEN_HIDDEN[field]}. Turn the card up first{advice}",
            )
    for depot, _ in entries(design):
        for path, why in _dead_reflexes(design, depot, showing):
            context.report.warn(path, f"this can never move a card: {why}")


def _lists_of_steps(file: model.DesignFile) -> set[KeyPath]:
    scripts = (script for entry in file.depots for script in (*entry.actions, *entry.triggers))
    return {file.at("dealRules"), file.at("redealRules"), *(script.at("do") for script in scripts)}


def _nearest(by_path: Mapping[KeyPath, int], path: KeyPath, otherwise: int) -> int:
    enclosing = (path[:length] for length in range(len(path), 0, -1))
    return next((by_path[each] for each in enclosing if each in by_path), otherwise)


def _owners(design: rules.Rules) -> Iterator[tuple[KeyPath, int]]:
    """Lists what `depot` could be, under each key that sets it."""
    file = design.file
    yield from _step_owners(file.deal_rules, design.deal, ANYWHERE)
    yield from _step_owners(file.redeal_rules, design.redeal.steps, ANYWHERE)
    for depot, copies in entries(design):
        entry = depot.entry
        yield entry.at(), copies
        written = [*entry.actions, *entry.triggers]
        for script, checked in zip(written, depot.scripts, strict=True):
            yield from _step_owners(script.do, checked.steps, copies)


def _step_owners(
    written: Sequence[model.Step], steps: Sequence[rules.Step], owners: int
) -> Iterator[tuple[KeyPath, int]]:
    for source, step in zip(written, steps, strict=True):
        if isinstance(step, rules.DealGroup | rules.Gather):
            listed = step.targets if isinstance(step, rules.DealGroup) else step.sources
            each = reach_of(listed, owners)
            yield from ((source.at(key), each) for key in ("when", "faceDown", "faceUp"))
        elif isinstance(step, rules.Each) and isinstance(source, model.Each):
            inner = reach_of(step.depots, owners)
            yield from ((source.at(key), inner) for key in ("while", "do"))
            yield from _step_owners(source.do, step.steps, inner)


class _HiddenFaces:
    def __init__(self) -> None:
        self._in_property: dict[tuple[object, int, int], str | None] = {}

    def find(self, node: Node, slots: Mapping[int, int], showing: int) -> str | None:
        """Finds the first field that is read of a card which cannot be face-up."""
        field = "value" if node.op == "call" and node.value in _TOTALS else node.value
        is_of_a_face = node.op in ("field", "call") and field in _WHEN_HIDDEN
        if is_of_a_face and not reach(node.args[0], slots) & showing:
            return str(field)
        if node.op in ("let", "over"):
            slot = node.value if node.op == "let" else node.value[1]
            slots = {**slots, slot: reach(node.args[0], slots)}
        if node.op == "property":
            key = node.value, reach(node.args[0], slots), showing
            if key not in self._in_property:
                self._in_property[key] = self.find(node.value.tree, {0: key[1]}, showing)
            if found := self._in_property[key]:
                return found
        return next(filter(None, (self.find(arg, slots, showing) for arg in node.args)), None)


def _dead_reflexes(
    design: rules.Rules, depot: rules.Depot, showing: int
) -> Iterator[tuple[KeyPath, str]]:
    entry = depot.entry
    copies = design.depots[depot.index : depot.index + (entry.repeat or 1)]
    for pattern, is_refill in ((entry.auto_refill, True), (entry.auto_send, False)):
        for path, others in _parts(design, pattern):
            routes = product(others, copies) if is_refill else product(copies, others)
            whys = (_barred(*route, showing, is_refill) for route in routes)
            if (first := next(whys, None)) and all(whys):
                yield path, first


def _parts(
    design: rules.Rules, pattern: model.Pattern | None
) -> Iterator[tuple[KeyPath, list[rules.Depot]]]:
    """Lists the depots of a pattern's type, or of each of its names."""
    places = design.scope.places
    if pattern and pattern.of_type:
        yield pattern.at(), [design.depots[depot] for depot in places.by_type[pattern.of_type]]
    elif pattern:
        for number, name in enumerate(pattern.names or ()):
            named = [design.depots[depot] for depot in places.named(name) or ()]
            yield pattern.at("names", number), named


def _barred(source: rules.Depot, target: rules.Depot, showing: int, is_refill: bool) -> str | None:
    """Says why no reflex could ever take a card from the one to the other, if none could."""
    accept, giver, taker = target.accept, quoted(source.name), quoted(target.name)
    if source.eject.is_locked:
        return f'{giver} is "Locked", and reflexes obey eject rules (a trigger\'s steps do not)'
    if target.is_closed:
        return f"{taker} takes no cards, and reflexes obey accept rules"
    if not accept.allows(source.index):
        return f'the "acceptFrom" of {taker} leaves out {giver}'
    if is_refill and accept.is_restrictive and (accept.occupied_only or accept.min_count > 1):
        return f"{taker} takes no single card when it is empty"
    gives_one = source.eject.lifts_singly or source.eject.is_top_only
    if accept.min_count > 1 and gives_one and not source.eject.lifts_whole_pile:
        return f'{giver} gives one card at a time, which is under the "minCount" of {taker}'
    if source is target:
        return f"{giver} cannot pass a card to itself"
    if not showing >> source.index & 1:
        if source.eject.needs_face_up:
            return f'{giver} gives only "FaceUp" cards, and never has one'
        if accept.is_restrictive and not accept.allow_face_down:
            return f'the cards of {giver} are face-down, and {taker} has no "allowFaceDown"'
    return None
