"""Takes out of a winning line the moves that it can do without.

It works on plain moves, with none of the reductions but one: a card of the talon is drawn to as it
is played. An edit stands if every later move is still legal, and they still win.
"""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.board import Moving
from decktop.patience.solver.kernel.codes import DRAW, DROP, PLAYING, WON
from decktop.patience.solver.kernel.fitting import accepts, room_for
from decktop.patience.solver.kernel.lifting import GROUPS, find_groups
from decktop.patience.solver.kernel.line import Effort, spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import card_of, count_of, kind_of, move_of, target_of
from decktop.patience.solver.kernel.playing import play_aside, status
from decktop.patience.solver.kernel.steps import Work, begin_work
from decktop.patience.solver.kernel.talon import draw_to, taps_to
from decktop.patience.solver.kernel.taps import available_action, tap_on
from decktop.wasm.subset import Registers, address, copy

_MOST_EFFORT = 300_000


class Plain(Registers):
    """The line as plain moves. One that has been taken out is 0."""

    given: int
    """The board as it was loaded, before any safe card went home."""
    moves: int
    length: int


class _Editing(Registers):
    board: int
    """As it stands before the move at `place`."""
    place: int
    deadline: int


def play_plain(b: int, move: int) -> bool:
    """Plays a move that is known to be legal, unless it is a tap that has no effect."""
    Effort.overhead += 1
    Moving.touched = 0
    begin_work()
    if card_of(move) and D.IS_TALON[D.WHERE[b, card_of(move)]]:
        draw_to(b, card_of(move))
    return play_aside(b, move) and Work.done <= Work.limit


def play_if_legal(b: int, move: int) -> bool:
    """Plays a drop or a tap. If it returns False, the board is of no more use."""
    card = card_of(move)
    target = target_of(move)
    if kind_of(move) >= DRAW:
        return tap_on(b, target) == move and play_plain(b, move)
    if D.IS_TALON[D.WHERE[b, card]]:
        if count_of(move) > 1 or taps_to(b, card) < 0:
            return False
        draw_to(b, card)
    elif not _can_lift(b, card, count_of(move)):
        return False
    has_room = not D.IS_STAGED or count_of(move) <= room_for(b, target)
    return has_room and accepts(b, card, count_of(move), target) and play_plain(b, move)


def _can_lift(b: int, card: int, count: int) -> bool:
    source = D.WHERE[b, card]
    if D.IS_PLAIN_SOURCE[source]:
        return count == 1 and D.TOP[b, source] == card
    if not D.IS_SOURCE[source] or (D.ACTIONS[source] and available_action(b, source)):
        return False
    for g in range(find_groups(b, source, D.IS_SQUARED[source])):
        if GROUPS[g] == card | (count << 8):
            return True
    return False


def start(board: int) -> None:
    _Editing.board = board
    _Editing.place = 0
    _Editing.deadline = spent() + _MOST_EFFORT
    copy(board, Plain.given, D.BOARD)


def edit(until: int) -> int:
    """Goes along the line. Returns WON at its end, and PLAYING until then."""
    while _Editing.place < Plain.length and spent() < _Editing.deadline:
        if spent() >= until:
            return PLAYING
        move = WORDS[Plain.moves, _Editing.place]
        if move and _improves(move):
            continue
        if move:
            play_plain(_Editing.board, move)
        _Editing.place += 1
    return WON


def _improves(move: int) -> bool:
    """Leaves out the move, or makes one of it and its card's next move, or leaves out both."""
    card = card_of(move)
    later = _Editing.place + 1
    while later < Plain.length and card_of(WORDS[Plain.moves, later]) != card:
        later += 1
    if card and later < Plain.length:
        target = target_of(WORDS[Plain.moves, later])
        is_back = target == D.WHERE[_Editing.board, card]
        if _wins_with(0 if is_back else move_of(DROP, card, count_of(move), target), later):
            return True
    return _wins_with(0, 0)


def _wins_with(move: int, left_out: int) -> bool:
    """Tries the line with this move in the present place, and keeps it if it wins."""
    b = address(D.SCRATCH)
    copy(b, _Editing.board, D.BOARD)
    for place in range(_Editing.place, Plain.length):
        each = move if place == _Editing.place else WORDS[Plain.moves, place] * (place != left_out)
        if not each:
            continue
        if not play_if_legal(b, each):
            return False
        if status(b) != PLAYING:
            if status(b) == WON:
                WORDS[Plain.moves, left_out if left_out else _Editing.place] = 0
                WORDS[Plain.moves, _Editing.place] = move
                Plain.length = place + 1
            return status(b) == WON
    return False
