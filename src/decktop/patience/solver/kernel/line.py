"""The line of play that a search has found, and what the searches share."""

from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.steps import Work
from decktop.wasm.subset import Registers, inline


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
    """All other work, such as estimates, counted in moves."""


@inline
def spent() -> int:
    """Returns the effort so far, in plain moves. It is the same on every machine."""
    return Effort.tried + Effort.overhead + (Work.done >> 9)


def set_length(length: int) -> bool:
    """Sets the length of the line, and says whether there is room for it."""
    Line.length = length
    return length <= Line.room


@inline
def set_move(n: int, move: int) -> None:
    WORDS[Line.moves, n] = move
