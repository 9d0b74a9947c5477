"""Carries out an order in each game, and writes its mask, its status and its score."""

from decktop.lab.environments.patience.kernel import environment as E
from decktop.lab.environments.patience.kernel.dealing import deal, prepare
from decktop.lab.environments.patience.kernel.showing import observe
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import Moving, depth_of
from decktop.patience.solver.kernel.codes import ACTION, CALL, DRAW, GAIN, LOST, PLAYING, RECYCLE
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS, item, length
from decktop.patience.solver.kernel.moves import card_of, detail_of, kind_of, target_of
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.shortcuts import Doubt
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.kernel.steps import begin_work, overspends
from decktop.patience.solver.kernel.tally import advance_and_count
from decktop.wasm.subset import WORD, Registers, address, clear, copy, inline

REST, DEAL = -1, -2
"""The orders that are not actions."""
STUCK, REFUSED = LOST + 1, LOST + 2
"""Statuses. The last is a game left as it was, since the engine might cut its work short."""


class _Records(Registers):
    """Kept here, since handing in an argument costs as much as many steps."""

    start: int
    count: int


def begin(start: int, count: int) -> None:
    _Records.start = start
    _Records.count = count
    prepare()


def step() -> int:
    """Goes through the records, and returns how many of them it refused."""
    refused = 0
    for n in range(_Records.count):
        b = _Records.start + n * E.RECORD
        order = E.ORDER[b, 0]
        if order != REST:
            E.ILLEGAL[b, 0] = order != DEAL and not E.MASK[b, order]
            if not E.ILLEGAL[b, 0]:
                refused += not _obey(b, order)
    return refused


def _obey(b: int, order: int) -> bool:
    copy(address(E.BACKUP), b, E.GAME)
    Moving.seed = E.SEED[b, 0]
    Doubt.has_skipped = False
    if order == DEAL:
        begin_work()
        deal(b)
        Doubt.has_skipped = overspends(0)
        Moving.touched = -1
        clear(b + E.MASK_AT, E.ACTION_COUNT)  # the engine may have written it
    else:
        _act(b, order)
    if not Doubt.has_skipped:
        _report(b)
    if Doubt.has_skipped:
        copy(b, address(E.BACKUP), E.GAME)
        E.STATUS[b, 0] = REFUSED
    return not Doubt.has_skipped


@inline
def _action_of(b: int, move: int) -> int:
    if kind_of(move) >= DRAW:
        return E.TAP_ACTION[target_of(move)]
    card = card_of(move)
    depth = 0 if E.LIFTS_WHOLE[D.WHERE[b, card]] else depth_of(b, card)
    call = 1 + detail_of(move) if kind_of(move) == CALL else 0
    route = E.SOURCE_ROW[D.WHERE[b, card]] + E.TARGET_COLUMN[target_of(move)]
    return E.FIRST_ACTION[route] + depth * E.WAYS[target_of(move)] + call


def _act(b: int, action: int) -> None:
    """Plays an action that the mask allows, and clears the mask."""
    move = 0
    for n in range(E.LEGAL_COUNT[b, 0]):
        move |= E.LEGAL_MOVES[b, n] * (E.LEGAL_ACTIONS[b, n] == action)
        E.MASK[b, E.LEGAL_ACTIONS[b, n]] = 0
    if kind_of(move) == RECYCLE:
        for n in range(length(E.DRAWING)):
            E.RECYCLES[b, n] += item(E.DRAWING, n) == target_of(move)
    advance_and_count(b, move)


def _report(b: int) -> None:
    observe(b, Moving.touched)
    E.SCORE[b, 0] = D.SCORE_SIGN * D.TALLY[b, GAIN] if D.SCORE else 0
    E.STATUS[b, 0] = status(b)
    if E.STATUS[b, 0] == PLAYING and not _write_mask(b):
        E.STATUS[b, 0] = LOST if E.LOSES_IF_STUCK else STUCK


def _write_mask(b: int) -> bool:
    """Says whether any action is legal."""
    count = 0
    for place in range(address(D.MOVES), list_moves(b, address(D.MOVES)), WORD):
        move = WORDS[place, 0]
        # Only playing an action or a redeal tells whether it has any effect.
        if kind_of(move) < ACTION or play_into(address(D.SCRATCH), b, move):
            action = _action_of(b, move)
            E.MASK[b, action] = 1
            E.LEGAL_ACTIONS[b, count] = action
            E.LEGAL_MOVES[b, count] = move
            count += 1
    E.LEGAL_COUNT[b, 0] = count
    return count != 0
