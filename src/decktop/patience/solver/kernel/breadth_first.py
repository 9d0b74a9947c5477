"""Finds the nearest position that is a win, follows a shuffle or shows a card not seen before.

Failing that, it finds the nearest of those that come closest to the win condition. Only depths that
were searched in full count, so a search from the next position on the way gets at least as far.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel import visited
from decktop.patience.solver.kernel.board import SHUFFLES
from decktop.patience.solver.kernel.cards import is_hidden
from decktop.patience.solver.kernel.codes import AREA_UNIT, CACHE_LINE, FULL, LOST, PLAYING, WON
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import clear_effort, spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.playing import Log, status
from decktop.patience.solver.kernel.shortcuts import Doubt
from decktop.patience.solver.kernel.shortening import play_into
from decktop.wasm.subset import WORD, Array, Registers, address, align, align_down, copy

UNSURE = FULL + 1
_VISITED = Array(1, visited.RECORD)
_MOST_PROGRESS = 2**40
_NEWS = 4 * _MOST_PROGRESS
"""Added to the progress of a position that ends the search."""


class _Queue(Registers):
    """A slot is a board, and the first move on the way to it as `kernel.playing` logs it."""

    root: int
    unseen: int
    """The address of their number, which the cards follow."""
    deadline: int
    next: int
    depth_end: int
    free: int
    end: int
    best: int
    best_move: int
    chosen: int


def begin_exploring(b: int, end: int, unseen: int, effort: int) -> None:
    clear_effort()
    area = align(b + D.BOARD + WORD * (D.MOST_MOVES + 1), CACHE_LINE)
    size = align_down((end - area) >> 2, AREA_UNIT)
    visited.start(address(_VISITED), area, size)
    visited.add(address(_VISITED), key_of(b))
    _Queue.root = b
    _Queue.unseen = unseen
    _Queue.deadline = effort
    _Queue.next = area + size
    _Queue.free = _Queue.next + D.BOARD + WORD
    _Queue.depth_end = _Queue.free
    _Queue.end = end - (D.BOARD + WORD)
    _Queue.best = _progress(b)
    _Queue.best_move = 0
    _Queue.chosen = 0
    copy(_Queue.next, b, D.BOARD)
    WORDS[_Queue.next + D.BOARD, 0] = 0


def explore(effort: int) -> int:
    """Searches on, and returns PLAYING until it ends. Then `first_move` has the way.

    It ends in WON if it found such a position, or UNSURE if at a depth that it could not finish.
    Otherwise it ends in LOST if it saw every position, and FULL if not.
    """
    pause = spent() + effort
    while _Queue.next < _Queue.free:
        if spent() >= pause:
            return PLAYING
        is_whole = _expand()
        if is_whole and _Queue.next < _Queue.depth_end:
            continue
        has_news = _Queue.best > _MOST_PROGRESS
        if is_whole or has_news:
            _Queue.chosen = _Queue.best_move
        if has_news:
            return WON if is_whole else UNSURE
        if not is_whole:
            return FULL
        _Queue.depth_end = _Queue.free
    return FULL if Doubt.has_skipped else LOST


def first_move() -> int:
    """Returns the first move of the way, or 0 if nothing was better than the position itself."""
    return _Queue.chosen


def _expand() -> bool:
    """Tries the moves of the next position. Returns False if the effort or the memory ran out."""
    moves = _Queue.root + D.BOARD
    for place in range(moves, list_moves(_Queue.next, moves), WORD):
        if spent() > _Queue.deadline or _Queue.free > _Queue.end:
            return False
        while not visited.has_room(address(_VISITED)):
            if not visited.grow(address(_VISITED)):
                return False
        _try(_Queue.next, WORDS[place, 0])
    _Queue.next += D.BOARD + WORD
    return True


def _try(parent: int, move: int) -> None:
    child = _Queue.free
    WORDS[child + D.BOARD, 0] = WORDS[parent + D.BOARD, 0]
    if not WORDS[child + D.BOARD, 0]:
        Log.next = child + D.BOARD
        Log.end = Log.next + WORD
    is_legal = play_into(child, parent, move)
    Log.next = 0
    if not is_legal or not visited.add(address(_VISITED), key_of(child)):
        return
    outcome = status(child)
    is_news = outcome == WON or _is_news(child)
    if outcome == LOST and not is_news:
        return
    worth = _progress(child) + _NEWS * (is_news + (outcome == WON))
    if worth > _Queue.best:
        _Queue.best = worth
        _Queue.best_move = WORDS[child + D.BOARD, 0]
    _Queue.free += D.BOARD + WORD


def _is_news(b: int) -> bool:
    for n in range(WORDS[_Queue.unseen, 0]):
        if not is_hidden(b, WORDS[_Queue.unseen, n + 1]):
            return True
    return D.COUNTER_COUNT > 0 and D.COUNTERS[b, SHUFFLES] != D.COUNTERS[_Queue.root, SHUFFLES]


def _progress(b: int) -> int:
    found = D.evaluate(D.PROGRESS, b, D.DEPOTS, 0, 0) if D.PROGRESS else 0
    return max(-_MOST_PROGRESS, min(found, _MOST_PROGRESS))
