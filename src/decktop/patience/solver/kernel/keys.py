"""A 64-bit key for a position, the same for positions that the reductions make equal."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.cards import face, is_hidden, look
from decktop.patience.solver.kernel.codes import IN_RUN, SHORTEST
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.wasm.subset import inline, shift_down

_ODD = 0x9E3779B97F4A7C15
_HIDDEN = 256
"""Added to a card's place in `D.CARD_KEYS`."""


@inline
def mixed(number: int) -> int:
    spread = (number ^ shift_down(number, 32)) * _ODD
    return (spread ^ shift_down(spread, 29)) * 0xBF58476D1CE4E5B9


@inline
def card_term(b: int, depot: int, card: int, under: int, height: int) -> int:
    """Returns a card's share of the board's key, which never tells interchangeable depots apart."""
    mark = D.MARK[depot]
    if not D.IS_ORDERED[depot]:
        return D.CARD_KEYS[card if D.IS_TALON[depot] else face(card)] * D.PLACE_KEYS[mark]
    turned = _HIDDEN * is_hidden(b, card)
    if D.HAS_LOOSE_RUNS and D.KEEPS_RUNS[depot]:
        if not has(D.RUN_FOLLOWERS[look(b, under)], look(b, card)):
            return D.CARD_KEYS[card + turned] * D.PLACE_KEYS[mark]
        term = D.CARD_KEYS[face(card)] * D.PLACE_KEYS[IN_RUN]
        return term if under else term + D.BASE_KEYS[face(card)]
    if not (D.HAS_TWINS or D.KEEPS_ORIGINS):
        return D.CARD_KEYS[card + turned] * D.PLACE_KEYS[under if under else mark]
    # A face does not say which twin a card lies on, so its pile is known by the bottom card.
    place = mark | (height << 16)
    if D.HAS_TWINS and D.HAS_PEERS[depot] and under:
        place |= D.BOTTOM[b, depot] << 24
    if D.READS_ORIGIN[depot]:
        place |= D.ORIGIN[b, card] << 32
    return mixed(D.CARD_KEYS[face(card) + turned] + place)


@inline
def talon_phase(b: int) -> int:
    """Returns the waste's size, or 0 if that brings no card in reach that a new pass would not."""
    if D.DRAW_COUNT[D.STOCK] == 1 or not D.TOP[b, D.STOCK]:
        return 0
    return D.SIZE[b, D.WASTE] if D.SIZE[b, D.WASTE] % D.DRAW_COUNT[D.STOCK] else 0


@inline
def key_of(b: int) -> int:
    """Returns the key of a board, which is never 0."""
    key = D.KEY[b, 0]
    for n in range(length(D.SINKS)):
        depot = item(D.SINKS, n)
        top = D.TOP[b, depot]
        shown = D.SINK_LOOK[look(b, top)] * D.SHOWS_TOP[depot] | (D.SIZE[b, depot] << 8)
        if D.READS_ORIGIN[depot] and top:
            shown |= D.ORIGIN[b, top] << 16
        key += mixed(D.PLACE_KEYS[D.SINK_MARK[depot]] + shown)
    if D.HAS_TALON:
        key += (D.SIZE[b, D.WASTE] if D.AIM == SHORTEST else talon_phase(b)) * _ODD
    if D.PLACES_LATE:
        key += D.PLACE_KEYS[face(D.AWAITING[b, 0])]
    for n in range(length(D.KEYED_COUNTERS)):
        key = mixed(key) + D.COUNTERS[b, item(D.KEYED_COUNTERS, n)]
    for n in range(length(D.SEEDING)):
        key = mixed(key) + D.SEEDS[b, item(D.SEEDING, n)]
    if D.KEEPS_CALLS:
        for depot in range(D.DEPOTS):
            key = mixed(key) + D.CALLED[b, depot]
    if D.KEYED_COUNTERS or D.SEEDING or D.KEEPS_CALLS:
        key = mixed(key)
    for n in range(length(D.KEYED_TALLY) if D.AIM else 0):
        key = mixed(mixed(key) + D.TALLY[b, item(D.KEYED_TALLY, n)])
    # A bottom card's share does not say which twin it is, so this says which ones are hidden.
    # It leaves alone the top bits, by which the beam breaks ties.
    for n in range(length(D.KNOWN_BY_BOTTOM) if D.HIDES else 0):
        depot = item(D.KNOWN_BY_BOTTOM, n)
        if D.SIZE[b, depot] > 1 and is_hidden(b, D.BOTTOM[b, depot]):
            key ^= shift_down(D.CARD_KEYS[D.BOTTOM[b, depot]], 16)
    return key if key else 1
