"""Keeps the most promising positions at each depth, and starts again wider when they run out.

It finds short wins quickly. A pass that never had to drop a position is a complete search too.
A redeal looks like a setback, so positions after one wait until the others have done their best.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel import top_k, visited
from decktop.patience.solver.kernel.codes import FULL, LOST, PLAYING, REDEAL, WON
from decktop.patience.solver.kernel.estimate import estimate
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import Effort, Line, set_length, set_move, spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import kind_of
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.shortcuts import Doubt, advance
from decktop.patience.solver.kernel.top_k import COUNT, LARGEST_ESTIMATE
from decktop.wasm.subset import WORD, Array, Registers, address, copy, inline

VISITED = Array(1, visited.RECORD)

# The words after a slot's board. A link of the trail is the same two.
_MOVE, _PREVIOUS = range(2)
_LINK = 2 * WORD


class Beam(Registers):
    width: int
    stall_limit: int
    """How many depths may go by without a better estimate."""
    stops_at_redeals: int
    following: int
    """The `top_k` for the next depth."""


class _Pass(Registers):
    has_dropped: int
    best: int
    best_before: int
    idle_depths: int
    trail: int
    trail_end: int
    parents: int
    redealt: int
    parent: int
    next_move: int
    moves_end: int


def start(area: int, size: int) -> bool:
    """Starts a pass at `Beam.width`. Returns False if that does not fit in the area."""
    each = top_k.size_for(Beam.width)
    if 8 * each > size:
        return False
    _Pass.parents = area
    Beam.following = area + each
    _Pass.redealt = area + 2 * each
    for n in range(3):
        top_k.start(area + n * each, Beam.width)
    _Pass.trail = area + 3 * each
    _Pass.trail_end = area + size // 2
    visited.start(address(VISITED), _Pass.trail_end, size // 2)
    visited.add(address(VISITED), key_of(Line.root))
    copy(top_k.spare(area), Line.root, D.BOARD)
    WORDS[top_k.spare(area) + D.BOARD, _PREVIOUS] = 0
    top_k.offer(area, 0, 0)
    _Pass.next_move = _Pass.moves_end
    _Pass.has_dropped = False
    _begin_deal()
    return True


def _begin_deal() -> None:
    _Pass.best = -LARGEST_ESTIMATE
    _Pass.best_before = -LARGEST_ESTIMATE
    _Pass.idle_depths = 0


def finish_depth(until: int) -> int:
    """Tries the moves of this depth. Returns PLAYING if they or the effort ran out."""
    while spent() < until and not is_depth_done():
        if _Pass.next_move == _Pass.moves_end:
            outcome = _take_parent()
        elif visited.has_room(address(VISITED)):
            outcome = _try_move()
        else:
            work = visited.grow(address(VISITED))
            Effort.overhead += work
            outcome = PLAYING if work else FULL
        if outcome != PLAYING:
            return outcome
    return PLAYING


@inline
def is_depth_done() -> bool:
    return _Pass.next_move == _Pass.moves_end and not COUNT[_Pass.parents, 0]


@inline
def _try_move() -> int:
    move = WORDS[_Pass.next_move, 0]
    _Pass.next_move += WORD
    is_redeal = D.REDEAL_STEPS != 0 and kind_of(move) == REDEAL
    if is_redeal and Beam.stops_at_redeals:
        return PLAYING
    Effort.tried += 1
    its_list = _Pass.redealt if is_redeal else Beam.following
    child = top_k.spare(its_list)
    copy(child, _Pass.parent, D.BOARD)
    if not advance(child, move):
        return PLAYING
    key = key_of(child)
    if not visited.add(address(VISITED), key):
        return PLAYING
    Effort.states += 1
    Effort.overhead += D.ESTIMATE_EFFORT
    WORDS[child + D.BOARD, _MOVE] = move
    WORDS[child + D.BOARD, _PREVIOUS] = _Pass.trail - _LINK
    outcome = status(child)
    if outcome == WON:
        return _record(child + D.BOARD)
    if outcome == PLAYING:
        promise = max(-LARGEST_ESTIMATE, min(estimate(child), LARGEST_ESTIMATE))
        _Pass.best = _Pass.best if is_redeal else max(_Pass.best, promise)
        _Pass.has_dropped |= not top_k.offer(its_list, promise, key)
    return PLAYING


@inline
def _take_parent() -> int:
    if _Pass.trail + _LINK > _Pass.trail_end:
        return FULL
    _Pass.parent = top_k.take(_Pass.parents)
    copy(_Pass.trail, _Pass.parent + D.BOARD, _LINK)
    _Pass.trail += _LINK
    _Pass.next_move = address(D.MOVES)
    _Pass.moves_end = list_moves(_Pass.parent, address(D.MOVES))
    return PLAYING


def descend() -> bool:
    """Goes on to the next depth. Returns False if the pass is over."""
    _Pass.idle_depths = 0 if _Pass.best > _Pass.best_before else _Pass.idle_depths + 1
    _Pass.best_before = _Pass.best
    can_redeal = COUNT[_Pass.redealt, 0] != 0
    stall_limit = Beam.stall_limit // 4 if can_redeal else Beam.stall_limit
    emptied = _Pass.parents
    top_k.start(emptied, Beam.width)
    if COUNT[Beam.following, 0] and not (_Pass.has_dropped and _Pass.idle_depths > stall_limit):
        _Pass.parents = Beam.following
        Beam.following = emptied
        return True
    _Pass.parents = _Pass.redealt
    _Pass.redealt = emptied
    top_k.start(Beam.following, Beam.width)
    _begin_deal()
    return can_redeal


def search(until: int, area: int, size: int) -> int:
    """Runs ever wider passes, until the effort reaches `until`."""
    while spent() < until:
        outcome = finish_depth(until)
        if outcome != PLAYING:
            return outcome
        if is_depth_done() and not descend():
            if not _Pass.has_dropped:
                return FULL if Doubt.has_skipped else LOST
            Beam.width *= 3
            if not start(area, size):
                return FULL
    return PLAYING


def _record(last: int) -> int:
    length = 0
    link = last
    while WORDS[link, _PREVIOUS]:
        length += 1
        link = WORDS[link, _PREVIOUS]
    if not set_length(length):
        return FULL
    link = last
    for n in range(length - 1, -1, -1):
        set_move(n, WORDS[link, _MOVE])
        link = WORDS[link, _PREVIOUS]
    return WON
