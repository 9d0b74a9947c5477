"""The line of play that a search has found, and what the searches share."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.codes import CACHE_LINE
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.homing import send_safe_cards
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.shortcuts import Doubt
from decktop.patience.solver.kernel.steps import Work
from decktop.wasm.subset import WORD, Registers, align, copy, inline


class Line(Registers):
    root: int
    """The board at which it starts."""
    moves: int
    """The address of its moves."""
    length: int
    room: int


class Effort(Registers):
    tried: int
    """Moves played."""
    states: int
    """Positions that were new."""
    overhead: int
    """All other work, such as estimates, counted in half moves."""
    credit: int
    """Rises when a dead end is found, and falls when one is looked for in vain."""


@inline
def spent() -> int:
    """Returns the effort so far, in plain moves. It is the same on every machine."""
    return Effort.tried + (Effort.overhead >> 1) + (Work.done >> 11) + (Reading.done >> 6)


def clear_effort() -> None:
    Effort.tried = 0
    Effort.states = 0
    Effort.overhead = 0
    Effort.credit = 0
    Work.done = 0
    Reading.done = 0
    Doubt.has_skipped = False


def begin_line(board: int, end: int) -> int:
    """Readies the loaded board for a search. Returns where the memory that is left begins."""
    clear_effort()
    Line.root = board + D.BOARD
    copy(Line.root, board, D.BOARD)
    if D.SENDS_SAFELY:
        send_safe_cards(Line.root)
    Line.moves = Line.root + D.BOARD
    Line.length = 0
    Line.room = (end - board) >> 10
    return align(Line.moves + WORD * Line.room, CACHE_LINE)


def set_length(length: int) -> bool:
    """Sets the length of the line if there is room for it, and says whether there is."""
    Line.length = length if length <= Line.room else Line.length
    return length <= Line.room


@inline
def set_move(n: int, move: int) -> None:
    WORDS[Line.moves, n] = move
