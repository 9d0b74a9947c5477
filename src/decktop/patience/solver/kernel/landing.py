"""Carries out a drop or a swap."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import carry, depth_of, pass_top, splice, turn, turn_up
from decktop.patience.solver.kernel.cards import face, is_hidden
from decktop.patience.solver.kernel.codes import KEEP
from decktop.wasm.subset import inline

BOTTOM = 256
"""The depth at which a card lands under the whole pile."""


@inline
def land(b: int, card: int, count: int, target: int) -> None:
    source = D.WHERE[b, card]
    if D.LANDS_UNDER[target]:
        _slide_under(b, card, count, target)
    elif D.TOP[b, source] == card:
        pass_top(b, source, target, D.FACING[target])
    elif count > 1 and D.SPLICES[source] and D.SPLICES[target]:
        splice(b, card, count, target)
    else:
        carry(b, source, depth_of(b, card) if count == 1 else 0, count, target, 0, D.FACING[target])
    if D.FLIPS_TOP[source]:
        turn_up(b, source)
    if D.LANDS_UNDER[target] and D.SIZE[b, target] > count:
        turn_up(b, target)
    if D.HAS_TOTAL[target]:
        _collapse(b, target)


def _slide_under(b: int, card: int, count: int, target: int) -> None:
    skip = depth_of(b, card) + 1 - count
    carry(b, D.WHERE[b, card], skip, count, target, BOTTOM, D.FACING[target])


def _collapse(b: int, target: int) -> None:
    """Turns over the face-up cards that make the total of a `sum` build."""
    card = D.TOP[b, target]
    pips = 0
    while card and not is_hidden(b, card):
        pips += D.PIPS[face(card)]
        card = D.BELOW[b, card]
    card = D.TOP[b, target]
    while pips == D.PAIR_TOTAL[target] and card and not is_hidden(b, card):
        turn(b, card, True)
        card = D.BELOW[b, card]


def swap(b: int, card: int, partner: int) -> None:
    source = D.WHERE[b, card]
    target = D.WHERE[b, partner]
    here = depth_of(b, card)
    there = depth_of(b, partner)
    carry(b, source, here, 1, target, there, KEEP)
    carry(b, target, there + 1, 1, source, here, KEEP)
