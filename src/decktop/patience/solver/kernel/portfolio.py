"""Gives the two searches turns, and hands the caller the moves of a win.

The turns go by effort and not by time, so the outcome does not depend on the machine.
"""

from decktop.patience.solver.kernel import beam, depth_first, shortening
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import AREA_UNIT, CACHE_LINE, FULL, LOST, PLAYING, WON
from decktop.patience.solver.kernel.line import Effort, Line, spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.playing import Log, status
from decktop.patience.solver.kernel.shortcuts import Doubt, send_safe_cards
from decktop.patience.solver.kernel.steps import Work
from decktop.wasm.subset import WORD, Registers, address, align, align_down, copy, words_in

_TURN = 2**11
_WATCHABLE = 250
_EFFORT_A_MOVE = 1000
"""To save the engine one move of a long line is worth this much more of the beam."""

_SEARCHING, _BETTERING, _SHORTENING = range(3)


class _Plan(Registers):
    given: int
    """The board as it was loaded, before any safe card went home."""
    phase: int
    beam_share: int
    """In sixteenths."""
    turns: int
    turn_end: int
    has_beam: int
    has_depth_first: int
    beam_area: int
    beam_size: int


def begin(board: int, end: int, width: int, stall_limit: int, beam_share: int) -> None:
    """Starts both searches, in the memory from the loaded board to `end`."""
    Effort.tried = 0
    Effort.states = 0
    Effort.overhead = 0
    Work.done = 0
    Doubt.has_skipped = False
    _Plan.given = board
    Line.root = board + D.BOARD
    copy(Line.root, board, D.BOARD)
    if D.SENDS_SAFELY:
        send_safe_cards(Line.root)
    Line.moves = Line.root + D.BOARD
    Line.length = 0
    Line.room = (end - board) >> 10
    _Plan.beam_area = align(Line.moves + WORD * Line.room, CACHE_LINE)
    _Plan.beam_size = align_down(((end - _Plan.beam_area) * 3) >> 3, AREA_UNIT)
    area = _Plan.beam_area + _Plan.beam_size
    Beam.width = width
    Beam.stops_at_redeals = False
    Beam.stall_limit = stall_limit
    _Plan.has_beam = beam.start(_Plan.beam_area, _Plan.beam_size)
    _Plan.has_depth_first = True
    depth_first.start(area, align_down(end - area, AREA_UNIT))
    _Plan.beam_share = beam_share
    _Plan.phase = _SEARCHING
    _Plan.turns = 0
    _Plan.turn_end = 0


def carry_on(effort: int) -> int:
    """Searches on. Returns PLAYING if the effort was not enough."""
    if status(Line.root) != PLAYING:
        return status(Line.root)
    until = spent() + effort
    outcome = PLAYING
    while outcome == PLAYING and spent() < until:
        if _Plan.phase == _SEARCHING:
            outcome = _search(until)
        elif _Plan.phase == _BETTERING:
            outcome = _better(until)
        else:
            outcome = shortening.shorten(until)
    return outcome


def _search(until: int) -> int:
    if spent() >= _Plan.turn_end:
        _Plan.turns += 1
        _Plan.turn_end = spent() + _TURN
    is_beams_turn = (((_Plan.turns - 1) * _Plan.beam_share) & 15) < _Plan.beam_share
    if _Plan.has_beam and (is_beams_turn or not _Plan.has_depth_first):
        outcome = _beam(until)
        _Plan.has_beam = outcome == PLAYING
    else:
        outcome = depth_first.search(min(until, _Plan.turn_end))
        _Plan.has_depth_first = outcome == PLAYING
    if outcome == WON:
        _Plan.phase = _BETTERING
        _Plan.turn_end = spent() + _EFFORT_A_MOVE * min(Line.length - _WATCHABLE, 2000)
    elif outcome == LOST or not (_Plan.has_beam or _Plan.has_depth_first):
        return outcome
    return PLAYING


def _beam(until: int) -> int:
    return beam.search(min(until, _Plan.turn_end), _Plan.beam_area, _Plan.beam_size)


def _better(until: int) -> int:
    if _Plan.has_beam and spent() < _Plan.turn_end:
        _Plan.has_beam = _beam(until) == PLAYING
        return PLAYING
    _Plan.phase = _SHORTENING
    return PLAYING if shortening.start(_Plan.beam_area, _Plan.beam_size) else FULL


def has_won() -> bool:
    """Whether a win is found. Then only polishing is left, and that soon ends."""
    return _Plan.phase != _SEARCHING


def states() -> int:
    return Effort.states


def tried() -> int:
    return Effort.tried


def spell_out() -> int:
    """Gives the address of the line as the player's own moves, their number first."""
    b = address(D.SCRATCH)
    log = _Plan.beam_area
    Log.next = log + WORD
    Log.end = log + _Plan.beam_size
    copy(b, _Plan.given, D.BOARD)
    if D.SENDS_SAFELY:
        send_safe_cards(b)
    for n in range(Line.length):
        shortening.play_into(b, b, WORDS[Line.moves, n])
    WORDS[log, 0] = words_in(min(Log.next, Log.end) - log - WORD)
    Log.next = 0
    return log
