"""Plays a listed move, with all that the reductions add to it."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import Moving
from decktop.patience.solver.kernel.codes import FETCH, LATE, SPLIT
from decktop.patience.solver.kernel.homing import find_safe_faces, home_for, send_safe_cards
from decktop.patience.solver.kernel.moves import card_of, kind_of, target_of
from decktop.patience.solver.kernel.playing import play, play_aside
from decktop.patience.solver.kernel.steps import Work, begin_work
from decktop.patience.solver.kernel.talon import draw_to
from decktop.patience.solver.kernel.unseen import Unseen
from decktop.wasm.subset import Registers, inline


class Doubt(Registers):
    has_skipped: int
    """Set once any position has been passed over, after which nothing can be proved lost."""


@inline
def advance(b: int, move: int) -> bool:
    """Plays a listed move, and sets `Moving.touched`. Returns False if the move leads nowhere."""
    Moving.touched = 0
    if D.IS_BLIND:
        Unseen.news = 0
    if D.COUNTS_EFFECTS:
        begin_work()
    if D.HAS_TALON and kind_of(move) == FETCH:
        draw_to(b, card_of(move))
    uncovered = D.BELOW[b, card_of(move)]
    is_legal = play(b, move)
    if D.COUNTS_EFFECTS and Work.done > Work.limit:
        Doubt.has_skipped = True
        return False
    if D.PLACES_LATE:
        D.AWAITING[b, 0] = card_of(move) if move & LATE else 0
    if D.KEEPS_RUNS[target_of(move)] and kind_of(move) == SPLIT:
        play_aside(b, home_for(b, uncovered))
    if D.SENDS_SAFELY:
        if Moving.touched & D.HOME_BITS:
            find_safe_faces(b)
        send_safe_cards(b)
    return is_legal
