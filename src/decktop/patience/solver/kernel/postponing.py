"""Leaves out of a line the moves that could as well be made once its new card has been seen."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.guessing import LONGEST_LINE, is_listed
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.kernel.unseen import SHUFFLED, Unseen
from decktop.wasm.subset import WORD, Array, Registers, address, copy

_ORDER = Array(8, LONGEST_LINE)
_MOST_MOVES = 24
"""Only so many at the end of a line are tried."""


class _Trial(Registers):
    end: int
    """The key after the news, in the order that was last tried."""


def postpone(guessed: int, line: int, b: int) -> int:
    """Ends a line at its first news, and shortens it. Returns the key at its end.

    `b` is room for a board.
    """
    moves = line + WORD
    copy(b, guessed, D.BOARD)
    whole = 0
    Unseen.news = 0
    while whole < WORDS[line, 0] and not Unseen.news:
        play_into(b, b, WORDS[moves, whole])
        whole += 1
    WORDS[line, 0] = whole
    wanted = key_of(b)
    if Unseen.news >= SHUFFLED:
        return wanted
    end = wanted
    for n in range(whole - 2, max(-1, whole - _MOST_MOVES), -1):
        kept = WORDS[line, 0]
        copy(address(_ORDER), moves, WORD * whole)
        for place in range(n, kept - 1):
            _ORDER[place] = _ORDER[place + 1]
        _ORDER[kept - 1] = WORDS[moves, n]
        if _key_after(guessed, address(_ORDER), kept - 1, whole, b) == wanted:
            copy(moves, address(_ORDER), WORD * whole)
            WORDS[line, 0] = kept - 1
            end = _Trial.end
    return end


def _key_after(guessed: int, moves: int, kept: int, whole: int, b: int) -> int:
    """Returns 0 unless all the moves are legal, and the last that is kept brings the only news."""
    copy(b, guessed, D.BOARD)
    for n in range(whole):
        if not is_listed(b, WORDS[moves, n]) or not play_into(b, b, WORDS[moves, n]):
            return 0
        if (Unseen.news != 0) != (n == kept - 1):
            return 0
        if Unseen.news:
            _Trial.end = key_of(b)
    return key_of(b)
