"""The most work that a design can ask of the engine, known before any card is dealt."""

from collections.abc import Iterable, Sequence

from decktop.patience import limits
from decktop.patience.design import rules
from decktop.patience.design.context import Context
from decktop.patience.design.steps import exact_depot
from decktop.patience.expr.evaluate import Expression

STEP = 20
"""The engine's own work for one step or one attempted drop, in expression operators."""
PASS = 4
"""For one pass of an `each`."""
CARD = 8
"""And for each card that it moves."""

_GUARDED_PASSES = 100
"""What a `while` that can end counts as; in play, `Board.spend` stops one that does not."""


def cost(*expressions: Expression | None) -> int:
    return sum(expression.tree.cost for expression in expressions if expression)


def _never_stops(condition: Expression | None) -> bool:
    return condition is None or (condition.tree.op == "constant" and bool(condition.tree.value))


def _reach(references: Iterable[Expression]) -> int:
    return sum(reference.tree.size for reference in references)


def _may_give(reference: Expression, depot: int) -> bool:
    return reference.tree.op != "constant" or depot in (reference.tree.value or ())


def steps_cost(steps: Sequence[rules.Step], cards: int) -> int:
    return sum(STEP + _step_cost(step, cards) for step in steps)


def _step_cost(step: rules.Step, cards: int) -> int:
    match step:
        case rules.DealGroup(targets, source, face_down, face_up, _, when):
            dealt, stock = _reach(targets) * (face_down + face_up), exact_depot(source)
            if stock is not None and not any(_may_give(target, stock) for target in targets):
                dealt = min(dealt, cards)  # it deals nothing back to itself, so it runs out
            return cost(source, *targets) + _reach(targets) * (1 + cost(when)) + dealt * STEP
        case rules.Move(source, target, amount, skip, _):
            moved = min(cards, amount.tree.value) if amount.tree.op == "constant" else cards
            return cost(source, target, amount, skip) + (moved or 0) * CARD
        case rules.Place():
            return cost(step.target) + cards * (CARD + cost(step.when))
        case rules.Gather(sources, target, when):
            return cost(target, *sources) + _reach(sources) * (4 + cost(when)) + cards * CARD
        case rules.FlipTop(depot):
            return cost(depot)
        case rules.Shuffle(depot):
            return cost(depot) + 2 * cards * CARD
        case rules.Compact(family, source):
            return cost(source) + len(family) * CARD + cards * CARD
        case rules.Each(depots, condition, steps):
            endless = _never_stops(condition)
            passes = 1 if condition is None else limits.MAX_PASSES if endless else _GUARDED_PASSES
            one_pass = PASS + cost(condition) + steps_cost(steps, cards)
            return cost(*depots) + _reach(depots) * passes * one_pass
        case rules.Set(_, value):
            return cost(value)


def drop_cost(target: rules.Depot, cards: int) -> int:
    """Of judging one group. Comparing its cards is far cheaper than an operator, on average."""
    accept = target.accept
    swap = cards * CARD if accept.swap is True else cost(accept.swap or None)
    return STEP + swap + cost(*(check.when for check in accept.checks))


def condition_cost(condition: rules.Condition | None) -> int:
    if condition is None:
        return 0
    own = STEP + len(condition.depots) + cost(condition.when)
    return own + sum(map(condition_cost, condition.parts))


def _scripts_cost(scripts: Sequence[rules.Script], cards: int, repeats: int = 1) -> int:
    return sum(
        (cost(script.when) + steps_cost(script.steps, cards))
        * (repeats if _never_stops(script.when) else 1)
        for script in scripts
    )


def check_costs(design: rules.Rules, context: Context) -> None:
    file, cards, affords = design.file, design.scope.card_count, context.affords
    affords(steps_cost(design.deal, cards), file.at("dealRules"), "the deal")
    redeal = steps_cost(design.redeal.steps, cards) + condition_cost(design.redeal.when)
    stocks = len(design.redeal.when_empty | design.redeal.when_stocked)
    affords(redeal * max(1, stocks), file.at("redealRules"), "a redeal")
    affords(condition_cost(design.win), file.at("winCondition"), "this condition")
    affords(condition_cost(design.loss), file.at("lossCondition"), "this condition")
    affords(cost(*(r.value for r in design.readouts)), file.at("readouts"), "the readouts")
    _check_depots(design, context)


_LISTING, _TAP, _REFLEXES = "listing the moves", "a tap", "the reflexes of a move"


def _check_depots(design: rules.Rules, context: Context) -> None:
    """Totals each job over the depots, and blames the entry that takes it past the limit."""
    cards = design.scope.card_count
    drops = [drop_cost(depot, cards) for depot in design.depots]
    totals = {_LISTING: 0, _TAP: 0, _REFLEXES: 0}
    for depot in {id(depot.entry): depot for depot in design.depots}.values():
        entry, copies = depot.entry, depot.entry.repeat or 1
        takes_drops = not (depot.off_table or depot.draw or depot.accept.rejects_all)
        # A trigger with no condition may fire in every round.
        triggers = _scripts_cost(depot.triggers, cards, limits.MAX_REFLEXES)
        for job, key, share in (
            (_LISTING, "acceptRule", copies * cards * drops[depot.index] * takes_drops),
            (_TAP, "draw", copies * cost(depot.draw.when) if depot.draw else 0),
            (_TAP, "actions", copies * _scripts_cost(depot.actions, cards)),
            (_REFLEXES, "acceptRule", copies * cost(depot.accept.seed_expression)),
            (_REFLEXES, "uncoveredBy", copies * len(depot.covers) // CARD),
            (_REFLEXES, "autoRefill", copies * len(depot.auto_refill) * drops[depot.index]),
            (_REFLEXES, "autoSend", cards * sum(drops[target] for target in depot.auto_send)),
            (_REFLEXES, "triggers", copies * triggers),
        ):
            if job in totals:
                totals[job] += share
                if not context.affords(totals[job], entry.at(key), job):
                    del totals[job]
