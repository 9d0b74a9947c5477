"""Makes a winning line fit to watch, and spells it out as the player's own moves."""

from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel import editing, shortening
from decktop.patience.solver.kernel.codes import DRAW, DROP, FETCH, FULL, PLAYING, SPLIT, WON
from decktop.patience.solver.kernel.editing import Plain, play_plain
from decktop.patience.solver.kernel.homing import send_safe_cards
from decktop.patience.solver.kernel.line import Line
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import (
    card_of,
    count_of,
    kind_of,
    move_of,
    target_of,
    unlogged,
)
from decktop.patience.solver.kernel.playing import Log
from decktop.patience.solver.kernel.scheduling import schedule
from decktop.wasm.subset import WORD, Registers, address, align_down, copy, words_in

_WANDERING = 120
"""Moves of the search's own. In a shorter line, looking for short cuts costs more than it saves."""


class _Polish(Registers):
    area: int
    half: int
    """The size of half the area. The plain moves have the second half."""
    is_editing: int


def start(given: int, area: int, size: int) -> int:
    Plain.given = given
    _Polish.area = area
    _Polish.half = align_down(size >> 1, WORD)
    _Polish.is_editing = False
    if Line.length > _WANDERING and shortening.start(area, size):
        return PLAYING
    return _begin_editing()


def polish(until: int) -> int:
    """Returns WON when it is done, and PLAYING until then."""
    if not _Polish.is_editing:
        return _begin_editing() if shortening.shorten(until) == WON else PLAYING
    if D.IS_EDITABLE and editing.edit(until) == PLAYING:
        return PLAYING
    if D.IS_EDITABLE and D.HAS_TALON:
        schedule(_Polish.area)
    return WON


def _begin_editing() -> int:
    """Writes the line as plain moves, by logging it and leaving out the talon's taps."""
    b = address(D.SCRATCH)
    Plain.moves = _Polish.area + _Polish.half
    Log.next = Plain.moves
    Log.end = Plain.moves + _Polish.half - WORD
    copy(b, Plain.given, D.BOARD)
    if D.SENDS_SAFELY:
        send_safe_cards(b)
    for n in range(Line.length):
        shortening.play_into(b, b, WORDS[Line.moves, n])
    end = Log.next
    Log.next = 0
    if end > Log.end:
        return FULL
    Plain.length = 0
    for place in range(Plain.moves, end, WORD):
        move = unlogged(WORDS[place, 0])
        if kind_of(move) == DROP or kind_of(move) == FETCH or kind_of(move) == SPLIT:
            move = move_of(DROP, card_of(move), count_of(move), target_of(move))
        WORDS[Plain.moves, Plain.length] = move
        Plain.length += not (kind_of(move) >= DRAW and D.IS_TALON[target_of(move)])
    _Polish.is_editing = True
    editing.start(_Polish.area)
    return PLAYING


def spell_out() -> int:
    """Returns the address of the polished line as the log has it, the number of its moves first."""
    b = address(D.SCRATCH)
    Log.next = _Polish.area + WORD
    Log.end = Plain.moves
    copy(b, Plain.given, D.BOARD)
    for n in range(Plain.length):
        if WORDS[Plain.moves, n]:
            play_plain(b, WORDS[Plain.moves, n])
    WORDS[_Polish.area, 0] = words_in(min(Log.next, Log.end) - _Polish.area - WORD)
    Log.next = 0
    return _Polish.area
