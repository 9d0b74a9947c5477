"""What the board does by itself after a move."""

from decktop.patience.design import cost
from decktop.patience.limits import MAX_REFLEXES
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.board import Moving, is_uncovered, turn_up
from decktop.patience.solver.kernel.cards import face
from decktop.patience.solver.kernel.codes import SINGLE
from decktop.patience.solver.kernel.fitting import accepts
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.landing import land
from decktop.patience.solver.kernel.lifting import GROUPS, find_groups
from decktop.patience.solver.kernel.lists import first, has, item, length
from decktop.patience.solver.kernel.steps import Work, holds, overspends, run, value
from decktop.wasm.subset import inline


@inline
def settle(b: int) -> None:
    if D.UNCOVERING or D.SEEDING or D.TRIGGERING or D.SENDING or D.REFILLING:
        _settle(b)


def _settle(b: int) -> None:
    for fired in range(MAX_REFLEXES + 1):
        for n in range(length(D.UNCOVERING)):
            if is_uncovered(b, item(D.UNCOVERING, n)):
                turn_up(b, item(D.UNCOVERING, n))
        read_seed_expressions(b)
        Work.limit -= D.ROUND_COST  # the engine's work, most of which is never done here
        if overspends(0) or fired == MAX_REFLEXES:
            return
        if not (_trigger(b) or _send(b) or _refill(b)):
            return


@inline
def read_seed_expressions(b: int) -> None:
    for n in range(length(D.SEEDING)):
        depot = item(D.SEEDING, n)
        if not D.SEEDS[b, depot]:
            D.SEEDS[b, depot] = value(D.SEED_EXPRESSION[depot], b, depot)


@inline
def _trigger(b: int) -> bool:
    before = Moving.effects
    for n in range(length(D.TRIGGERING)):
        depot = item(D.TRIGGERING, n)
        for script in range(first(D.TRIGGERS[depot]), length(D.TRIGGERS[depot])):
            Work.done += D.SCRIPT_COST[script]
            if holds(D.SCRIPT_WHEN[script], b, depot):
                run(b, D.SCRIPT_STEPS[script], depot, True)
                if Moving.effects != before:
                    return True
    return False


@inline
def _send(b: int) -> bool:
    for n in range(length(D.SENDING)):
        depot = item(D.SENDING, n)
        targets = D.SENDS_TO[depot]
        size = D.SIZE[b, depot]
        Work.limit -= size * (D.SEND_COST[depot] + cost.FIT * size * length(targets))
        if size < D.LEAST_SENT[depot]:
            continue
        Reading.done += size
        for g in range(find_groups(b, depot, D.UNIT[depot] == SINGLE) - 1, -1, -1):
            if GROUPS[g] >> 8 < D.LEAST_SENT[depot]:
                break
            for t in range(length(targets)):
                if _drops_by_itself(b, GROUPS[g], item(targets, t)):
                    return True
    return False


@inline
def _refill(b: int) -> bool:
    for n in range(length(D.REFILLING)):
        depot = item(D.REFILLING, n)
        sources = D.REFILLS_FROM[depot]
        if D.TOP[b, depot]:
            continue
        for s in range(length(sources)):
            is_single = find_groups(b, item(sources, s), True) and GROUPS[0] >> 8 == 1
            if is_single and _drops_by_itself(b, GROUPS[0], depot):
                return True
    return False


@inline
def _drops_by_itself(b: int, group: int, target: int) -> bool:
    Work.done += D.DROP_COST[target]
    return has(accept_mask(b, target), face(group & 255)) and _drops(b, group, target)


def _drops(b: int, group: int, target: int) -> bool:
    card = group & 255
    if D.WHERE[b, card] == target or not accepts(b, card, group >> 8, target):
        return False
    Work.done += cost.STEP + cost.CARD * (group >> 8)
    land(b, card, group >> 8, target)
    return True
