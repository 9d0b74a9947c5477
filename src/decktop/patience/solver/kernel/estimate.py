"""How promising a position looks. This steers the beam, and never bears on a verdict."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import accept_mask
from decktop.patience.solver.kernel.board import face, is_hidden
from decktop.patience.solver.kernel.codes import LOOKS
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.wasm.subset import Array, inline, lowest_bit

FEATURES = (
    PROGRESS, HIDDEN, BLOCKED, CROSSED, BURIED, BREAKS, MIXED, HEIGHT, CELLS, COLUMNS, STOCKED,
    SETTLED, LINKS, LIVE, BLOCKERS, STUCK,
) = range(16)  # fmt: skip

WEIGHTS = Array(8, len(FEATURES))
STAGE = Array(1, LOOKS)
"""By face: how late it goes to a goal."""
LATER = Array(8, LOOKS)
"""By face: the faces that must go to a goal after it."""


def estimate(b: int) -> int:
    total = 0
    if D.PROGRESS and WEIGHTS[PROGRESS]:
        total = WEIGHTS[PROGRESS] * D.evaluate(D.PROGRESS, b, D.DEPOTS, 0, 0)
    ready = 0
    for n in range(length(D.GOALS)):
        ready |= accept_mask(b, item(D.GOALS, n))
    for n in range(length(D.PILES)):
        depot = item(D.PILES, n)
        if D.TOP[b, depot]:
            total -= _pile_trouble(b, depot, ready)
        elif D.ROOM[depot]:
            total += WEIGHTS[D.ROOM[depot]]
    for n in range(length(D.STOCKS)):
        total -= WEIGHTS[STOCKED] * D.SIZE[b, item(D.STOCKS, n)]
    return total + _links(b)


@inline
def _pile_trouble(b: int, depot: int, ready: int) -> int:
    card = D.TOP[b, depot]
    upper = face(card)
    above = 1 << upper
    latest = STAGE[upper]
    hidden = 0
    blocked = 0
    crossed = 0
    buried = 0
    breaks = 0
    mixed = 0
    depth = 1
    card = D.BELOW[b, card]
    while card:
        lower = face(card)
        hidden += is_hidden(b, card)
        blocked += STAGE[lower] < latest
        latest = max(latest, STAGE[lower])
        crossed += above & LATER[lower] != 0
        buried += depth * ((ready >> lower) & 1)
        is_built = has(D.BUILDERS[lower], upper) & (not is_hidden(b, card))
        breaks += not is_built
        mixed += is_built & ((lower ^ upper) & 3 != 0)
        above |= 1 << lower
        upper = lower
        depth += 1
        card = D.BELOW[b, card]
    trouble = WEIGHTS[HIDDEN] * hidden + WEIGHTS[BLOCKED] * blocked + WEIGHTS[CROSSED] * crossed
    trouble += WEIGHTS[BURIED] * buried + WEIGHTS[BREAKS] * breaks + WEIGHTS[MIXED] * mixed
    return trouble + WEIGHTS[HEIGHT] * depth * depth


@inline
def _links(b: int) -> int:
    """Scores the places that take a card by what lies on a neighbour."""
    settled = 0
    links = 0
    blockers = 0
    is_settled = 0
    for n in range(length(D.LINKED)):
        depot = item(D.LINKED, n)
        faces = accept_mask(b, depot)
        is_link = (faces >> face(D.TOP[b, depot])) & 1
        is_settled = is_link & (is_settled | (D.ACCEPT_MASKS[depot * LOOKS] != 0))
        settled += is_settled
        links += is_link
        blockers += faces == 0
    total = WEIGHTS[SETTLED] * settled + WEIGHTS[LINKS] * links - WEIGHTS[BLOCKERS] * blockers
    for w in range(D.WORDS if D.LINKED else 0):
        gaps = D.LINKED_BITS[w] & ~D.OCCUPIED[b, w]
        while gaps:
            total += _gap_worth(b, 64 * w + lowest_bit(gaps))
            gaps &= gaps - 1
    return total


@inline
def _gap_worth(b: int, gap: int) -> int:
    faces = accept_mask(b, gap)
    if not faces:
        return -WEIGHTS[STUCK] * (D.TOP[b, D.CONTEXT[gap]] != 0)
    return WEIGHTS[LIVE]
