"""Runs the steps of a redeal, a trigger or an action."""

from decktop.patience.limits import MAX_COST, MAX_PASSES
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import (
    HELD,
    SHUFFLES,
    Moving,
    carry,
    has_lost_a_card,
    hold,
    note_effect,
    pass_cards,
    put_back,
    turn_up,
)
from decktop.patience.solver.kernel.cards import face
from decktop.patience.solver.kernel.codes import DOWN, KEEP, UP
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.landing import BOTTOM
from decktop.patience.solver.kernel.lists import first, has, item, length
from decktop.patience.solver.kernel.unseen import SHUFFLED, Unseen
from decktop.wasm.subset import Registers, inline, shift_down

_MASK = 0xFFFFFFFF


class Work(Registers):
    """The work of scripts, counted as the engine counts it, or higher."""

    done: int
    limit: int
    """Past this the engine may have cut the move short, so its outcome is not to be trusted."""


@inline
def begin_work() -> None:
    Work.limit = Work.done + MAX_COST


@inline
def overspends(work: int) -> bool:
    Work.done += work
    return Work.done > Work.limit


@inline
def holds(condition: int, b: int, depot: int) -> bool:
    return not condition or value(condition, b, depot) != 0


def value(expression: int, b: int, depot: int) -> int:
    return D.evaluate(expression, b, depot, 0, 0)


@inline
def _is(step: int, kind: int) -> bool:
    return has(D.STEP_KINDS, kind) and D.STEP_KIND[step] == kind


def run(b: int, steps: int, owner: int, flips: bool) -> None:
    for step in range(first(steps), length(steps)):
        if overspends(D.STEP_COST[step]):
            return
        if _is(step, codes.EACH):
            _each(b, step, owner, flips)
            continue
        before = Moving.effects
        _perform(b, step, owner)
        Reading.done += 8 + 4 * (Moving.effects - before)
        if flips:
            for n in range(length(D.FLIPPING)):
                if has_lost_a_card(item(D.FLIPPING, n), before):
                    turn_up(b, item(D.FLIPPING, n))


def _list(b: int, step: int, owner: int, when: int) -> int:
    """Fills the step's room in `D.LISTED`, and gives where the depots end."""
    end = D.STEP_ROOM[step]
    for reference in range(first(D.STEP_LISTS[step]), length(D.STEP_LISTS[step])):
        depots = value(D.REFERENCES[reference], b, owner)
        start = end
        for n in range(length(depots)):
            D.LISTED[start + n] = item(depots, n)
        for n in range(start, start + length(depots)):
            if holds(when, b, D.LISTED[n]):
                D.LISTED[end] = D.LISTED[n]
                end += 1
    return end


def _each(b: int, step: int, owner: int, flips: bool) -> None:
    for n in range(D.STEP_ROOM[step], _list(b, step, owner, codes.NONE)):
        for _ in range(MAX_PASSES if D.STEP_WHEN[step] else 1):
            if overspends(D.STEP_B[step]):
                return
            before = Moving.effects
            if holds(D.STEP_WHEN[step], b, D.LISTED[n]):
                run(b, D.STEP_A[step], D.LISTED[n], flips)
            if Moving.effects == before:
                break


def _perform(b: int, step: int, owner: int) -> None:
    source = value(D.STEP_SOURCE[step], b, owner) if D.STEP_SOURCE[step] else D.DEPOTS
    target = value(D.STEP_TARGET[step], b, owner) if D.STEP_TARGET[step] else D.DEPOTS
    if _is(step, codes.DEAL):
        _deal(b, step, source, _list(b, step, owner, D.STEP_WHEN[step]))
    elif _is(step, codes.UNEVEN_DEAL):
        _deal_unevenly(b, step, source, _list(b, step, owner, D.STEP_WHEN[step]))
    elif _is(step, codes.COMPACT):
        _compact(b, D.STEP_A[step], source)
    elif _is(step, codes.SET):
        new = value(D.STEP_B[step], b, owner)
        if new != D.COUNTERS[b, D.STEP_A[step]]:
            D.COUNTERS[b, D.STEP_A[step]] = new
            note_effect()
    elif target == D.DEPOTS:
        return
    elif _is(step, codes.MOVE):
        skip = min(max(0, value(D.STEP_B[step], b, owner)), D.SIZE[b, source])
        count = min(value(D.STEP_A[step], b, owner), D.SIZE[b, source] - skip)
        if count > 0:
            carry(b, source, skip, count, target, BOTTOM * D.STEP_C[step], KEEP)
    elif _is(step, codes.GATHER):
        for n in range(D.STEP_ROOM[step], _list(b, step, owner, D.STEP_WHEN[step])):
            if D.LISTED[n] != target:
                pass_cards(b, D.LISTED[n], target, BOTTOM, DOWN)
    elif _is(step, codes.PLACE):
        _place(b, step, owner, source, target)
    elif _is(step, codes.FLIP):
        turn_up(b, target)
    elif _is(step, codes.SHUFFLE) and D.SIZE[b, target] > 1:
        shuffle(b, target)


def _deal(b: int, step: int, source: int, end: int) -> None:
    start = D.STEP_ROOM[step]
    each = D.STEP_A[step] + D.STEP_B[step]
    is_round_robin = D.STEP_C[step]
    for n in range(each * (end - start)):
        if not D.TOP[b, source]:
            return
        place = n % (end - start) if is_round_robin else n // each
        nth = n // (end - start) if is_round_robin else n % each
        pass_cards(b, source, D.LISTED[start + place], 1, DOWN if nth < D.STEP_A[step] else UP)


def _deal_unevenly(b: int, step: int, source: int, end: int) -> None:
    start = D.STEP_ROOM[step]
    most = 0
    for n in range(start, end):
        D.SHARES[2 * n] = value(D.STEP_A[step], b, D.LISTED[n])
        D.SHARES[2 * n + 1] = D.SHARES[2 * n] + value(D.STEP_B[step], b, D.LISTED[n])
        most = max(most, D.SHARES[2 * n + 1])
    is_round_robin = D.STEP_C[step]
    for turn in range(most if is_round_robin else 1):
        for n in range(start, end):
            share = D.SHARES[2 * n + 1]
            for nth in range(turn, min(turn + 1, share) if is_round_robin else share):
                if not D.TOP[b, source]:
                    return
                pass_cards(b, source, D.LISTED[n], 1, DOWN if nth < D.SHARES[2 * n] else UP)


def _place(b: int, step: int, owner: int, stock: int, target: int) -> None:
    card = D.TOP[b, stock]
    for depth in range(D.SIZE[b, stock]):
        when = D.STEP_WHEN[step]
        matches = has(D.STEP_A[step], face(card))
        if matches and (not when or D.evaluate(when, b, owner, card | (face(card) << 8), 0)):
            carry(b, stock, depth, 1, target, 0, UP)
            return
        card = D.BELOW[b, card]


def _compact(b: int, family: int, source: int) -> None:
    filled = 0
    for n in range(length(family)):
        depot = item(family, n)
        if D.TOP[b, depot]:
            if n != filled:
                carry(b, depot, 0, D.SIZE[b, depot], item(family, filled), 0, KEEP)
            filled += 1
    for n in range(length(family)):
        if not D.TOP[b, item(family, n)]:
            pass_cards(b, source, item(family, n), 1, UP)


def shuffle(b: int, depot: int) -> None:
    """Shuffles a pile as `core.random` does. `HELD` has the top card first."""
    last = D.SIZE[b, depot] - 1
    hold(b, depot, last + 1, 0)
    state = Moving.seed + (D.POOLS + D.COUNTERS[b, SHUFFLES]) * 0x9E3779B9
    for i in range(last, 0, -1):
        state = (state + 0x6D2B79F5) & _MASK
        t = ((state ^ (state >> 15)) * (state | 1)) & _MASK
        t ^= (t + (t ^ (t >> 7)) * (t | 61)) & _MASK
        j = shift_down((t ^ (t >> 14)) * (i + 1), 32)
        card = HELD[last - i]
        HELD[last - i] = HELD[last - j]
        HELD[last - j] = card
    put_back(b, depot, last + 1, 0)
    D.COUNTERS[b, SHUFFLES] += 1
    if D.IS_BLIND:
        Unseen.news |= SHUFFLED
    note_effect()
