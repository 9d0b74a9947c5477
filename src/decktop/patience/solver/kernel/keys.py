"""A 64-bit key for a position, the same for positions that the reductions make equal."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import face, is_hidden, look
from decktop.patience.solver.kernel.lists import item, length
from decktop.patience.solver.kernel.shortcuts import talon_phase
from decktop.wasm.subset import inline, shift_down

_ODD = 0x9E3779B97F4A7C15


@inline
def _mixed(number: int) -> int:
    spread = (number ^ shift_down(number, 32)) * _ODD
    return (spread ^ shift_down(spread, 29)) * 0xBF58476D1CE4E5B9


@inline
def key_of(b: int) -> int:
    """Returns the key of a board, which is never 0."""
    key = _piles_key(b) if D.HAS_TWINS or D.KEEPS_ORIGINS else D.KEY[b, 0]
    for n in range(length(D.SINKS)):
        depot = item(D.SINKS, n)
        top = D.TOP[b, depot]
        shown = D.SINK_LOOK[look(b, top)] | (D.SIZE[b, depot] << 8)
        if D.KEEPS_ORIGINS and top:
            shown |= D.ORIGIN[b, top] << 16
        key += _mixed(D.PLACE_KEYS[D.SINK_MARK[depot]] + shown)
    if D.HAS_TALON:
        key += talon_phase(b) * _ODD
    for n in range(length(D.KEYED_COUNTERS)):
        key = _mixed(key) + D.COUNTERS[b, item(D.KEYED_COUNTERS, n)]
    for n in range(length(D.SEEDING)):
        key = _mixed(key) + D.SEEDS[b, item(D.SEEDING, n)]
    if D.KEEPS_CALLS:
        for depot in range(D.DEPOTS):
            key = _mixed(key) + D.CALLED[b, depot]
    if D.KEYED_COUNTERS or D.SEEDING or D.KEEPS_CALLS:
        key = _mixed(key)
    return key if key else 1


def _piles_key(b: int) -> int:
    """Hashes whole piles by their faces, since with twins what a card lies on is ambiguous."""
    key = _talon_key(b) if D.HAS_TALON else 0
    for depot in range(D.DEPOTS):
        card = D.TOP[b, depot]
        if not card or not D.IS_ORDERED[depot]:
            continue
        pile = D.PLACE_KEYS[D.MARK[depot]]
        while card:
            pile = pile * _ODD + D.CARD_KEYS[face(card) + 64 * is_hidden(b, card)]
            if D.KEEPS_ORIGINS:
                pile = _mixed(pile + D.ORIGIN[b, card])
            card = D.BELOW[b, card]
        key += _mixed(pile)
    return key


def _talon_key(b: int) -> int:
    key = 0
    card = D.TOP[b, D.WASTE]
    for n in range(D.SIZE[b, D.WASTE], 0, -1):
        key += D.CARD_KEYS[face(card)] * D.PLACE_KEYS[n]
        card = D.BELOW[b, card]
    card = D.TOP[b, D.STOCK]
    for n in range(D.SIZE[b, D.STOCK]):
        key += D.CARD_KEYS[face(card)] * D.PLACE_KEYS[D.SIZE[b, D.WASTE] + 1 + n]
        card = D.BELOW[b, card]
    return key
