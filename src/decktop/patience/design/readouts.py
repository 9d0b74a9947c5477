"""Checks `readouts`. They only show things, so a faulty one is a warning and is left out."""

from collections.abc import Iterator

from decktop.core.errors import did_you_mean, quoted
from decktop.patience import limits
from decktop.patience.design import model, rules
from decktop.patience.design.context import Context
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import Kind


def check_readouts(
    file: model.DesignFile, state: tuple[rules.StateEntry, ...], context: Context
) -> tuple[rules.Readout, ...]:
    readouts: list[rules.Readout] = []
    for entry in file.readouts:
        readouts += _readouts(entry, state, context)
        if len(readouts) > limits.MAX_DEPOTS:
            message = f"more than the limit of {limits.MAX_DEPOTS:,} readouts"
            raise context.report.fatal(file.at("readouts"), message)
    return tuple(readouts)


def _readouts(
    entry: model.Readout, state: tuple[rules.StateEntry, ...], context: Context
) -> Iterator[rules.Readout]:
    def leave_out(key: str, why: str) -> None:
        context.report.warn(entry.at(key), f"this readout is left out: {why}")

    scope, places = context.scope, context.places
    if entry.show in scope.state:
        node = scope.state[entry.show]
        value, of_depot, bounds = Expression(node), False, state[node.value][2:]
    elif entry.show in scope.properties:
        value, of_depot, bounds = scope.properties[entry.show]
    else:
        known = [*scope.state, *scope.properties] if context.report.wants_warnings else []
        advice = did_you_mean(entry.show, known)
        return leave_out("show", f"no state entry or property is {quoted(entry.show)}{advice}")
    if value.tree.kind not in (Kind.NUMBER, Kind.CONDITION, Kind.FAULTY):
        return leave_out("show", f"it can show a number or a condition, not {value.tree.kind}")
    if entry.beside is None:
        if of_depot:
            return leave_out("show", 'a property of a depot needs "at"')
        yield rules.Readout(entry, value, None, bounds)
    elif (depots := places.named(entry.beside)) is not None:
        for depot in depots if of_depot else depots[:1]:
            yield rules.Readout(entry, value, depot, bounds)
    else:
        advice = did_you_mean(entry.beside, places.names() if context.report.wants_warnings else [])
        leave_out("at", f"unknown depot {quoted(entry.beside)}{advice}")
    return None
