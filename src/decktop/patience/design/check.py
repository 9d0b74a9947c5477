"""From the text of a design file to checked `Rules`."""

import copyreg
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from decktop.core.errors import Fault
from decktop.core.text import Text
from decktop.patience.design import model, rules
from decktop.patience.design.additions import additions_in
from decktop.patience.design.context import NOWHERE, Context
from decktop.patience.design.cost import check_costs
from decktop.patience.design.dead_keys import warn_of_dead_keys
from decktop.patience.design.dead_rules import warn_of_dead_rules
from decktop.patience.design.declarations import (
    card_values,
    declare_properties,
    declare_state,
    poker_values,
)
from decktop.patience.design.depots import check_depots, covers, expand
from decktop.patience.design.document import DesignDocument
from decktop.patience.design.options import Options
from decktop.patience.design.packs import card_count, starting_pools
from decktop.patience.design.parsing import member, validate_at
from decktop.patience.design.readouts import check_readouts
from decktop.patience.design.report import Abandoned, DesignError, Report
from decktop.patience.design.steps import Steps, exact_depot, flattened
from decktop.patience.expr.places import Places
from decktop.patience.expr.scope import SCORE_COUNTERS, Scope
from decktop.patience.expr.tree import Kind


def check_design(text: Text) -> tuple[rules.Rules, Sequence[Fault]]:
    """Checks a design, and gives its rules and warnings. Raises `DesignError`."""
    document = DesignDocument(text)
    report = document.report
    with suppress(Abandoned):
        design = _check(text, _read(document.plain, report), document.options, report)
        if not report.has_errors:
            return design, report.faults
    raise DesignError(report.faults)


@lru_cache(maxsize=16)
def _unpickled(text: Text) -> rules.Rules:
    return check_design(text)[0]


# Expressions hold closures, so rules are pickled as their text.
copyreg.pickle(rules.Rules, lambda design: (_unpickled, (design.text,)))


def _read(raw: object, report: Report) -> model.DesignFile:
    if isinstance(named_rules := member(raw, "rules"), dict):
        report.named_rules = named_rules
    file: model.DesignFile | None = validate_at(
        report, report.root, lambda raw: model.DesignFile.model_validate(raw, context=report), raw
    )
    if file is None or not file.depots:
        raise Abandoned
    return file


def _check(text: Text, file: model.DesignFile, options: Options, report: Report) -> rules.Rules:
    copies = expand(file, report)
    places = Places([copy.place for copy in copies])
    for entry in file.depots:
        if entry.repeat == 0 and entry.name:
            places.families.setdefault(entry.name, ())
    scope = Scope(places, card_count(file, report), card_values(file, report), poker_values(file))
    context = Context(report, scope)
    covers_of = {id(entry): covers(entry, context) for entry in file.depots}
    places.covers = [covers_of[id(copy.entry)] for copy in copies]
    state = declare_state(file, context)
    declare_properties(file, context)
    pools, backs = starting_pools(file, context)
    depots, redeal = check_depots(copies, context), _redeal(file, context)
    win = _optional(file.win_condition, context)
    loss = _optional(file.loss_condition, context, is_whole_loss=True)
    score = planner = None
    if file.scoring:
        path = file.scoring.at("value")
        score = context.expression(file.scoring.value, Kind.NUMBER, SCORE_COUNTERS, path)
    if isinstance(file.planner, model.Planner) and file.planner.value is not None:
        path = file.planner.at("value")
        planner = context.expression(file.planner.value, Kind.NUMBER, NOWHERE, path)
    design = rules.Rules(
        text=text,
        file=file,
        options=options,
        scope=context.scope,
        depots=depots,
        pools=pools,
        backs=backs,
        state=state,
        deal=Steps(context, NOWHERE).check(file.deal_rules),
        redeal=redeal,
        win=win,
        loss=loss,
        score=score,
        bonuses=tuple(
            (frozenset(context.pattern(it.source)), frozenset(context.pattern(it.to)), it.points)
            for it in (file.scoring.bonuses if file.scoring else ())
        ),
        planner=planner,
        readouts=check_readouts(file, state, context),
        keeps_origins="cameFrom()" in context.mentions,
        keeps_moves="moves" in context.mentions,
        reads_redeals="redeals" in context.mentions,
        reads_recycles=any(
            "recycles" in context.mentions_at.get(entry.draw.at("count"), ())
            for entry in file.depots
            if entry.draw
        ),
        additions=additions_in(file, context.mentions_at),
    )
    check_costs(design, context)
    if not report.has_errors:
        warn_of_dead_rules(design, context)
        warn_of_dead_keys(design, report)
    return design


def _redeal(file: model.DesignFile, context: Context) -> rules.Redeal:
    steps = Steps(context, NOWHERE).check(file.redeal_rules)
    filled, always_filled, drawn_on = set(), set(), set()
    for step in flattened(steps):
        if isinstance(step, rules.Gather):
            filled.add(exact_depot(step.target))
            if step.when is None:
                always_filled.add(exact_depot(step.target))
        elif isinstance(step, rules.DealGroup | rules.Move | rules.Compact | rules.Place):
            drawn_on.add(exact_depot(step.source))
    stocks = context.places.by_type["Stock"]
    return rules.Redeal(
        steps,
        _optional(file.redeal_when, context),
        file.max_redeals,
        when_empty=frozenset(stock for stock in stocks if stock in filled),
        when_stocked=frozenset(stock for stock in stocks if stock in drawn_on - always_filled),
    )


def _optional(
    condition: model.Condition | None, context: Context, is_whole_loss: bool = False
) -> rules.Condition | None:
    return _condition(condition, context, is_whole_loss) if condition else None


def _condition(
    condition: model.Condition, context: Context, is_whole_loss: bool = False
) -> rules.Condition:
    kind, report = condition.kind, context.report
    for key in ("depots", "of", "when"):
        if key == model.CONDITION_NEEDS.get(kind) and not condition.has(key):
            report.error(condition.at(), f'"{key}" is missing')
        elif key != model.CONDITION_NEEDS.get(kind) and getattr(condition, key) is not None:
            report.warn(condition.at(key), f'ignored: "{kind}" has no such key', at_key=True)
    match kind:
        case "allCardsIn":
            inside = set(context.pattern(condition.depots))
            outside = (depot for depot in range(len(context.places.all)) if depot not in inside)
            checked = rules.Condition("empty", context.listed(tuple(outside), condition.at()))
        case "depotsEmpty":
            checked = rules.Condition("empty", context.pattern(condition.depots))
        case "depotsNonEmpty":
            checked = rules.Condition("occupied", context.pattern(condition.depots))
        case "allCardsFaceUp":
            every = tuple(range(len(context.places.all)))
            checked = rules.Condition("faceUp", context.listed(every, condition.at()))
        case "allOf" | "anyOf":
            parts = tuple(_condition(part, context) for part in condition.of or ())
            checked = rules.Condition("all" if kind == "allOf" else "any", parts=parts)
        case "expr":
            when = context.when(condition.when, NOWHERE, condition.at("when"))
            checked = rules.Condition("expr", when=when)
        case "noLegalMoves" | "seatCleared":
            if kind == "seatCleared":
                report.error(condition.at("kind"), "only one-player designs can be played")
            elif not is_whole_loss:
                report.error(condition.at("kind"), 'this can only be the whole "lossCondition"')
            checked = rules.Condition("stuck")
    return checked._replace(reason=condition.reason)
