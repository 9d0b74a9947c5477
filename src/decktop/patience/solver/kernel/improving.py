"""Looks for a better line than the best so far, with a beam that is wider at each pass.

A pass that drops no position has tried every line that could be better, which is the proof.
"""

from decktop.patience.solver.kernel import beam, top_k
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import AREA_UNIT, FULL, LEAST, PLAYING
from decktop.patience.solver.kernel.least_moves import least_moves
from decktop.patience.solver.kernel.line import Line, begin_line, spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.loading import guide
from decktop.patience.solver.kernel.playing import Log
from decktop.patience.solver.kernel.portfolio import report
from decktop.patience.solver.kernel.shortcuts import Doubt, advance
from decktop.patience.solver.kernel.tally import Best, Limits
from decktop.wasm.subset import WORD, Constants, Registers, address, align_down, copy, words_in

_GAIN, _HAS_WON, _IS_LOST, _CEILING, _MOVE_COST, _LONGEST, _STALL_LIMIT, _SETTINGS = range(8)

_FIRST_WIDTH = 16
_TURNS = 4
_MOVE_WEIGHTS = Constants([1024, 2048, 512, 2048])
_POINT_WEIGHTS = Constants([2048, 32, 512, 128])
"""The passes take these in turn, since no one weight suits every design."""
_LISTS = 8
"""A list of positions may take one part of the memory in so many."""


class _Passes(Registers):
    area: int
    size: int
    count: int
    widest: int
    """Those that could not be wider than the last, for want of memory."""
    is_running: int


def begin_improving(board: int, end: int, settings: int) -> int:
    """Starts on the loaded board, and returns the address at which `improve` leaves its report.

    `settings` is the address of seven settings, the board's tally, and what `loading.guide` takes.
    """
    Best.gain = WORDS[settings, _GAIN]
    Best.has_won = WORDS[settings, _HAS_WON] != 0
    Limits.is_lost = WORDS[settings, _IS_LOST] != 0
    Limits.ceiling = WORDS[settings, _CEILING]
    Limits.move_cost = WORDS[settings, _MOVE_COST]
    Limits.longest = WORDS[settings, _LONGEST]
    Beam.stall_limit = WORDS[settings, _STALL_LIMIT]
    for n in range(D.TALLY_COUNT):
        D.TALLY[board, n] = WORDS[settings, _SETTINGS + n]
    guide(settings + WORD * (_SETTINGS + D.TALLY_COUNT))
    D.TALLY[board, LEAST] = least_moves(board) if Limits.move_cost else 1
    _Passes.area = begin_line(board, end)
    _Passes.size = align_down(end - _Passes.area, AREA_UNIT)
    _Passes.count = 0
    _Passes.widest = 0
    Beam.width = _FIRST_WIDTH
    _Passes.is_running = _start_pass()
    return report(Best.has_won)


def _start_pass() -> bool:
    Doubt.has_skipped = False
    turn = _Passes.count % _TURNS
    Beam.lead_weight = _POINT_WEIGHTS[turn] if D.SCORE else _MOVE_WEIGHTS[turn]
    Beam.stays_awake = turn & 1
    _Passes.count += 1
    return beam.start(_Passes.area, _Passes.size, False)


def improve(effort: int) -> int:
    """Searches on. Returns LOST once no line can be better, and FULL if it can go no further."""
    until = spent() + effort
    outcome = PLAYING if _Passes.is_running else FULL
    while outcome == PLAYING and spent() < until:
        outcome = beam.finish_pass(until)
        if outcome == FULL and Beam.has_dropped and _Passes.widest < _TURNS:
            if _LISTS * top_k.size_for(2 * Beam.width) < _Passes.size:
                Beam.width *= 2
            else:
                _Passes.widest += 1
            outcome = PLAYING if _start_pass() else FULL
    report(Best.has_won)
    return outcome


def log_best() -> int:
    """Ends the search, and logs the line that it found, if any, with the number of moves first."""
    b = address(D.SCRATCH)
    Log.next = _Passes.area + WORD
    Log.end = _Passes.area + _Passes.size
    copy(b, Line.root, D.BOARD)
    for n in range(Line.length):
        advance(b, WORDS[Line.moves, n])
    WORDS[_Passes.area, 0] = words_in(Log.next - _Passes.area - WORD)
    Log.next = 0
    return _Passes.area


def best_gain() -> int:
    return Best.gain
