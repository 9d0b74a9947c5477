"""How promising a position looks. This steers the beam, and never bears on a verdict.

A position has notes beside its board, so that only the piles that a move touched are judged anew.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.cards import first_card, next_twin
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.kernel.features import WEIGHTS, Blind, Whole, term
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.line import Effort
from decktop.patience.solver.kernel.link_features import judge_links
from decktop.patience.solver.kernel.lists import item, length
from decktop.patience.solver.kernel.pile_features import STAGE, judge_pile
from decktop.wasm.subset import address, clear, count_bits, inline, lowest_bit

_LAST_STAGE = 13
_EVERYTHING = -1
_MOST_PROGRESS = 2**14
_MOST_READINESS = 2**10
_MOST_PLANNED = 2**17
_PLANNER_WEIGHT = 2048
"""One of the design's own value outweighs what a move does to the features."""


@inline
def estimate(b: int, notes: int, touched: int, tally: int) -> int:
    """Brings the notes up to date, and returns the position's worth and its outline.

    The worth is the high half of the word. The outline, in the low half, is a hash of what is out
    of place, which many positions share that differ only in where their runs lie.
    """
    worth = _judge_room(b, tally) + term(tally, Whole.MOBILITY, D.MOBILITY[notes, 0])
    if D.PROGRESS and not D.HAS_LINKS:
        worth += term(tally, Whole.PROGRESS, _measured(D.PROGRESS, b, _MOST_PROGRESS))
    if D.IS_BLIND and D.READINESS and WEIGHTS[Blind.READINESS]:
        worth += term(tally, Blind.READINESS, _measured(D.READINESS, b, _MOST_READINESS))
    if D.IS_BLIND and D.PLANNER:
        Effort.overhead += 2 * D.PLANNER_EFFORT
        worth += _PLANNER_WEIGHT * _measured(D.PLANNER, b, _MOST_PLANNED)
    if D.PLACES_LATE:
        worth += term(tally, Whole.AWAITING, D.AWAITING[b, 0] != 0)
    for n in range(length(D.STOCKS)):
        worth += term(tally, Whole.STOCKED, D.SIZE[b, item(D.STOCKS, n)])
    if length(D.GOALS) > 1:
        worth += term(tally, Whole.SPREAD, _spread(b))
    if D.COUNTS_RANKS:
        worth += _judge_ranks(b, tally)
    found = (worth << 32) + _judge_piles(b, notes, touched, tally)
    return found + judge_links(b, notes, touched, tally) if D.HAS_LINKS else found


@inline
def _measured(expression: int, b: int, most: int) -> int:
    return max(-most, min(D.evaluate(expression, b, D.DEPOTS, 0, 0), most))


def progress_of(b: int) -> int:
    return _measured(D.PROGRESS, b, _MOST_PROGRESS) if D.PROGRESS else 0


def standing_of(b: int) -> int:
    """Measures nearness to the win condition, with the design's `planner` value to break ties."""
    planned = _measured(D.PLANNER, b, _MOST_PLANNED) if D.PLANNER else 0
    return 4 * _MOST_PLANNED * progress_of(b) + planned


def estimate_afresh(b: int, notes: int) -> int:
    clear(notes, D.NOTES)
    return estimate_again(b, notes, 0)


def estimate_again(b: int, notes: int, tally: int) -> int:
    return estimate(b, notes, _EVERYTHING, tally)


@inline
def _judge_room(b: int, tally: int) -> int:
    cells = 0
    columns = 0
    for w in range(D.WORDS):
        cells += count_bits(D.CELL_BITS[w] & ~D.OCCUPIED[b, w])
        columns += count_bits(D.COLUMN_BITS[w] & ~D.OCCUPIED[b, w])
    worth = term(tally, Whole.CELLS, cells) + term(tally, Whole.COLUMNS, columns)
    room = cells + columns
    return (
        worth + term(tally, Whole.ANY_COLUMN, columns != 0) + term(tally, Whole.ROOM, room * room)
    )


@inline
def _spread(b: int) -> int:
    total = 0
    squares = 0
    for n in range(length(D.GOALS)):
        size = D.SIZE[b, item(D.GOALS, n)]
        total += size
        squares += size * size
    return (length(D.GOALS) * squares - total * total) >> 2


@inline
def _judge_ranks(b: int, tally: int) -> int:
    clumps = 0
    steps = 0
    before = _left_of(b, 13)
    for rank in range(1, 14):
        left = _left_of(b, rank)
        clumps += left * left
        steps += (left - before) * (left - before)
        before = left
    return term(tally, Whole.CLUMPS, clumps) + term(tally, Whole.STEPS, steps)


@inline
def _left_of(b: int, rank: int) -> int:
    left = 0
    for each in range(4 * rank, 4 * rank + 4):
        card = first_card(each)
        while card:
            left += D.IS_IN_PLAY[D.WHERE[b, card]]
            card = next_twin(card)
    return left


@inline
def _judge_piles(b: int, notes: int, touched: int, tally: int) -> int:
    if touched & D.GOAL_BITS:
        touched |= _note_goals(b, notes)
    ready = D.READY[notes, 0]
    soon = D.READY[notes, 1]
    stages = notes + D.STAGES_AT if D.HAS_OWN_STAGES else address(STAGE)
    total = D.TOTAL[notes, 0]
    for w in range(D.WORDS):
        piles = touched & D.PILE_BITS[w]
        while piles:
            depot = 64 * w + lowest_bit(piles)
            piles &= piles - 1
            found = judge_pile(b, depot, ready, soon, stages, tally)
            total += found - D.PILE_WORTH[notes, D.PILE_NUMBER[depot]]
            D.PILE_WORTH[notes, D.PILE_NUMBER[depot]] = found
    D.TOTAL[notes, 0] = total
    return total


def _note_goals(b: int, notes: int) -> int:
    """Notes what the goals want now and next. Returns the depots whose worth that changes."""
    ready = 0
    soon = 0
    for n in range(length(D.GOALS)):
        faces = accept_mask(b, item(D.GOALS, n))
        ready |= faces
        soon |= _taken_after(item(D.GOALS, n), faces)
    soon &= ~ready
    faces = (ready ^ D.READY[notes, 0]) | (soon ^ D.READY[notes, 1])
    D.READY[notes, 0] = ready
    D.READY[notes, 1] = soon
    if D.HAS_OWN_STAGES:
        Reading.done += 40 * length(D.GOALS)
        _note_stages(b, notes)
        return _EVERYTHING
    changed = 0
    while faces:
        card = first_card(lowest_bit(faces))
        faces &= faces - 1
        while card:
            changed |= 1 << (D.WHERE[b, card] & 63)
            card = next_twin(card)
    return changed


@inline
def _taken_after(goal: int, faces: int) -> int:
    after = 0
    while faces:
        after |= D.ACCEPT_MASKS[goal * LOOKS + lowest_bit(faces)]
        faces &= faces - 1
    return after


@inline
def _note_stages(b: int, notes: int) -> None:
    """Gives each face the fewest cards that some goal must take before it."""
    for look in range(LOOKS // 8):
        D.STAGE_WORDS[notes, look] = _LAST_STAGE * 0x0101010101010101
    for n in range(length(D.GOALS)):
        goal = item(D.GOALS, n)
        faces = accept_mask(b, goal)
        for stage in range(_LAST_STAGE):
            following = _taken_after(goal, faces)
            while faces:
                each = lowest_bit(faces)
                faces &= faces - 1
                D.STAGES[notes, each] = min(D.STAGES[notes, each], stage)
            faces = following
