"""What a depot's eject rule lets go."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import is_uncovered
from decktop.patience.solver.kernel.cards import is_hidden, look
from decktop.patience.solver.kernel.codes import (
    BACK,
    FACE_UP,
    JOKER,
    LOCKED,
    PILE,
    RUN,
    SINGLE,
    TOP_ONLY,
)
from decktop.patience.solver.kernel.fitting import follows
from decktop.wasm.subset import Array, inline

GROUPS = Array(2, 256)
"""Each as its bottom card, with its size in the next byte."""


@inline
def _continues_run(b: int, depot: int, card: int) -> bool:
    lower = look(b, D.BELOW[b, card])
    return lower > BACK and lower != JOKER and follows(D.RUN_ORDER[depot], look(b, card), lower)


@inline
def find_groups(b: int, depot: int, top_only: int) -> int:
    """Fills `GROUPS` from the top card down, and gives their number."""
    card = D.TOP[b, depot]
    if not card or D.GATE[depot] == LOCKED or not is_uncovered(b, depot):
        return 0
    found = 0
    count = 0
    while card:
        count += 1
        if D.LIFTS_PLAINLY and D.UNIT[depot] != SINGLE and is_hidden(b, card):
            break
        if not (D.GATE[depot] == FACE_UP and is_hidden(b, card)):
            if D.UNIT[depot] == PILE:
                return _whole_pile(b, depot)
            GROUPS[found] = card | ((1 if D.UNIT[depot] == SINGLE else count) << 8)
            found += 1
        if top_only or D.GATE[depot] == TOP_ONLY:
            break
        if D.UNIT[depot] == RUN and not _continues_run(b, depot, card):
            break
        card = D.BELOW[b, card]
    return found


def _whole_pile(b: int, depot: int) -> int:
    card = D.TOP[b, depot]
    while D.BELOW[b, card]:
        card = D.BELOW[b, card]
    GROUPS[0] = card | (D.SIZE[b, depot] << 8)
    return 1
