"""Judges the places that take a card by what lies on a neighbour, as in Gaps."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.cards import face, first_card
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.kernel.features import Whole, term
from decktop.patience.solver.kernel.keys import mixed
from decktop.wasm.subset import count_bits, inline, lowest_bit

_LOOK_AHEAD = 6


@inline
def judge_links(b: int, notes: int, touched: int, tally: int) -> int:
    """Returns their worth in the high half of a word, and a hash of what is settled in the low."""
    changed = touched
    while touched:
        changed |= D.NEIGHBOURS[lowest_bit(touched)]
        touched &= touched - 1
    worth = 0
    outline = 0
    for w in range(D.WORDS):
        _note_links(b, notes, w, changed & D.LINKED_BITS[w])
        links = D.LINKS[notes, w]
        past = links + D.ROW_STARTS[notes, w]  # the carry runs along each chain
        settled = links & ~past
        gaps = D.LINKED_BITS[w] & ~D.OCCUPIED[b, w]
        worth += term(tally, Whole.LINKS, count_bits(links))
        worth += term(tally, Whole.SETTLED, count_bits(settled))
        worth += term(tally, Whole.OPEN_ENDS, count_bits(past & gaps))
        worth += term(tally, Whole.BLOCKERS, count_bits(D.BLOCKERS[notes, w]))
        outline += mixed(settled + w) >> 44
        worth += term(tally, Whole.ASLEEP, count_bits(gaps & D.ASLEEP[notes, 0]))
        worth += term(tally, Whole.WALLED, count_bits(D.BLOCKERS[notes, w] & (links << 1)))
        worth += term(tally, Whole.ROWS, count_bits(links & D.ROW_STARTS[notes, w]))
        idle = gaps & (D.ASLEEP[notes, 0] | D.BLOCKERS[notes, w])
        gaps &= ~D.ASLEEP[notes, 0]
        while gaps:
            worth += _gap_worth(b, 64 * w + lowest_bit(gaps), idle, past & ~links, tally)
            gaps &= gaps - 1
    return (worth << 32) + (outline & 0xFFFFF)


@inline
def still_asleep(b: int, asleep: int, touched: int) -> int:
    """Returns those of some gaps for which a move that touched these depots has changed nothing."""
    kept = 0
    for w in range(D.WORDS):
        gaps = asleep & D.LINKED_BITS[w] & ~D.OCCUPIED[b, w] & ~touched
        while gaps:
            gap = 64 * w + lowest_bit(gaps)
            gaps &= gaps - 1
            source = D.WHERE[b, first_card(lowest_bit(accept_mask(b, gap)) & 63)] & 63
            bearing = D.NEIGHBOURS[source] | (1 << source) | (1 << (D.CONTEXT[gap] & 63))
            kept |= (not bearing & touched) << (gap & 63)
    return kept


@inline
def _note_links(b: int, notes: int, w: int, changed: int) -> None:
    links = D.LINKS[notes, w] & ~changed
    blockers = D.BLOCKERS[notes, w] & ~changed
    while changed:
        bit = lowest_bit(changed)
        changed &= changed - 1
        faces = accept_mask(b, 64 * w + bit)
        links |= ((faces >> face(D.TOP[b, 64 * w + bit])) & 1) << bit
        blockers |= (faces == 0) << bit
        D.ROW_STARTS[notes, w] |= (D.ACCEPT_MASKS[(64 * w + bit) * LOOKS] != 0) << bit
    D.LINKS[notes, w] = links
    D.BLOCKERS[notes, w] = blockers


@inline
def _gap_worth(b: int, gap: int, idle: int, ends: int, tally: int) -> int:
    """Follows a gap as it would move if it were filled again and again."""
    worth = 0
    for n in range(_LOOK_AHEAD):
        faces = accept_mask(b, gap)
        if not faces:
            return worth if n else term(tally, Whole.STUCK, D.TOP[b, D.CONTEXT[gap]] != 0)
        worth += term(tally, Whole.LIVE + min(n, 3), 1)
        gap = D.WHERE[b, first_card(lowest_bit(faces))]
        worth += term(tally, Whole.WAKES, D.NEIGHBOURS[gap & 63] & idle != 0)
        worth += term(tally, Whole.REACHES_END, (ends >> (gap & 63)) & 1)
    return worth
