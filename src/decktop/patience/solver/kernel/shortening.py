"""Shortens a winning line, by taking any move or two that lands further along it.

It follows keys and not moves, since a short cut may leave interchangeable depots in another order.
Where positions with one key do not have quite the same moves, it can lose the way. The line then
stays as it was.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.codes import PLAYING, WON
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import Effort, Line, spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.shortcuts import advance
from decktop.wasm.subset import WORD, Registers, clear, copy, shift_down

_ENTRY = 2 * WORD
"""Of the index: a key, and its place on the line."""
_LONGEST_FOR_PAIRS = 1000
_MOST_PAIRS = 4000
"""From one position."""


class _Walk(Registers):
    boards: int
    """The position reached, and room for two more and their moves."""
    index: int
    """A hash table of the positions on the line."""
    bits: int
    indexed: int
    place: int
    moves: int
    """The new line."""
    written: int


def start(area: int, size: int) -> bool:
    _Walk.boards = area
    _Walk.index = area + 3 * D.BOARD + 2 * WORD * (D.MOST_MOVES + 1)
    _Walk.bits = 4
    while (1 << _Walk.bits) < 2 * Line.length:
        _Walk.bits += 1
    _Walk.moves = _Walk.index + (_ENTRY << _Walk.bits)
    if _Walk.moves + WORD * (Line.length + 1) > area + size:
        return False
    clear(_Walk.index, _ENTRY << _Walk.bits)
    copy(area, Line.root, D.BOARD)
    _Walk.indexed = 0
    _Walk.place = 0
    _Walk.written = 0
    return True


def play_into(child: int, parent: int, move: int) -> bool:
    """Makes `child` the board after a move, and says whether the move is legal."""
    Effort.overhead += 2
    if child != parent:
        copy(child, parent, D.BOARD)
    return advance(child, move)


def _entry(b: int) -> int:
    key = key_of(b)
    n = shift_down(key, 64 - _Walk.bits)
    while WORDS[_Walk.index, 2 * n] and WORDS[_Walk.index, 2 * n] != key:
        n = (n + 1) & ((1 << _Walk.bits) - 1)
    return _Walk.index + _ENTRY * n


def _place_of(b: int) -> int:
    return Line.length if status(b) == WON else WORDS[_entry(b), 1]


def shorten(until: int) -> int:
    """Returns WON when it is done, and PLAYING until then."""
    b = _Walk.boards
    while spent() < until:
        if _Walk.indexed < Line.length:
            play_into(b, b, WORDS[Line.moves, _Walk.indexed])
            _Walk.indexed += 1
            entry = _entry(b)
            WORDS[entry, 0] = key_of(b)
            WORDS[entry, 1] = _Walk.indexed
            if _Walk.indexed == Line.length:
                copy(b, Line.root, D.BOARD)
        elif _Walk.place == Line.length:
            Line.length = _Walk.written
            copy(Line.moves, _Walk.moves, WORD * Line.length)
            return WON
        elif not _leap(b):
            return WON
    return PLAYING


def _leap(b: int) -> bool:
    child = b + D.BOARD
    grandchild = child + D.BOARD
    moves = grandchild + D.BOARD
    replies = list_moves(b, moves)
    last_pair = spent() + (_MOST_PAIRS if Line.length <= _LONGEST_FOR_PAIRS else 0)
    saved = -1
    first = 0
    second = 0
    for place in range(moves, replies, WORD):
        if not play_into(child, b, WORDS[place, 0]):
            continue
        if _place_of(child) - _Walk.place - 1 > saved:
            saved = _place_of(child) - _Walk.place - 1
            first = WORDS[place, 0]
            second = 0
        if spent() >= last_pair or status(child) != PLAYING:
            continue
        for reply in range(replies, list_moves(child, replies), WORD):
            is_legal = play_into(grandchild, child, WORDS[reply, 0])
            if is_legal and _place_of(grandchild) - _Walk.place - 2 > max(saved, 0):
                saved = _place_of(grandchild) - _Walk.place - 2
                first = WORDS[place, 0]
                second = WORDS[reply, 0]
    if not first:
        return False
    _follow(b, first)
    if second:
        _follow(b, second)
    _Walk.place += saved
    return True


def _follow(b: int, move: int) -> None:
    play_into(b, b, move)
    WORDS[_Walk.moves, _Walk.written] = move
    _Walk.written += 1
    _Walk.place += 1
