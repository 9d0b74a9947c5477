"""Writes what the player sees of a board, as `observing` does."""

from decktop.lab.environments.patience.kernel import environment as E
from decktop.lab.environments.patience.observing import FACE_DOWN, JOKER, MOST
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import REDEALS
from decktop.patience.solver.kernel.cards import look
from decktop.patience.solver.kernel.lists import has, item, length
from decktop.wasm.subset import Constants, inline

_RANK = Constants(
    {codes.BACK: FACE_DOWN, codes.JOKER: JOKER}.get(shown, shown // 4)
    for shown in range(codes.LOOKS)
)


def observe(b: int, touched: int) -> None:
    """Brings the observation up to date. `touched` is as `Moving` has it."""
    for row in range(length(E.SHOWN)):
        depot = item(E.SHOWN, row)
        seed = D.SEEDS[b, depot] if D.HAS_OWN_SEED[depot] else 0
        E.BASES[b, row] = seed if seed else E.BASE[depot]
        if has(touched, depot & 63):
            _show_pile(b, depot, row)
    _count(b, 0, D.COUNTERS[b, REDEALS])
    for n in range(length(E.DRAWING)):
        _count(b, 1 + n, E.RECYCLES[b, n])
    for n in range(E.READOUT_COUNT):
        value = D.evaluate(E.READOUT_VALUE[n], b, E.READOUT_DEPOT[n], 0, 0)
        _count(b, 1 + length(E.DRAWING) + n, value)


def _show_pile(b: int, depot: int, row: int) -> None:
    E.CALLS[b, row] = D.CALLED[b, depot] if D.KEEPS_CALLS else 0
    card = D.TOP[b, depot]
    place = row * E.WIDTH
    while card:
        shown = look(b, card)
        E.RANKS[b, place] = _RANK[shown]
        E.SUITS[b, place] = D.SUIT[shown]
        card = D.BELOW[b, card]
        place += 1
    while place < (row + 1) * E.WIDTH and E.RANKS[b, place]:
        E.RANKS[b, place] = 0
        E.SUITS[b, place] = 0
        place += 1


@inline
def _count(b: int, n: int, value: int) -> None:
    E.COUNTERS[b, n] = max(-MOST, min(value, MOST))
