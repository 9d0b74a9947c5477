"""Finds the best lines as far as a win, a new card or a shuffle, on one guess at a game.

Where a pass of the beam finds no such line, the next starts from its best position. If that leads
nowhere, the line ends where it came nearest to a win.
"""

from decktop.patience.solver.kernel import beam, exits, trail
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import AREA_UNIT, CACHE_LINE, PLAYING, WON
from decktop.patience.solver.kernel.estimate import standing_of
from decktop.patience.solver.kernel.exits import BEST_POSITION, NOTHING, WORTH, Exits
from decktop.patience.solver.kernel.features import WEIGHTS, Blind
from decktop.patience.solver.kernel.guessing import (
    LINE_SIZE,
    LONGEST_LINE,
    game_size,
    guess,
)
from decktop.patience.solver.kernel.line import Effort, Line, spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.postponing import postpone
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.kernel.trail import PREVIOUS
from decktop.wasm.subset import WORD, Array, Registers, address, align, align_down, copy

MOST_LINES = 8
VICTORY = -NOTHING
WORTHS = Array(8, MOST_LINES)
_ENDS = Array(8, MOST_LINES)
"""The key at the end of each line."""
_WAY = Array(8, LONGEST_LINE)
_MOST_PASSES = 32
_URGENT = 2**17
"""The weight of nearing what a redeal waits for, once nothing else is left to do."""


class Plan(Registers):
    guessed: int
    """The game on which the lines were found. They follow it in memory, the best first."""
    count: int
    is_exhaustive: int
    """A wider beam would find no more."""


class _Planning(Registers):
    wanted: int
    deadline: int
    passes: int
    length: int
    """Of the way to where this pass started."""
    area: int
    size: int


def size() -> int:
    """Returns the bytes of a plan."""
    return game_size() + MOST_LINES * LINE_SIZE


def line_of(plan: int, n: int) -> int:
    return plan + game_size() + n * LINE_SIZE


def begin(game: int, plan: int, end: int, wanted: int, deadline: int) -> bool:
    """Starts at `Beam.width`, in the memory from `plan`. Returns False if that is too little."""
    guess(game, plan)
    Plan.guessed = plan
    Plan.count = 0
    Plan.is_exhaustive = True
    _Planning.length = 0
    Line.root = plan + size()
    copy(Line.root, plan, D.BOARD)
    _Planning.wanted = wanted
    _Planning.deadline = deadline
    _Planning.passes = 0
    _Planning.area = align(Line.root + 2 * D.BOARD, CACHE_LINE)
    _Planning.size = align_down(end - _Planning.area, AREA_UNIT)
    WEIGHTS[Blind.READINESS] = 0
    return _begin_pass()


def _begin_pass() -> bool:
    Line.moves = address(_WAY) + WORD * _Planning.length
    Line.room = LONGEST_LINE - _Planning.length
    Effort.overhead += 12
    _Planning.passes += 1
    Beam.exits_wanted = 1 if _Planning.wanted == 1 else exits.MOST
    return beam.start(_Planning.area, _Planning.size, False)


def carry_on(until: int) -> bool:
    """Says whether the plan is made."""
    while spent() < until:
        outcome = beam.finish_pass(min(until, _Planning.deadline))
        if outcome == PLAYING and spent() < _Planning.deadline:
            return False
        Plan.is_exhaustive &= not Beam.has_dropped
        if outcome == WON:
            _write_line(Line.length)
            WORTHS[0] = VICTORY
            Plan.count = 1
        elif Exits.count:
            _record_exits()
        if Plan.count:
            return True
        if not _go_on():
            _cut_short()
            return True
    return False


def _record_exits() -> None:
    """Keeps the best lines that differ, once each has been cut at its first news."""
    for n in range(Exits.count):
        entry = exits.take(n)
        if Plan.count == _Planning.wanted or trail.record_line(entry) != WON:
            return
        line = _write_line(Line.length)
        _ENDS[Plan.count] = postpone(Plan.guessed, line, Line.root + D.BOARD)
        WORTHS[Plan.count] = WORDS[entry, WORTH]
        earliest = 0
        while _ENDS[earliest] != _ENDS[Plan.count]:
            earliest += 1
        Plan.count += earliest == Plan.count


def _write_line(more: int) -> int:
    """Writes as the next line the way to the last pass's start, and so many more moves."""
    line = line_of(Plan.guessed, Plan.count)
    WORDS[line, 0] = _Planning.length + more
    copy(line + WORD, address(_WAY), WORD * WORDS[line, 0])
    return line


def _go_on() -> bool:
    """Starts another pass, if there is anything new to try."""
    has_moved = BEST_POSITION[PREVIOUS] and trail.record_line(address(BEST_POSITION)) == WON
    if has_moved:
        _Planning.length += Line.length
        for n in range(Line.length):
            play_into(Line.root, Line.root, WORDS[Line.moves, n])
    is_time = not has_moved or 2 * _Planning.passes >= _MOST_PASSES
    if is_time and D.READINESS and not WEIGHTS[Blind.READINESS]:
        WEIGHTS[Blind.READINESS] = _URGENT
    elif not has_moved:
        return False
    return _Planning.passes < _MOST_PASSES and spent() < _Planning.deadline and _begin_pass()


def _cut_short() -> None:
    line = _write_line(0)
    copy(Line.root, Plan.guessed, D.BOARD)
    most = standing_of(Line.root)
    kept = 0
    for n in range(1, WORDS[line, 0] + 1):
        play_into(Line.root, Line.root, WORDS[line, n])
        if standing_of(Line.root) > most:
            most = standing_of(Line.root)
            kept = n
    WORDS[line, 0] = kept
    WORTHS[0] = NOTHING + most
    Plan.count = kept != 0
