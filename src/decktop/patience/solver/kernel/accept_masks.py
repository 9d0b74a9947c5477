"""Accept masks: for each target and each look on its context, the faces that it might take."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import pop, push
from decktop.patience.solver.kernel.cards import FACES, look
from decktop.patience.solver.kernel.codes import BACK, JOKER, LOOKS
from decktop.patience.solver.kernel.fitting import ROW, fits, is_off_suit, is_wild
from decktop.wasm.subset import address, inline

_ANY_FACE = ~1
"""Bit 0 stands for no card."""
_FOUR_SUITS = 0b1111


@inline
def accept_mask(b: int, target: int) -> int:
    faces = D.ACCEPT_MASKS[target * LOOKS + look(b, D.TOP[b, D.CONTEXT[target]])]
    return _seeded(b, target, faces) if D.HAS_OWN_SEED[target] and not D.TOP[b, target] else faces


@inline
def empty_mask(b: int, target: int) -> int:
    """Returns what a target that goes by its own top card would take if it were empty."""
    return _seeded(b, target, D.ACCEPT_MASKS[target * LOOKS])


@inline
def _seeded(b: int, target: int, faces: int) -> int:
    if not (D.HAS_OWN_SEED[target] and D.IS_TABULATED[target]):
        return faces
    if D.SEEDS[b, target]:
        return faces & (_FOUR_SUITS << (4 * D.SEEDS[b, target]))
    return 0 if D.NEEDS_SEED[target] else faces


def tabulate() -> None:
    """Fills in the masks by asking the rules themselves, on a board that holds one card."""
    b = address(D.SCRATCH)
    for target in range(D.DEPOTS):
        context = D.CONTEXT[target]
        for shown in range(JOKER + 1):
            if D.IS_CLOSED[target] or not D.IS_TABULATED[target]:
                D.ACCEPT_MASKS[target * LOOKS + shown] = 0 if D.IS_CLOSED[target] else _ANY_FACE
                continue
            if shown and context != D.DEPOTS:
                FACES[shown] = shown
                if D.HIDES:
                    D.HIDDEN[b, shown] = shown == BACK
                push(b, context, shown)
            D.ACCEPT_MASKS[target * LOOKS + shown] = _faces_taken(b, target)
            if D.TOP[b, context]:
                pop(b, context)


def _faces_taken(b: int, target: int) -> int:
    height = D.SIZE[b, target]
    if not (D.TAKES_OCCUPIED[target] if height else D.TAKES_EMPTY[target]):
        return 0
    ROW[0] = look(b, D.TOP[b, target])
    faces = 0
    for shown in range(4, JOKER + 1):
        if D.RANK_IS[target] and D.RANK_IS[target] != D.PIPS[shown] and not is_wild(target, shown):
            continue
        if is_off_suit(target, shown) or not fits(target, shown, height, D.SEED[target], 0):
            continue
        checks = D.TABULAR_CHECKS[target]
        if not checks or D.evaluate(checks, b, target, (shown << 8) | 255, 1):
            faces |= 1 << shown
    return faces
