"""The fewest moves that a win can still take. `solver.least_moves` says why none takes fewer."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.patience.solver.kernel.pile_features import LATER


def least_moves(b: int) -> int:
    """Counts them for a position that is not yet won."""
    least = 0
    for n in range(length(D.LEFT_SINGLY)):
        least += D.SIZE[b, item(D.LEFT_SINGLY, n)]
    for n in range(length(D.LEFT_BY_DRAWS)):
        stock = item(D.LEFT_BY_DRAWS, n)
        least += (D.SIZE[b, stock] + D.DRAW_COUNT[stock] - 1) // D.DRAW_COUNT[stock]
    for n in range(length(D.LEFT_FROM_THE_TOP)):
        least += _detours(b, item(D.LEFT_FROM_THE_TOP, n))
    return max(least, 1)


def _detours(b: int, depot: int) -> int:
    """Counts the runs of a pile with a card that lies above one that must go home before it."""
    Reading.done += D.SIZE[b, depot]
    above = 0
    blockers = 0
    card = D.TOP[b, depot]
    while card:
        blockers |= above & LATER[card]
        above |= 1 << card
        card = D.BELOW[b, card]
    detours = 0
    run = 0
    card = D.TOP[b, depot]
    while blockers:
        run |= 1 << card
        if not has(D.CARRIED[D.BELOW[b, card]], card):
            detours += run & blockers != 0
            blockers &= ~run
        card = D.BELOW[b, card]
    return detours
