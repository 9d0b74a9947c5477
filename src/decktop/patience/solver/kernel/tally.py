"""What a line has gained on its way to a position, and the best line so far.

A gain is the score, or else minus the number of moves. More is always better, and a win
is better than any line that is not one.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel import trail
from decktop.patience.solver.kernel.codes import (
    BONUS,
    DRAW,
    FETCH,
    GAIN,
    LEAST,
    MOST_GAIN,
    MOVES,
    PLAYING,
    RECYCLE,
    RECYCLES,
    WON,
)
from decktop.patience.solver.kernel.dead_ends import seems_dead
from decktop.patience.solver.kernel.least_moves import least_moves
from decktop.patience.solver.kernel.line import Effort, Line
from decktop.patience.solver.kernel.moves import card_of, kind_of, target_of
from decktop.patience.solver.kernel.shortcuts import Doubt, advance
from decktop.patience.solver.kernel.talon import taps_to
from decktop.wasm.subset import Registers, inline

_MOST_LEAD = 2**14


class Best(Registers):
    gain: int
    has_won: bool


class Limits(Registers):
    ceiling: int
    """No line gains more than this, less `move_cost` for each of its moves."""
    move_cost: int
    longest: int
    """The most moves that a line may have."""
    is_lost: bool
    """Whether it is known that no line wins."""


@inline
def _made(b: int) -> int:
    return D.TALLY[b, MOVES] - D.TALLY[Line.root, MOVES]


def advance_and_count(b: int, move: int) -> bool:
    """Plays a listed move as `advance` does, and brings the tally up to date."""
    source = D.WHERE[b, card_of(move)]
    D.TALLY[b, MOVES] += 1
    if D.HAS_TALON and kind_of(move) == FETCH:
        D.TALLY[b, MOVES] += taps_to(b, card_of(move))
    if not advance(b, move):
        return False
    if not D.SCORE:
        D.TALLY[b, GAIN] = -_made(b)
        return True
    _count_for_score(b, move, source)
    value = D.evaluate(D.SCORE, b, D.DEPOTS, 0, 0)
    if value < -MOST_GAIN or value > MOST_GAIN:
        Doubt.has_skipped = True
        return False
    D.TALLY[b, BONUS] = max(D.TALLY[b, BONUS], D.LEAST_SCORE - value)
    D.TALLY[b, GAIN] = D.SCORE_SIGN * (value + D.TALLY[b, BONUS])
    return True


@inline
def _count_for_score(b: int, move: int, source: int) -> None:
    D.TALLY[b, RECYCLES] += kind_of(move) == RECYCLE
    for n in range(D.BONUSES if kind_of(move) < DRAW else 0):
        if D.BONUS_FROM[n * D.DEPOTS + source] and D.BONUS_TO[n * D.DEPOTS + target_of(move)]:
            D.TALLY[b, BONUS] += D.BONUS_POINTS[n]


def judge(slot: int, outcome: int) -> bool:
    """Keeps the line to a new position if it is the best. Says whether going on could better it."""
    if _made(slot) > Limits.longest:
        Doubt.has_skipped = True
        return False
    has_won = outcome == WON
    if has_won > Best.has_won or (has_won == Best.has_won and D.TALLY[slot, GAIN] > Best.gain):
        Effort.overhead += _made(slot) >> 3
        if trail.record_line(trail.tail_of(slot)) == WON:
            Best.gain = D.TALLY[slot, GAIN]
            Best.has_won = has_won
        else:
            Doubt.has_skipped = True
    if outcome != PLAYING:
        return False
    D.TALLY[slot, LEAST] = least_moves(slot) if Limits.move_cost else 1
    return not _is_outdone(slot)


@inline
def _is_outdone(b: int) -> bool:
    moves = _made(b) + (D.TALLY[b, LEAST] if Best.has_won else 1)
    return (Best.has_won or Limits.is_lost) and (
        Limits.ceiling - Limits.move_cost * moves <= Best.gain
    )


@inline
def is_hopeless(b: int) -> bool:
    """Whether no line through a position that `judge` has passed can be the best by now."""
    return _is_outdone(b) or (Best.has_won and seems_dead(b))


@inline
def judge_lead(b: int, weight: int) -> int:
    """Weighs what a line has gained so far, less the cost of the moves that it must still make.

    Drawing far into a talon seems free, as those cards had to be drawn anyway. But they will need
    drawing again, so each of its cards is reckoned at two turns, whichever pile it is in.
    """
    lead = D.TALLY[b, GAIN] - D.TALLY[Line.root, GAIN]
    lead -= Limits.move_cost * (D.TALLY[b, LEAST] - D.TALLY[Line.root, LEAST])
    worth = weight * max(-_MOST_LEAD, min(lead, _MOST_LEAD))
    if D.HAS_TALON and not D.SCORE:
        worth -= weight * (2 * D.SIZE[b, D.WASTE] + D.SIZE[b, D.STOCK]) // D.DRAW_COUNT[D.STOCK]
    return worth
