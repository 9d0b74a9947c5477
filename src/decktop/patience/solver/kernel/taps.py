"""What a press on a depot does."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import REDEALS, Moving, pass_cards, turn_up
from decktop.patience.solver.kernel.codes import ACTION, DOWN, DRAW, RECYCLE, REDEAL, UP
from decktop.patience.solver.kernel.landing import BOTTOM
from decktop.patience.solver.kernel.lists import first, length
from decktop.patience.solver.kernel.moves import detail_of, kind_of, move_of, target_of
from decktop.patience.solver.kernel.steps import holds, run, value
from decktop.wasm.subset import inline


@inline
def available_action(b: int, depot: int) -> int:
    """Finds the script of a depot's action that may run now, or 0."""
    for script in range(first(D.ACTIONS[depot]), length(D.ACTIONS[depot])):
        if holds(D.SCRIPT_WHEN[script], b, depot):
            return script
    return 0


@inline
def tap_on(b: int, depot: int) -> int:
    """Returns a depot's tap, or 0. Only `press` finds whether an action or a redeal has effect."""
    if D.DRAW_COUNT[depot] and holds(D.DRAW_WHEN[depot], b, depot):
        if D.TOP[b, depot]:
            return move_of(DRAW, 0, 0, depot)
        limit = D.RECYCLE_LIMIT[depot]
        if D.TOP[b, D.DRAW_TO[depot]] and (
            limit < 0 or (limit > 0 and D.COUNTERS[b, D.RECYCLE_COUNTER[depot]] < limit)
        ):
            return move_of(RECYCLE, 0, 0, depot)
    script = available_action(b, depot) if D.ACTIONS[depot] else 0
    if script:
        return move_of(ACTION, 0, 0, depot) | (script << 32)
    if not (D.REDEALS_STOCKED[depot] if D.TOP[b, depot] else D.REDEALS_EMPTY[depot]):
        return 0
    if D.REDEAL_LIMIT >= 0 and D.COUNTERS[b, REDEALS] >= D.REDEAL_LIMIT:
        return 0
    return move_of(REDEAL, 0, 0, depot) if holds(D.REDEAL_WHEN, b, D.DEPOTS) else 0


@inline
def _draw_count(b: int, depot: int) -> int:
    formula = D.DRAW_FORMULA[depot]
    return max(1, value(formula, b, depot)) if formula else D.DRAW_COUNT[depot]


def press(b: int, tap: int) -> bool:
    """Plays a tap. Returns False if it has no effect, and so is not legal."""
    depot = target_of(tap)
    if D.DRAW_COUNT[depot] and kind_of(tap) == DRAW:
        pass_cards(b, depot, D.DRAW_TO[depot], _draw_count(b, depot), UP)
        if D.FLIPS_TOP[depot]:
            turn_up(b, depot)
        return True
    if D.DRAW_COUNT[depot] and kind_of(tap) == RECYCLE:
        pass_cards(b, D.DRAW_TO[depot], depot, BOTTOM, DOWN)
        if D.RECYCLE_LIMIT[depot] > 0:
            D.COUNTERS[b, D.RECYCLE_COUNTER[depot]] += 1
        if D.ALL_RECYCLES:
            D.COUNTERS[b, D.ALL_RECYCLES] += 1
        return True
    before = Moving.effects
    if D.ACTIONS[depot] and kind_of(tap) == ACTION:
        run(b, D.SCRIPT_STEPS[detail_of(tap)], depot, True)
    elif D.REDEAL_STEPS:
        D.COUNTERS[b, REDEALS] += 1
        run(b, D.REDEAL_STEPS, D.DEPOTS, False)
    return Moving.effects != before
