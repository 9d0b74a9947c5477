"""Functions in the subset, which also run as Python."""

from decktop.wasm.subset import (
    Array,
    Constants,
    Field,
    Registers,
    address,
    clear,
    copy,
    count_bits,
    inline,
    lowest_bit,
    shift_down,
)

SQUARES = Constants(n * n * 1000 - 5 for n in range(8))
SAME = Constants([7, None, 7])
BYTES = Array(1, 64)
PAIRS = Field(2, 4)


class Counts(Registers):
    calls: int


def arithmetic(a, b):
    return (a + b) * (a - b) ^ ~a & -b | a << (b & 63)


def division(a, b):
    return a // b * 1000 + a % b + a % 13 if b and b != -1 else 0


def bits(a, b):
    return lowest_bit(a) + count_bits(b) + shift_down(a, b & 63) + (a >> (b & 63))


def logic(a, b):
    return (a < b and not a) + 2 * bool(a or b > 5) + min(a, b) - max(a, 3) + (a if b else 9)


def loops(a, b):
    total = 0
    for n in range(a & 15, -1, -2):
        if n == 3:
            continue
        total += SQUARES[n & 7] + SAME[2]
        while total > 20_000:
            total -= 1 + (b & 0xFFF)
            if total & 7 == 0:
                break
    return total


@inline
def _halved(number, times):
    for _ in range(times):
        if number < 2:
            return number
        number >>= 1
    return -number


def inlining(a, b):
    return _halved(a, 3) + _halved(a, b & 7) + _halved(40, 0) + a


def recursion(a, b):
    return b if a & 255 == 0 else recursion((a & 255) - 1, b + 3)


PURE = (arithmetic, division, bits, logic, loops, inlining, recursion)


def _counted():
    Counts.calls += 1
    return 0


@inline
def _ignoring(_):
    return 0


def effects():
    """Folding keeps a call whose value is not needed, and `and` skips one."""
    total = (
        _counted() * 0
        + _ignoring(_counted())
        + (_counted() and False)
        + (SAME[0] - 7 and _counted())
    )
    return total + Counts.calls


def memory():
    PAIRS[address(BYTES), 1] = 0x12345
    copy(address(BYTES) + 32, address(BYTES), 16)
    clear(address(BYTES), 7)
    return BYTES[6] + 1000 * BYTES[7] + 1_000_000 * BYTES[38]


def outside(a):
    return [a][0]


def far_read(a):
    return PAIRS[a, 0]
