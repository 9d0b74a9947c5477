"""Keeps the most promising positions at each depth, and starts again wider when they run out.

It finds short wins quickly. A pass that never had to drop a position is a complete search too.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel import seen
from decktop.patience.solver.kernel.codes import FULL, LOST, PLAYING, WON
from decktop.patience.solver.kernel.estimate import estimate
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import Effort, Line, can_hold, set_move, spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.shortcuts import Doubt, advance
from decktop.wasm.subset import Array, Registers, address, copy, inline, shift_down

_SEEN = Array(1, seen.RECORD)

# A slot is a board and these two words, as is a step of the trail without the board.
_MOVE, _STEP_BEFORE = range(2)
_SLOT_BITS = 22
_LARGEST_ESTIMATE = 2**29


class Beam(Registers):
    width: int
    widening: int
    patience: int
    """How many depths may go by without a better estimate."""


class _Pass(Registers):
    area: int
    size: int
    has_dropped: int
    best: int
    idle_depths: int
    trail: int
    trail_end: int


class _Depth(Registers):
    """An entry is an estimate, some of a key to break ties, and a slot's number."""

    slots: int
    entries: int
    count: int
    parent: int
    step: int
    next_move: int
    moves_end: int


class _Next(Registers):
    slots: int
    entries: int
    """A heap, with the least promising first."""
    count: int
    spare: int
    best: int


@inline
def _slot(slots: int, entry: int) -> int:
    return slots + (entry & (1 << _SLOT_BITS) - 1) * (D.BOARD + 16)


def start(area: int, size: int) -> bool:
    """Of one pass, at `Beam.width`. False if that does not fit."""
    _Pass.area = area
    _Pass.size = size
    half = (Beam.width + 1) * (D.BOARD + 24)
    if 8 * half > size or Beam.width >> _SLOT_BITS:
        return False
    _Depth.slots = area
    _Depth.entries = area + half - 8 * Beam.width
    _Next.slots = area + half
    _Next.entries = _Depth.entries + half
    _Pass.trail = area + 2 * half
    _Pass.trail_end = area + size // 2
    seen.start(address(_SEEN), _Pass.trail_end, size // 2)
    seen.add(address(_SEEN), key_of(Line.root))
    copy(area, Line.root, D.BOARD)
    WORDS[area + D.BOARD, _STEP_BEFORE] = 0
    WORDS[_Depth.entries, 0] = 0
    _Depth.count = 1
    _Depth.next_move = _Depth.moves_end
    _Next.count = 0
    _Next.spare = 0
    _Next.best = -_LARGEST_ESTIMATE
    _Pass.best = -_LARGEST_ESTIMATE
    _Pass.idle_depths = 0
    _Pass.has_dropped = False
    return True


def search(until: int) -> int:
    while spent() < until:
        if _Depth.next_move == _Depth.moves_end:
            outcome = _take_next_parent()
        elif seen.has_room(address(_SEEN)):
            outcome = _try_next_move()
        else:
            work = seen.grow(address(_SEEN))
            Effort.chores += work
            outcome = PLAYING if work else FULL
        if outcome != PLAYING:
            return outcome
    return PLAYING


@inline
def _try_next_move() -> int:
    move = WORDS[_Depth.next_move, 0]
    _Depth.next_move += 8
    Effort.tried += 1
    child = _slot(_Next.slots, _Next.spare)
    copy(child, _Depth.parent, D.BOARD)
    if not advance(child, move):
        return PLAYING
    key = key_of(child)
    if not seen.add(address(_SEEN), key):
        return PLAYING
    Effort.states += 1
    Effort.chores += 2
    WORDS[child + D.BOARD, _MOVE] = move
    WORDS[child + D.BOARD, _STEP_BEFORE] = _Depth.step
    outcome = status(child)
    if outcome == WON:
        return _record(child + D.BOARD)
    if outcome == PLAYING:
        promise = max(-_LARGEST_ESTIMATE, min(estimate(child), _LARGEST_ESTIMATE))
        _Next.best = max(_Next.best, promise)
        _offer((promise << 10 | shift_down(key, 54)) << _SLOT_BITS | _Next.spare)
    return PLAYING


@inline
def _offer(entry: int) -> None:
    heap = _Next.entries
    if _Next.count < Beam.width:
        place = _Next.count
        while place and WORDS[heap, place - 1 >> 1] > entry:
            WORDS[heap, place] = WORDS[heap, place - 1 >> 1]
            place = place - 1 >> 1
        WORDS[heap, place] = entry
        _Next.count += 1
        _Next.spare = _Next.count
        return
    _Pass.has_dropped = True
    if entry < WORDS[heap, 0]:
        return
    _Next.spare = WORDS[heap, 0] & (1 << _SLOT_BITS) - 1
    place = 0
    below = 1
    while below < Beam.width:
        if below + 1 < Beam.width:
            below += WORDS[heap, below + 1] < WORDS[heap, below]
        if WORDS[heap, below] > entry:
            break
        WORDS[heap, place] = WORDS[heap, below]
        place = below
        below = 2 * place + 1
    WORDS[heap, place] = entry


def _take_next_parent() -> int:
    if not _Depth.count:
        return _descend()
    if _Pass.trail + 16 > _Pass.trail_end:
        return FULL
    _Depth.count -= 1
    parent = _slot(_Depth.slots, WORDS[_Depth.entries, _Depth.count])
    _Depth.parent = parent
    _Depth.step = _Pass.trail
    copy(_Pass.trail, parent + D.BOARD, 16)
    _Pass.trail += 16
    _Depth.next_move = address(D.MOVES)
    _Depth.moves_end = list_moves(parent, address(D.MOVES))
    return PLAYING


def _descend() -> int:
    _Pass.idle_depths = 0 if _Next.best > _Pass.best else _Pass.idle_depths + 1
    _Pass.best = max(_Pass.best, _Next.best)
    if not _Next.count and not _Pass.has_dropped:
        return FULL if Doubt.has_skipped else LOST
    if not _Next.count or (_Pass.has_dropped and _Pass.idle_depths > Beam.patience):
        Beam.width *= Beam.widening
        return PLAYING if start(_Pass.area, _Pass.size) else FULL
    slots = _Depth.slots
    entries = _Depth.entries
    _Depth.slots = _Next.slots
    _Depth.entries = _Next.entries
    _Depth.count = _Next.count
    _Next.slots = slots
    _Next.entries = entries
    _Next.count = 0
    _Next.spare = 0
    return PLAYING


def _record(last: int) -> int:
    length = 0
    step = last
    while WORDS[step, _STEP_BEFORE]:
        length += 1
        step = WORDS[step, _STEP_BEFORE]
    if not can_hold(length):
        return FULL
    step = last
    for n in range(length - 1, -1, -1):
        set_move(n, WORDS[step, _MOVE])
        step = WORDS[step, _STEP_BEFORE]
    return WON
