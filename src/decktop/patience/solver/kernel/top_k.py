"""The best so many positions of those offered. Each is built in a spare slot, and never copied.

A slot is a board, its notes and a tail of a few words. An entry is an estimate, some of a key to
break ties, and a slot's number. The entries are a heap with the least promising first.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.lists import WORDS
from decktop.wasm.subset import WORD, Field, inline, shift_down

LARGEST_ESTIMATE = 2**29
COUNT = Field(8, 0)

_SPARE = Field(8, 8)
_WIDTH = Field(8, 16)
_ENTRIES = Field(8, 24)
_HEADER = 3 * WORD
SLOT_TAIL = 4 * WORD
_TIE_BITS = 10
_SLOT_BITS = 22
_SLOT_MASK = (1 << _SLOT_BITS) - 1


def size_for(width: int) -> int:
    """Returns the bytes for `width` positions and the spare, each with a slot and an entry."""
    each = D.BOARD + D.NOTES + SLOT_TAIL + WORD
    return _HEADER + WORD + (width + 1) * each if width < _SLOT_MASK else 1 << 40


def start(top: int, width: int) -> None:
    COUNT[top, 0] = 0
    _SPARE[top, 0] = 0
    _WIDTH[top, 0] = width


@inline
def _slot(top: int, entry: int) -> int:
    slots = top + (_HEADER + WORD) + WORD * _WIDTH[top, 0]
    return slots + (entry & _SLOT_MASK) * (D.BOARD + D.NOTES + SLOT_TAIL)


@inline
def spare(top: int) -> int:
    return _slot(top, _SPARE[top, 0])


def take(top: int) -> int:
    """Takes out a position, the better half first. Offer none until the next `start`."""
    COUNT[top, 0] -= 1
    return _slot(top, _ENTRIES[top, COUNT[top, 0]])


def best(top: int) -> int:
    found = _ENTRIES[top, 0]
    for n in range(COUNT[top, 0] >> 1, COUNT[top, 0]):
        found = max(found, _ENTRIES[top, n])
    return _slot(top, found)


@inline
def offer(top: int, promise: int, key: int) -> bool:
    """Adds the position in the spare slot. Returns False if it or another had to go."""
    rank = (promise << _TIE_BITS) | shift_down(key, 64 - _TIE_BITS)
    entry = (rank << _SLOT_BITS) | _SPARE[top, 0]
    heap = top + _HEADER
    width = _WIDTH[top, 0]
    place = COUNT[top, 0]
    if place < width:
        COUNT[top, 0] = place + 1
        _SPARE[top, 0] = place + 1
        while place and WORDS[heap, (place - 1) >> 1] > entry:
            WORDS[heap, place] = WORDS[heap, (place - 1) >> 1]
            place = (place - 1) >> 1
        WORDS[heap, place] = entry
        return True
    if entry < WORDS[heap, 0]:
        return False
    _SPARE[top, 0] = WORDS[heap, 0] & _SLOT_MASK
    place = 0
    below = 1
    while below < width:
        if below + 1 < width:
            below += WORDS[heap, below + 1] < WORDS[heap, below]
        if WORDS[heap, below] > entry:
            break
        WORDS[heap, place] = WORDS[heap, below]
        place = below
        below = 2 * place + 1
    WORDS[heap, place] = entry
    return False


@inline
def has_place_for(top: int, promise: int) -> bool:
    """Whether a position as promising as this might be kept."""
    least = WORDS[top + _HEADER, 0] >> (_TIE_BITS + _SLOT_BITS)
    return COUNT[top, 0] < _WIDTH[top, 0] or promise >= least
