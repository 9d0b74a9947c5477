"""Counts the positions of each outline that a pass has kept, so that no outline fills the beam."""

from decktop.patience.solver.kernel.keys import mixed
from decktop.wasm.subset import Constants, Field, Registers, clear, inline, shift_down

_ENTRIES = Field(4)
"""Each has a count in its low half, and in its high half more of the outline's hash."""
_ENTRY = 4
_MOST = 4095
_COSTS = Constants(((1 + count) ** 16).bit_length() - 1 for count in range(_MOST + 1))


class _Table(Registers):
    entries: int
    bits: int


def start(area: int, width: int) -> int:
    """Empties the table, and returns where it ends."""
    _Table.entries = area
    _Table.bits = 8
    while (1 << _Table.bits) < 16 * width:
        _Table.bits += 1
    clear(area, _ENTRY << _Table.bits)
    return area + (_ENTRY << _Table.bits)


@inline
def entry_for(outline: int) -> int:
    """Returns the address of an outline's entry, which it takes from any other that has it."""
    hashed = mixed(outline)
    entry = _Table.entries + _ENTRY * shift_down(hashed, 64 - _Table.bits)
    if (_ENTRIES[entry, 0] ^ hashed) & 0xFFFF0000:
        _ENTRIES[entry, 0] = hashed & 0xFFFF0000
    return entry


@inline
def cost(entry: int) -> int:
    """Returns a number that rises by sixteen each time that the count doubles."""
    return _COSTS[_ENTRIES[entry, 0] & _MOST]


@inline
def count(entry: int) -> None:
    _ENTRIES[entry, 0] += _ENTRIES[entry, 0] & _MOST != _MOST
