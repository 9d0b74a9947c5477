"""The keys of the positions that were visited.

The set starts small, which suits the cache, and doubles a piece at a time. If the program has an
aim, each key is followed by the most that a line has gained on the way to its position.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.lists import WORDS
from decktop.wasm.subset import WORD, Field, clear, copy, inline, shift_down

RECORD = 10 * WORD
_SLOTS = Field(8, 0)
_BITS = Field(8, 8)
_ROOM = Field(8, 16)
"""How many more keys it takes before it must grow."""
_AREA = Field(8, 24)
_MOST_BITS = Field(8, 32)
_MOVED = Field(8, 40)
"""While it grows: how many of the old slots have been moved."""
_IS_STRETCHED = Field(8, 48)

_FIRST_BITS = 11
_PIECE = 2**14
_OVERRUN = 2**10
"""Slots past the last, so that probing need not wrap round."""


@inline
def _size() -> int:
    """Returns the bytes in a slot."""
    return 2 * WORD if D.AIM else WORD


def start(keys: int, area: int, size: int) -> None:
    """Empties the set. At its largest it takes two thirds of the area, and before that the rest."""
    bits = _FIRST_BITS
    while 3 * _size() * (1 << bits) + 2 * _size() * _OVERRUN <= size:
        bits += 1
    _AREA[keys, 0] = area
    _MOST_BITS[keys, 0] = bits
    _MOVED[keys, 0] = 0
    _IS_STRETCHED[keys, 0] = False
    _BITS[keys, 0] = _FIRST_BITS
    _SLOTS[keys, 0] = _place(keys, _FIRST_BITS)
    _ROOM[keys, 0] = 1 << (_FIRST_BITS - 1)
    clear(_SLOTS[keys, 0], _size() * ((1 << _FIRST_BITS) + _OVERRUN))


def _place(keys: int, bits: int) -> int:
    most = _MOST_BITS[keys, 0]
    return _AREA[keys, 0] + ((most - bits) & 1) * _size() * ((1 << most) + _OVERRUN)


@inline
def _slot(slots: int, bits: int, key: int) -> int:
    """Returns the address of the key, or of the free slot where it belongs."""
    slot = slots + _size() * shift_down(key, 64 - bits)
    while WORDS[slot, 0] and WORDS[slot, 0] != key:
        slot += _size()
    return slot


@inline
def has(keys: int, key: int) -> bool:
    return WORDS[_slot(_SLOTS[keys, 0], _BITS[keys, 0], key), 0] != 0


@inline
def add(keys: int, key: int) -> bool:
    """Adds a key, and says whether it is new. There must be room."""
    slot = _slot(_SLOTS[keys, 0], _BITS[keys, 0], key)
    if WORDS[slot, 0]:
        return False
    WORDS[slot, 0] = key
    _ROOM[keys, 0] -= 1
    return True


@inline
def has_gained(keys: int, key: int, gain: int) -> bool:
    """Whether a position was visited with this much gained, or more."""
    slot = _slot(_SLOTS[keys, 0], _BITS[keys, 0], key)
    return WORDS[slot, 0] != 0 and WORDS[slot, 1] >= gain


@inline
def set_gain(keys: int, key: int, gain: int) -> None:
    """Sets the gain of a key that has been added."""
    WORDS[_slot(_SLOTS[keys, 0], _BITS[keys, 0], key), 1] = gain


@inline
def has_room(keys: int) -> bool:
    return _ROOM[keys, 0] > 0


def grow(keys: int) -> int:
    """Grows a piece, and returns the effort, or 0 if it cannot. Call it until there is room."""
    bits = _BITS[keys, 0]
    if bits == _MOST_BITS[keys, 0]:
        if _IS_STRETCHED[keys, 0]:
            return 0
        _IS_STRETCHED[keys, 0] = True
        _ROOM[keys, 0] = 1 << (bits - 2)
        return 1
    old = _SLOTS[keys, 0]
    new = _place(keys, bits + 1)
    moved = _MOVED[keys, 0]
    end = min(moved + _PIECE, 1 << bits)
    # Slots go by a key's top bits, so a key lands about twice as far along as it lay.
    ahead = _OVERRUN if moved else 0
    clear(new + _size() * (2 * moved + ahead), _size() * (2 * (end - moved) + _OVERRUN - ahead))
    is_last = end == (1 << bits)
    for n in range(moved, end + _OVERRUN * is_last):
        key = WORDS[old, 2 * n if D.AIM else n]
        if key and D.AIM:
            copy(_slot(new, bits + 1, key), old + _size() * n, _size())
        elif key:
            WORDS[_slot(new, bits + 1, key), 0] = key
    _MOVED[keys, 0] = 0 if is_last else end
    if is_last:
        _SLOTS[keys, 0] = new
        _BITS[keys, 0] = bits + 1
        _ROOM[keys, 0] = 1 << (bits - 1)
    return (end - moved) >> 4
