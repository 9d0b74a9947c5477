"""The complete search. It stops when its budget is spent, and goes on from there."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel import visited
from decktop.patience.solver.kernel.codes import FULL, LOST, PLAYING, WON
from decktop.patience.solver.kernel.dead_ends import seems_dead
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import Effort, Line, set_length, set_move, spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.shortcuts import Doubt, advance
from decktop.wasm.subset import WORD, Array, Registers, address, copy, inline

_VISITED = Array(1, visited.RECORD)

# A frame is a board, these three words, and the board's moves. The next frame follows those.
_PARENT, _NEXT_MOVE, _END = range(3)
_LINKS = 3 * WORD


class _Stack(Registers):
    frame: int
    last_start: int
    """Past this there may be no room for a frame and the board after it."""


def start(area: int, size: int) -> None:
    stack_size = size // 4
    visited.start(address(_VISITED), area + stack_size, size - stack_size)
    _Stack.last_start = area + stack_size - 2 * D.BOARD - (_LINKS + WORD * (D.MOST_MOVES + 1))
    copy(area, Line.root, D.BOARD)
    visited.add(address(_VISITED), key_of(area))
    _Stack.frame = _opened(area, 0)


@inline
def _opened(frame: int, parent: int) -> int:
    links = frame + D.BOARD
    WORDS[links, _PARENT] = parent
    WORDS[links, _NEXT_MOVE] = links + _LINKS
    WORDS[links, _END] = list_moves(frame, links + _LINKS)
    return frame


def search(until: int) -> int:
    frame = _Stack.frame
    while spent() < until:
        links = frame + D.BOARD
        place = WORDS[links, _NEXT_MOVE]
        child = WORDS[links, _END]
        if place == child:
            frame = WORDS[links, _PARENT]
            if not frame:
                return FULL if Doubt.has_skipped else LOST
            continue
        if not visited.has_room(address(_VISITED)):
            work = visited.grow(address(_VISITED))
            if not work:
                return FULL
            Effort.overhead += work
            continue
        WORDS[links, _NEXT_MOVE] = place + WORD
        Effort.tried += 1
        copy(child, frame, D.BOARD)
        if not advance(child, WORDS[place, 0]) or not visited.add(address(_VISITED), key_of(child)):
            continue
        Effort.states += 1
        outcome = status(child)
        if outcome == WON:
            return _record(frame)
        if child > _Stack.last_start:
            Doubt.has_skipped = True
        elif outcome == PLAYING and not seems_dead(child):
            Effort.overhead += 1
            frame = _opened(child, frame)
    _Stack.frame = frame
    return PLAYING


def _record(last: int) -> int:
    length = 0
    frame = last
    while frame:
        length += 1
        frame = WORDS[frame + D.BOARD, _PARENT]
    if not set_length(length):
        return FULL
    frame = last
    for n in range(length - 1, -1, -1):
        set_move(n, WORDS[WORDS[frame + D.BOARD, _NEXT_MOVE] - WORD, 0])
        frame = WORDS[frame + D.BOARD, _PARENT]
    return WON
