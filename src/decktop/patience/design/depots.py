"""Expands a design's `depots` into places on the board, and checks the rules of each."""

from dataclasses import replace
from typing import NamedTuple

from decktop.core.errors import quoted
from decktop.patience import limits
from decktop.patience.cards import JOKER
from decktop.patience.design import model, rules
from decktop.patience.design.context import AT_DEPOT, AT_DRAW, AT_DROP, Context
from decktop.patience.design.report import Report
from decktop.patience.design.steps import Steps
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.places import Place
from decktop.patience.expr.tree import Kind

PITCH_X, PITCH_Y = 104, 134

_DEFAULT_FANS: dict[str, model.Fan] = {"Tableau": "Down", "Hand": "Radial"}


class Copy(NamedTuple):
    """One depot of an entry, before its rules are checked."""

    entry: model.Depot
    entry_name: str
    place: Place
    number: int
    """Among its entry's copies, from 0."""


def pixels(placed: model.Placed) -> tuple[float, float]:
    x = (placed.col or 0) * PITCH_X if placed.x is None else placed.x
    y = (placed.row or 0) * PITCH_Y if placed.y is None else placed.y
    return x, y


def expand(file: model.DesignFile, report: Report) -> list[Copy]:
    if sum(entry.repeat or 1 for entry in file.depots) > limits.MAX_DEPOTS:
        raise report.fatal(
            file.at("depots"), f"more than the limit of {limits.MAX_DEPOTS:,} depots"
        )
    if all(entry.repeat == 0 for entry in file.depots):
        raise report.fatal(file.at("depots"), "a design needs at least one depot")
    copies, seen = [], set()
    for number, entry in enumerate(file.depots, 1):
        stem = entry.name or f"_{number}"
        if set(stem) & set(">:=@"):
            report.error(entry.at("name"), "a depot's name cannot hold > : = or @")
        names = [f"{stem}-{n + 1}" for n in range(entry.repeat or 0)]
        names += [stem] if entry.repeat is None else []
        if twice := next((name for name in names if name in seen), None):
            report.error(entry.at("name"), f"another depot is already called {quoted(twice)}")
        seen.update(names)
        x, y = pixels(entry)
        for n, name in enumerate(names):
            row, col = divmod(n, entry.per_row or len(names))
            on_grid = entry.x is None and entry.y is None
            grid = ((entry.col or 0) + col, (entry.row or 0) + row) if on_grid else None
            place = Place(name, entry.type, grid, x + col * PITCH_X, y + row * PITCH_Y)
            copies.append(Copy(entry, stem, place, n))
    return copies


def covers(entry: model.Depot, context: Context) -> rules.Depots:
    """Finds the depots that lie on an entry. `uncoveredByAny` is a flag, or itself the list."""
    if isinstance(entry.uncovered_by_any, bool):
        return context.depots(entry.uncovered_by, entry.at("uncoveredBy"))
    if entry.uncovered_by:
        message = 'list the depots in "uncoveredBy" and set this to true, or list them here only'
        context.report.error(entry.at("uncoveredByAny"), message)
    return context.depots(entry.uncovered_by_any, entry.at("uncoveredByAny"))


def check_depots(copies: list[Copy], context: Context) -> tuple[rules.Depot, ...]:
    depots: list[rules.Depot] = []
    for index, copy in enumerate(copies):
        place = copy.place
        if copy.number:
            depot = replace(depots[-1], index=index, name=place.name, x=place.x, y=place.y)
        else:
            depot = _depot(index, copy, context)
        if (rule := copy.entry.accept_rule) and len(rule.suit_is) > 1:
            suit = _own_suit(copy, rule, context)
            depot = replace(depot, accept=replace(depot.accept, suit_is=suit))
        if copy.entry.draw and copy.entry.draw.to == depot.name:
            context.report.error(copy.entry.draw.at("to"), "a depot cannot draw onto itself")
        depots.append(depot)
    return tuple(depots)


def _own_suit(copy: Copy, rule: model.AcceptRule, context: Context) -> int:
    """Picks a copy's suit from a list, which starts again when it runs out."""
    suits, copies = rule.suit_is, copy.entry.repeat or 1
    if not copy.number and copies % len(suits):
        context.report.error(
            rule.at("suitIs"),
            f'a list gives one suit to each copy in turn, so the "repeat" of '
            f"{quoted(copy.entry_name)} must be a multiple of {len(suits)}, and not {copies}",
        )
    return suits[copy.number % len(suits)]


def _depot(index: int, copy: Copy, context: Context) -> rules.Depot:
    entry = copy.entry
    is_hand = entry.type == "Hand"
    loose_order = is_hand if entry.loose_order is None else entry.loose_order
    accept_key, eject_key = id(entry.accept_rule), (id(entry.eject_rule), is_hand or loose_order)
    if eject_key not in context.ejects:
        context.ejects[eject_key] = _eject(entry.eject_rule, is_hand or loose_order, context)
    if accept_key not in context.accepts:
        context.accepts[accept_key] = _accept(entry.accept_rule, context)
    return rules.Depot(
        index=index,
        name=copy.place.name,
        entry_name=copy.entry_name,
        entry=entry,
        x=copy.place.x,
        y=copy.place.y,
        type=entry.type,
        off_table=entry.off_table,
        fan=entry.fan_direction or _DEFAULT_FANS.get(entry.type, "None"),
        loose_order=loose_order,
        eject=context.ejects[eject_key],
        covers=context.places.covers[index],
        any_cover_frees=bool(entry.uncovered_by_any),
        auto_flip_uncovered=entry.auto_flip_uncovered,
        auto_flip_top=entry.auto_flip_top,
        accept=context.accepts[accept_key],
        land_face=entry.land_face or ("Up" if is_hand else "Keep"),
        land_under=entry.land_under,
        draw=_draw(entry.draw, context) if entry.draw else None,
        actions=tuple(_script(action, context, action.name) for action in entry.actions),
        triggers=tuple(_script(trigger, context) for trigger in entry.triggers),
        auto_send=context.pattern(entry.auto_send),
        auto_refill=context.pattern(entry.auto_refill),
    )


def _script(script: model.Trigger, context: Context, name: str | None = None) -> rules.Script:
    when = context.when(script.when, AT_DEPOT, script.at("when"))
    return rules.Script(when, Steps(context, AT_DEPOT).check(script.do), name)


def _draw(draw: model.Draw, context: Context) -> rules.Draw:
    target = context.depot(draw.to, draw.at("to"))
    when = context.when(draw.when, AT_DEPOT, draw.at("when"))
    amount = (
        context.expression(draw.count, Kind.NUMBER, AT_DRAW, draw.at("count"))
        if isinstance(draw.count, str)
        else draw.count
    )
    return rules.Draw(target, amount, draw.recycle, draw.max_recycles, when)


def _eject(rule: model.EjectRule | None, is_loose: bool, context: Context) -> rules.Eject:
    gate = rule.gate if rule else "Any"
    if rule and rule.unit:
        return rules.Eject(gate, rule.unit.kind, _order(rule.unit, context))
    return rules.Eject(gate, "Single" if is_loose or (rule and rule.loose) else None, rules.Order())


def _order(rule: model.Ordering, context: Context, follow: bool = False) -> rules.Order:
    if sum((rule.build is not None, rule.build_up, rule.build_down)) > 1:
        message = 'of "build", "buildUp" and "buildDown", only the first that is set counts'
        context.report.warn(rule.at(), message)
    build = None
    if rule.build:
        step = rule.build.step
        steps = {"Up": (step,), "Down": (-step,), "Either": (step, -step)}[rule.build.direction]
        build = rules.Build(steps, rule.build.wrap, rule.build.sum)
    elif rule.build_up or rule.build_down:
        build = rules.Build((1,) if rule.build_up else (-1,))
    return rules.Order(build, rule.suit, follow)


def _accept(rule: model.AcceptRule | None, context: Context) -> rules.Accept:
    if rule is None:
        return rules.Accept()
    if rule.seed is not None and rule.seed_from is not None:
        context.report.warn(rule.at("seedFrom"), 'ignored, since "seed" is given too')
    seed, seed_key = (rule.seed_from, "seedFrom") if rule.seed is None else (rule.seed, "seed")
    seed_expression = None
    if isinstance(seed, str) and seed != "none":
        seed_expression = context.expression(seed, Kind.RANK, AT_DEPOT, rule.at(seed_key))
    checks = tuple(
        rules.Check(
            context.expression(check.when, Kind.CONDITION, AT_DROP, check.at("when")), check.reason
        )
        for check in rule.conditions
        if check.when is not None
    )
    demands = rules.Accept(
        rejects_all=rule.rejects_all,
        sources=frozenset(context.pattern(rule.accept_from)) if rule.accept_from else None,
        empty_only=rule.empty_only or rule.capacity == 1,
        occupied_only=rule.seed_none or seed == "none",
        single=rule.single or rule.capacity == 1,
        min_count=rule.min_count,
        capacity=None if rule.capacity == 1 else rule.capacity,
        seed=seed if isinstance(seed, int) else None,
        seed_expression=seed_expression,
        seed_from_deal=rule.seed_from_deal,
        rank_is=rule.rank_is,
        suit_is=next(iter(rule.suit_is), None),
        order=_order(rule, context, rule.follow),
        checks=checks,
    )
    wilds = (rule.wild_rank, JOKER if rule.wild_joker else None)
    wild_ranks = frozenset(rank for rank in wilds if rank is not None)
    return replace(
        demands,
        is_restrictive=demands != rules.Accept(),
        allow_face_down=rule.allow_face_down,
        wild_ranks=wild_ranks,
        wild_declares=rule.wild_declares,
        swap=_swap(rule, bool(wild_ranks), context),
    )


def _swap(rule: model.AcceptRule, has_wilds: bool, context: Context) -> Expression | bool:
    if isinstance(rule.swap, str):
        return context.expression(rule.swap, Kind.CARD, AT_DROP, rule.at("swap"))
    wild_keys = ("wildRank", "wildJoker", "wildDeclares")
    if any(context.report.has_error_under(rule.at(key)) for key in wild_keys if rule.has(key)):
        return False
    if rule.swap and not (has_wilds and rule.wild_declares == "transparent"):
        message = 'true needs "wildRank" or "wildJoker", and "wildDeclares": "transparent"'
        context.report.error(rule.at("swap"), message)
    return rule.swap
