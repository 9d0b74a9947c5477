"""Judges a position that has just shown a new card, by what that card could be played on."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.cards import face, is_hidden
from decktop.patience.solver.kernel.codes import DRAW
from decktop.patience.solver.kernel.estimate import progress_of
from decktop.patience.solver.kernel.features import Blind, term
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.lifting import GROUPS, find_groups
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.patience.solver.kernel.moves import kind_of
from decktop.patience.solver.kernel.pile_features import STAGE
from decktop.patience.solver.kernel.talon import TALON, find_talon
from decktop.patience.solver.kernel.unseen import Unseen, is_unseen
from decktop.wasm.subset import count_bits, lowest_bit

_KEPT = 1000
"""The worth of each card that a shuffle will leave in its place."""
_LAST_RESORT = 2**27


def judge_exit(b: int, move: int, tally: int) -> int:
    """Returns what is added to the position's estimate."""
    to_goals = 0
    for n in range(length(D.GOALS)):
        to_goals |= _takes(b, item(D.GOALS, n))
    to_columns = 0
    to_spaces = 0
    heads = 0
    spaces = 0
    for w in range(D.WORDS):
        spaces += count_bits((D.COLUMN_BITS[w] | D.CELL_BITS[w]) & ~D.OCCUPIED[b, w])
        piles = D.PILE_BITS[w]
        while piles:
            depot = 64 * w + lowest_bit(piles)
            if has(D.COLUMN_BITS[w], depot & 63):
                to_columns |= _takes(b, depot) if D.TOP[b, depot] else 0
                to_spaces |= 0 if D.TOP[b, depot] else _takes(b, depot)
            heads |= _head(b, depot)
            piles &= piles - 1
    worth = term(tally, Blind.TAPPED, kind_of(move) >= DRAW)
    worth += term(tally, Blind.SPACES, spaces) + term(tally, Blind.ANY_SPACE, spaces != 0)
    worth += term(tally, Blind.OUTS, count_bits(to_columns & Unseen.faces))
    worth += term(tally, Blind.GOAL_OUTS, count_bits(to_goals & Unseen.faces))
    worth += term(tally, Blind.TAKEN, count_bits(to_columns))
    worth += term(tally, Blind.MOVABLE, count_bits(heads & to_columns))
    worth += term(tally, Blind.MOVABLE_HOME, count_bits(heads & to_goals))
    worth += term(tally, Blind.MOVABLE_TO_SPACE, heads & to_spaces != 0)
    return (
        worth + _judge_talon(b, to_goals, to_columns | to_spaces, tally) if D.HAS_TALON else worth
    )


def _takes(b: int, depot: int) -> int:
    return 0 if is_unseen(D.TOP[b, depot]) else accept_mask(b, depot)


def _head(b: int, depot: int) -> int:
    """Returns as a bit the face at the bottom of the largest group that can be lifted."""
    Reading.done += 12
    if is_unseen(D.TOP[b, depot]):
        return 0
    count = find_groups(b, depot, D.IS_SQUARED[depot])
    card = GROUPS[count - 1] & 255 if count else 0
    return (card != 0 and not is_hidden(b, card)) << face(card)


def _judge_talon(b: int, to_goals: int, to_columns: int, tally: int) -> int:
    in_reach = 0
    stages = 0
    count = find_talon(b)
    for n in range(count):
        in_reach |= 1 << face(TALON[n])
        stages += STAGE[face(TALON[n])]
    Reading.done += 64
    worth = term(tally, Blind.TALON_REACH, count) + term(tally, Blind.TALON_STAGES, stages)
    worth += term(tally, Blind.TALON_HOME, count_bits(in_reach & to_goals))
    worth += term(tally, Blind.TALON_FITS, count_bits(in_reach & to_columns))
    return worth + term(tally, Blind.TALON_LIVE, in_reach & (to_goals | to_columns) != 0)


def judge_shuffle(before: int, notes: int) -> int:
    """Judges a shuffle by the position before it, since what comes of it is chance."""
    kept = 0 if D.HAS_LINKS else progress_of(before)
    for w in range(D.WORDS if D.HAS_LINKS else 0):
        links = D.LINKS[notes, w]
        kept += count_bits(links & ~(links + D.ROW_STARTS[notes, w]))
    return kept * _KEPT - _LAST_RESORT
