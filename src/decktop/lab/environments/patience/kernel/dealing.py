"""Shuffles the packs and makes the opening deal, as `engine.dealing` does."""

from decktop.lab.environments.patience.kernel import environment as E
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.accept_masks import tabulate
from decktop.patience.solver.kernel.board import FIRST_STATE_ENTRY, SHUFFLES, push
from decktop.patience.solver.kernel.cards import FACES, look
from decktop.patience.solver.kernel.codes import GAIN
from decktop.patience.solver.kernel.lists import item, length
from decktop.patience.solver.kernel.reflexes import read_seed_expressions
from decktop.patience.solver.kernel.steps import run, shuffle, value
from decktop.wasm.subset import address, copy


def prepare() -> None:
    """Readies a new memory."""
    tabulate()
    b = address(E.UNDEALT)
    for n in range(E.CARD_COUNT):
        card = E.PACK_CARD[n]
        FACES[card] = E.PACK_FACE[n]
        D.HIDDEN[b, card] = True
        if D.KEEPS_ORIGINS:
            D.ORIGIN[b, card] = D.DEPOTS
        push(b, E.PACK_DEPOT[n], card)
    for n in range(E.STATE_COUNT):
        D.COUNTERS[b, FIRST_STATE_ENTRY + n] = E.STATE_START[n]
    D.COUNTERS[b, SHUFFLES] = -D.POOLS  # the pools take the streams before those of play


def deal(b: int) -> None:
    copy(b, address(E.UNDEALT), D.BOARD)
    for n in range(length(E.DRAWING)):
        E.RECYCLES[b, n] = 0
    for n in range(D.POOLS):
        shuffle(b, item(E.POOL_DEPOTS, n))
    run(b, D.DEAL_STEPS, D.DEPOTS, False)
    base = _opening_base(b)
    for n in range(length(E.SEEDED_BY_DEAL)):
        D.SEEDS[b, item(E.SEEDED_BY_DEAL, n)] = base
    read_seed_expressions(b)
    if D.SCORE:
        D.TALLY[b, GAIN] = D.SCORE_SIGN * value(D.SCORE, b, D.DEPOTS)


def _opening_base(b: int) -> int:
    for n in range(length(E.SEEDED_BY_DEAL)):
        card = D.TOP[b, item(E.SEEDED_BY_DEAL, n)]
        while card and D.BELOW[b, card]:
            card = D.BELOW[b, card]
        if D.PIPS[look(b, card)]:
            return D.PIPS[look(b, card)]
    return 0
