"""Checks what a design adds to its expressions: card values, state entries and properties."""

from decktop.core.errors import did_you_mean, quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.cards import JOKER, RANK_NAMES
from decktop.patience.design import model, rules
from decktop.patience.design.context import Context
from decktop.patience.design.fields import RANKS
from decktop.patience.design.report import Report
from decktop.patience.expr.evaluate import Expression, clamped
from decktop.patience.expr.functions import ADDED_FUNCTIONS, CARD_FIELDS, FUNCTION_NAMES
from decktop.patience.expr.places import DEPOT_TYPES
from decktop.patience.expr.scope import CONSTANTS, SCORE_COUNTERS, Property
from decktop.patience.expr.tree import FAULTY, Kind, make

_RESERVED = frozenset(
    {*CARD_FIELDS, *FUNCTION_NAMES, *CONSTANTS, *DEPOT_TYPES, *SCORE_COUNTERS}
    | {"redeals", "let", "in", "it"}
).difference(ADDED_FUNCTIONS)  # a design written for Cardz is free to use those names
_KINDS = {"counter": Kind.NUMBER, "flag": Kind.CONDITION}


def card_values(file: model.DesignFile, report: Report) -> tuple[int, ...]:
    values, ranks = list(range(14)), {**RANKS, "joker": JOKER}
    seen = set()
    for key, value in file.values.items():
        if (rank := ranks.get(key.lower())) is None:
            advice = did_you_mean(key, (*RANK_NAMES, "joker"))
            report.error(file.at("values", key), f'{quoted(key)} is not a rank or "joker"{advice}')
            continue
        if rank in seen:
            report.warn(file.at("values", key), "this rank is given twice; the later value counts")
        seen.add(rank)
        values[rank] = value
    return tuple(values)


def poker_values(file: model.DesignFile) -> tuple[int, ...]:
    """Lists what each poker hand is worth, starting with no hand at all."""
    given = file.poker_values or model.PokerValues.model_construct()
    return 0, *(getattr(given, hand) for hand in model.PokerValues.model_fields)


def declare_state(file: model.DesignFile, context: Context) -> tuple[rules.StateEntry, ...]:
    entries: list[rules.StateEntry] = []
    for name, entry in file.state.items():
        _check_name(name, entry.at(), context)
        _check_bounds(entry, context)
        is_flag = entry.type == "flag" if entry.type else isinstance(entry.start, bool)
        if entry.start is not None and isinstance(entry.start, bool) != is_flag:
            expected = "true or false" if is_flag else "a whole number"
            context.report.error(entry.at("start"), f"a {entry.type} starts as {expected}")
        kind = Kind.CONDITION if is_flag else Kind.NUMBER
        context.scope.state[name] = make("state", kind, value=len(entries))
        low, high = (None, None) if is_flag else (entry.min, entry.max)
        start = bool(entry.start) if is_flag else clamped(entry.start or 0, low, high)
        entries.append(rules.StateEntry(name, start, low, high))
    return tuple(entries)


def declare_properties(file: model.DesignFile, context: Context) -> None:
    context.scope.declared = file.properties.keys()
    for name, entry in file.properties.items():
        _check_name(name, entry.at(), context)
        _check_bounds(entry, context)
        body, mentions = Expression(FAULTY), set[str]()
        if entry.value is not None:
            kind = _KINDS[entry.type] if entry.type else None
            path = entry.at("value")
            body = context.expression(entry.value, kind, ("it",), path)
            mentions = context.mentions_at[path]
        bounds = (entry.min, entry.max)
        if bounds != (None, None) and body.tree.kind is Kind.NUMBER:
            body = Expression(make("clamp", Kind.NUMBER, body.tree, value=bounds), body.slots)
        context.scope.properties[name] = Property(body, "it" in mentions, bounds)


def _check_name(name: str, path: KeyPath, context: Context) -> None:
    if name in _RESERVED:
        context.report.error(path, f"{quoted(name)} is a word of the expression language")
    elif name in context.places.by_name:
        context.report.error(path, f"{quoted(name)} is already the name of a depot")
    elif name in context.scope.state:
        context.report.error(path, f"{quoted(name)} is already the name of a state entry")
    elif not (name.isascii() and name.isidentifier()):
        context.report.warn(path, "no expression can spell this name; use letters, digits and _")


def _check_bounds(entry: model.Bounded, context: Context) -> None:
    if entry.min is not None and entry.max is not None and entry.min > entry.max:
        context.report.error(entry.at("min"), '"min" is more than "max"')
