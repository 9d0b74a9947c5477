"""The most work that a design can ask of the engine, known before any card is dealt."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from decktop.core.jsonc import KeyPath
from decktop.patience import limits
from decktop.patience.design import model, rules
from decktop.patience.design.context import Context
from decktop.patience.design.steps import exact_depot
from decktop.patience.expr.evaluate import Expression

STEP = 30
"""The engine's own work for one step, in expression operators."""
DROP = 20
"""For one attempted drop."""
PASS = 8
"""For one pass of an `each`, or one look at a trigger."""
CARD = 8
"""For each card that is moved."""
CALL = 5
"""For starting on an expression."""
FIT = 2
"""For each card of a group whose order is checked."""

_GUARDED_PASSES = 100
"""What a `while` that can end adds; in play, `Board.spend` stops one that does not."""


def cost(*expressions: Expression | None) -> int:
    return sum(CALL + expression.tree.cost for expression in expressions if expression)


def covers_cost(depot: rules.Depot) -> int:
    return len(depot.covers) // 4


def _never_stops(condition: Expression | None) -> bool:
    return condition is None or (condition.tree.op == "constant" and bool(condition.tree.value))


def _reach(references: Iterable[Expression]) -> int:
    return sum(reference.tree.size for reference in references)


def _may_give(reference: Expression, depot: int) -> bool:
    return reference.tree.op != "constant" or depot in (reference.tree.value or ())


def steps_cost(steps: Sequence[rules.Step], cards: int) -> int:
    return sum(STEP + step_cost(step, cards) for step in steps)


def step_cost(step: rules.Step, cards: int) -> int:
    """Bounds a step's work, beyond `STEP`."""
    match step:
        case rules.DealGroup(targets, source, face_down, face_up, _, when):
            most = sum(each if isinstance(each, int) else cards for each in (face_down, face_up))
            dealt, stock = _reach(targets) * most, exact_depot(source)
            if stock is not None and not any(_may_give(target, stock) for target in targets):
                dealt = min(dealt, cards)  # it deals nothing back to itself, so it runs out
            for_each = 4 + cost(when, *step.formulas)
            return cost(source, *targets) + _reach(targets) * for_each + dealt * STEP
        case rules.Move(source, target, amount, skip, _):
            moved = min(cards, amount.tree.value or 0) if amount.tree.op == "constant" else cards
            return cost(source, target, amount, skip) + moved * CARD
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
            passes = _reach(depots)
            if condition is not None and _never_stops(condition):
                passes *= limits.MAX_PASSES
            elif condition is not None:
                passes += _GUARDED_PASSES
            return cost(*depots) + passes * (PASS + cost(condition) + steps_cost(steps, cards))
        case rules.Set(_, value):
            return cost(value)


def drop_cost(target: rules.Depot) -> int:
    """Bounds the work of judging one group, but for looking through its cards."""
    return DROP + target.accept.checks_cost


def _drops_cost(target: rules.Depot, cards: int, lifts: set[model.UnitKind | None]) -> int:
    """Bounds the work of judging every group on a target. `lifts` are the groups' units."""
    accept = target.accept
    if target.off_table or target.is_closed:
        return 0
    each = drop_cost(target) + (3 * DROP if accept.wild_declares == "suit" else 0)
    each += cards * CARD if accept.swap is True else cost(accept.swap or None)
    if lifts and accept.is_restrictive and accept.takes_groups:
        checks_order = None in lifts or accept.min_count
        each += cards * FIT // (2 if checks_order else 16)  # the mean group has half the cards
    return cards * each


def _condition_cost(condition: rules.Condition | None, cards: int) -> int:
    if condition is None:
        return 0
    own = STEP + len(condition.depots) + cost(condition.when) + cards * (condition.kind == "faceUp")
    return own + sum(_condition_cost(part, cards) for part in condition.parts)


def _script_cost(script: rules.Script, cards: int) -> int:
    return STEP + cost(script.when) + steps_cost(script.steps, cards)


_DEAL, _READOUTS = "the deal", "the readouts"
_LISTING, _REFLEXES = "listing the moves", "the reflexes of a move"

Share = tuple[str, KeyPath, int]
"""A job, a part of the design, and what that part adds to the job."""


def check_costs(design: rules.Rules, context: Context) -> None:
    """Totals each job, and blames the largest share of one that is past the limit."""
    jobs: dict[str, list[Share]] = {}
    for share in chain(_design_shares(design), _depot_shares(design)):
        jobs.setdefault(share[0], []).append(share)
    for job, shares in jobs.items():
        _, path, _ = max(shares, key=lambda share: share[2])
        if (total := sum(work for _, _, work in shares)) > limits.MAX_COST:
            at = _costliest_at(path, design, context)
            context.affords(total, path, job, context.expressions[at].tree if at else None, at)


def listing_cost(design: rules.Rules) -> int:
    shares = chain(_design_shares(design), _depot_shares(design))
    return sum(work for job, _, work in shares if job == _LISTING)


def _costliest_at(path: KeyPath, design: rules.Rules, context: Context) -> KeyPath:
    """Finds the costliest expression of a key, or of the accept rules that it brings in."""
    paths, depots = {path}, {depot.entry.at(): depot for depot in design.depots}
    if (depot := depots.get(path[:-1])) and path[-1] in ("acceptRule", "autoRefill", "autoSend"):
        takers = depot.auto_send if path[-1] == "autoSend" else (depot.index,)
        accepts = (design.depots[taker].entry.accept_rule for taker in takers)
        paths = {accept.at() for accept in accepts if accept}
    costs = {
        at: expression.tree.cost
        for at, expression in context.expressions.items()
        if any(at[:length] in paths for length in range(len(at) + 1))
    }
    return max(costs, key=costs.__getitem__, default=())


def _design_shares(design: rules.Rules) -> Iterator[Share]:
    file, cards, redeal = design.file, design.scope.card_count, design.redeal
    yield _DEAL, file.at("dealRules"), steps_cost(design.deal, cards)
    yield _READOUTS, file.at("readouts"), cost(*(readout.value for readout in design.readouts))
    # Listing judges the position, and tries out the redeal and each action for an effect.
    stocks = len(redeal.stocks)
    yield _LISTING, file.at("redealRules"), stocks * steps_cost(redeal.steps, cards)
    yield _LISTING, file.at("redealWhen"), stocks * _condition_cost(redeal.when, cards)
    yield _LISTING, file.at("winCondition"), _condition_cost(design.win, cards)
    yield _LISTING, file.at("lossCondition"), _condition_cost(design.loss, cards)


def _depot_shares(design: rules.Rules) -> Iterator[Share]:
    cards, drops = design.scope.card_count, [drop_cost(depot) for depot in design.depots]
    lifts = {depot.eject.unit for depot in design.in_reach if depot.gives_groups}
    endless: Share = (_REFLEXES, (), 0)
    for depot in {id(depot.entry): depot for depot in design.depots}.values():
        entry, copies, seed = depot.entry, depot.entry.repeat or 1, depot.accept.seed_expression
        triggers = [_script_cost(trigger, cards) for trigger in depot.triggers]
        for job, key, work in (
            (_DEAL, "acceptRule", cost(seed)),
            (_LISTING, "acceptRule", _drops_cost(depot, cards, lifts)),
            (_LISTING, "draw", cost(depot.draw.when, depot.draw.formula) if depot.draw else 0),
            (_LISTING, "actions", sum(_script_cost(action, cards) for action in depot.actions)),
            (_REFLEXES, "acceptRule", cost(seed)),
            (_REFLEXES, "uncoveredBy", covers_cost(depot) * depot.auto_flip_uncovered),
            (_REFLEXES, "autoRefill", len(depot.auto_refill) * drops[depot.index]),
            (_REFLEXES, "triggers", sum(triggers)),
        ):
            yield job, entry.at(key), copies * work
        yield _REFLEXES, entry.at("autoSend"), cards * sum(drops[t] for t in depot.auto_send)
        for trigger, work in zip(depot.triggers, triggers, strict=True):
            # One trigger fires in a round, and one with no condition may do so in every round.
            if _never_stops(trigger.when) and work * limits.MAX_REFLEXES > endless[2]:
                endless = _REFLEXES, entry.at("triggers"), work * limits.MAX_REFLEXES
    yield endless
