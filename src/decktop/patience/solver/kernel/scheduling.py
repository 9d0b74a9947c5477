"""Puts a winning line's moves in an order that takes fewer turns of the stock.

Moves that touch the same depot keep their order. Of the moves that are free to come next, it always
takes the one that needs the fewest taps.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import Moving
from decktop.patience.solver.kernel.codes import PLAYING, WON
from decktop.patience.solver.kernel.editing import Plain, play_if_legal, play_plain
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import card_of
from decktop.patience.solver.kernel.playing import status
from decktop.patience.solver.kernel.talon import taps_to
from decktop.wasm.subset import WORD, address, copy, inline

_LONGEST = 1000
_TRIES = 6
_NEVER = 1 << 30


def schedule(area: int) -> None:
    """Reorders the whole line if it can. With several cards a draw, the start may have to stay."""
    touched = area
    order = area + WORD * Plain.length
    for n in range(_TRIES if Plain.length <= _LONGEST else 0):
        before = _note_depots(touched)
        if _reorder(touched, order, Plain.length * n // _TRIES) < before:
            copy(Plain.moves, order, WORD * Plain.length)
            return


@inline
def _taps_for(b: int, move: int) -> int:
    return taps_to(b, card_of(move)) if D.IS_TALON[D.WHERE[b, card_of(move)]] else 0


def _note_depots(touched: int) -> int:
    """Notes the depots that each move touches, but for the talon. Returns the taps of the line."""
    b = address(D.SCRATCH)
    copy(b, Plain.given, D.BOARD)
    taps = 0
    for place in range(Plain.length):
        move = WORDS[Plain.moves, place]
        WORDS[touched, place] = 0
        if move:
            taps += _taps_for(b, move)
            play_plain(b, move)
            WORDS[touched, place] = Moving.touched & ~(1 << (D.STOCK & 63) | 1 << (D.WASTE & 63))
            if not WORDS[touched, place]:
                return 0
    return taps


def _reorder(touched: int, order: int, kept: int) -> int:
    """Writes a new order, which begins as the old one does. Returns its taps, if it wins."""
    b = address(D.SCRATCH)
    copy(b, Plain.given, D.BOARD)
    taps = 0
    first = 0
    for written in range(Plain.length):
        WORDS[order, written] = 0
        while first < Plain.length and not WORDS[touched, first]:
            first += 1
        if first == Plain.length or status(b) != PLAYING:
            continue
        place = first if first < kept else _cheapest(b, touched, first)
        move = WORDS[Plain.moves, place]
        taps += _taps_for(b, move)
        if not play_if_legal(b, move):
            return _NEVER
        WORDS[order, written] = move
        WORDS[touched, place] = 0
    return taps if status(b) == WON else _NEVER


def _cheapest(b: int, touched: int, first: int) -> int:
    best = first
    fewest = _NEVER
    blocked = 0
    for place in range(first, Plain.length):
        if WORDS[touched, place] and not WORDS[touched, place] & blocked:
            taps = _taps_for(b, WORDS[Plain.moves, place])
            if taps >= 0 and taps < fewest:
                best = place
                fewest = taps
            if not taps:
                break
        blocked |= WORDS[touched, place]
    return best
