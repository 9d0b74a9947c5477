"""Plays one of the player's moves, and judges a position."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import depth_of
from decktop.patience.solver.kernel.codes import CALL, DRAW, LOST, PLAYING, SWAP, WON
from decktop.patience.solver.kernel.landing import land, swap
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import card_of, count_of, detail_of, kind_of, target_of
from decktop.patience.solver.kernel.reflexes import settle
from decktop.patience.solver.kernel.taps import press
from decktop.wasm.subset import WORD, Registers, inline


class Log(Registers):
    next: int
    """Where the next move is written, or 0 while none are."""
    end: int


def _write(b: int, move: int) -> None:
    """Logs a move with its source, and for a buried card its place from the bottom."""
    card = card_of(move)
    if card:
        source = D.WHERE[b, card]
        depth = depth_of(b, card)
        move |= ((D.SIZE[b, source] - depth if depth else 0) << 40) | (source << 48)
    if Log.next < Log.end:
        WORDS[Log.next, 0] = move
    Log.next += WORD


@inline
def play(b: int, move: int) -> bool:
    """Plays a move. Returns False for a tap that turns out not to be legal."""
    if Log.next:
        _write(b, move)
    if (D.TAPPABLE or D.HAS_TALON) and kind_of(move) >= DRAW:
        if not press(b, move):
            return False
    elif D.SWAP[target_of(move)] and kind_of(move) == SWAP:
        swap(b, card_of(move), detail_of(move))
    else:
        land(b, card_of(move), count_of(move), target_of(move))
        if D.KEEPS_CALLS and kind_of(move) == CALL:
            D.CALLED[b, target_of(move)] = detail_of(move) + 1
    settle(b)
    return True


def play_aside(b: int, move: int) -> bool:
    """Plays a move, in the places where a call costs less than a copy of the code."""
    return play(b, move)


@inline
def status(b: int) -> int:
    """Judges a board. A player who is stuck is not lost here, but has no moves."""
    if D.WIN and D.evaluate(D.WIN, b, D.DEPOTS, 0, 0):
        return WON
    return LOST if D.LOSS and D.evaluate(D.LOSS, b, D.DEPOTS, 0, 0) else PLAYING
