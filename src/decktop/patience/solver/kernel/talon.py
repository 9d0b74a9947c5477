"""A stock and its waste, as a set of cards that drawing can bring up."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import Moving, depth_of, word
from decktop.patience.solver.kernel.codes import DRAW, RECYCLE
from decktop.patience.solver.kernel.keys import talon_phase
from decktop.patience.solver.kernel.moves import move_of
from decktop.patience.solver.kernel.playing import Log, play_aside
from decktop.wasm.subset import Array, inline

TALON = Array(1, 256)
_IN_ORDER = Array(1, 256)


def find_talon(b: int) -> int:
    """Fills `TALON` with the cards that drawing alone can bring to the top of the waste."""
    drawn = D.SIZE[b, D.WASTE]
    size = drawn + D.SIZE[b, D.STOCK]
    card = D.TOP[b, D.WASTE]
    for n in range(drawn, 0, -1):
        _IN_ORDER[n] = card
        card = D.BELOW[b, card]
    card = D.TOP[b, D.STOCK]
    for n in range(drawn + 1, size + 1):
        _IN_ORDER[n] = card
        card = D.BELOW[b, card]
    found = 0
    n = D.DRAW_COUNT[D.STOCK]
    while n < size:
        TALON[found] = _IN_ORDER[n]
        found += 1
        n += D.DRAW_COUNT[D.STOCK]
    n = talon_phase(b)
    while n and n < size:
        TALON[found] = _IN_ORDER[n]
        found += 1
        n += D.DRAW_COUNT[D.STOCK]
    TALON[found] = _IN_ORDER[size]
    return found + (size > 0)


def taps_to(b: int, card: int) -> int:
    """Counts the taps that would bring up a card of the talon, or returns -1 if none would."""
    step = D.DRAW_COUNT[D.STOCK]
    drawn = D.SIZE[b, D.WASTE]
    size = drawn + D.SIZE[b, D.STOCK]
    depth = depth_of(b, card)
    place = drawn - depth if D.WHERE[b, card] == D.WASTE else drawn + depth + 1
    if place >= drawn and ((place - drawn) % step == 0 or place == size):
        return (place - drawn + step - 1) // step
    return -1 if place % step else (size - drawn + step - 1) // step + 1 + place // step


def draw_to(b: int, card: int) -> None:
    """Draws until a card shows: tap by tap for the log, and otherwise all at once."""
    if Log.next:
        while D.TOP[b, D.WASTE] != card:
            play_aside(b, move_of(DRAW if D.TOP[b, D.STOCK] else RECYCLE, 0, 0, D.STOCK))
        return
    while D.WHERE[b, card] == D.STOCK:
        _pass(b, D.STOCK, D.WASTE)
    while D.TOP[b, D.WASTE] != card:
        _pass(b, D.WASTE, D.STOCK)
    _note_size(b, D.STOCK)
    _note_size(b, D.WASTE)


@inline
def _pass(b: int, source: int, target: int) -> None:
    """Turns a card over from one pile to the other. The key does not say which it is in."""
    card = D.TOP[b, source]
    D.TOP[b, source] = D.BELOW[b, card]
    D.BELOW[b, card] = D.TOP[b, target]
    D.TOP[b, target] = card
    D.WHERE[b, card] = target
    D.HIDDEN[b, card] = target == D.STOCK
    D.SIZE[b, source] -= 1
    D.SIZE[b, target] += 1


@inline
def _note_size(b: int, depot: int) -> None:
    bit = 1 << (depot & 63)
    Moving.touched |= bit
    others = D.OCCUPIED[b, word(depot)] & ~bit
    D.OCCUPIED[b, word(depot)] = others | (bit if D.TOP[b, depot] else 0)
