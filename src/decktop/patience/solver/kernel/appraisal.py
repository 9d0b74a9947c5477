"""Weighs each move of a position by the best that a short beam finds after it."""

from decktop.patience.solver.kernel import beam, top_k, visited
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.beam import VISITED, Beam
from decktop.patience.solver.kernel.codes import AREA_UNIT, CACHE_LINE, LOST, PLAYING, REDEAL, WON
from decktop.patience.solver.kernel.estimate import estimate_afresh
from decktop.patience.solver.kernel.functions import Reading
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import Effort, Line, spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import kind_of
from decktop.patience.solver.kernel.playing import Log, status
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.kernel.steps import Work
from decktop.patience.solver.kernel.top_k import COUNT, LARGEST_ESTIMATE
from decktop.wasm.subset import WORD, Registers, address, align, align_down, words_in

VICTORY = 2 * LARGEST_ESTIMATE
DEFEAT = -VICTORY

ROW = MOVE, LOGGED, WORTH, DISTANCE = range(4)
"""The words for each move. A first row has their number, the effort and the board's worth."""
_ROW_SIZE = WORD * len(ROW)


class _Appraisal(Registers):
    board: int
    next_move: int
    moves_left: int
    rows: int
    row: int
    """The last that was begun."""
    area: int
    size: int
    began: int
    deadline: int
    """The effort at which looking ahead ends, for all the moves."""
    until: int
    """The same for this row's move, or 0 if it has ended."""
    distance: int


def worth_of(b: int) -> int:
    outcome = status(b)
    if outcome != PLAYING:
        return DEFEAT if outcome == LOST else VICTORY
    Effort.overhead += 2 * D.PLANNER_EFFORT
    found = D.evaluate(D.PLANNER, b, D.DEPOTS, 0, 0) if D.PLANNER else _estimate(b)
    return max(-LARGEST_ESTIMATE, min(found, LARGEST_ESTIMATE))


def _estimate(b: int) -> int:
    return estimate_afresh(b, address(D.SPARE_NOTES)) >> 32


def begin_appraisal(b: int, end: int, width: int, stall_limit: int, effort: int) -> int:
    """Lists the moves, which share the effort. Returns the address that the rows will have."""
    Work.done = 0  # what an earlier search left would change how the effort is rounded
    Reading.done = 0
    Effort.overhead = 0
    Beam.width = width
    Beam.stall_limit = stall_limit
    Beam.is_looking_ahead = True
    Line.root = b + D.BOARD
    moves = Line.root + D.BOARD
    count = words_in(list_moves(b, moves) - moves)
    _Appraisal.board = b
    _Appraisal.next_move = moves
    _Appraisal.moves_left = count
    _Appraisal.rows = moves + WORD * (count + 1)
    _Appraisal.row = _Appraisal.rows
    Line.moves = _Appraisal.rows + _ROW_SIZE * (count + 1)
    Line.room = 1 << 12
    _Appraisal.area = align(Line.moves + WORD * Line.room, CACHE_LINE)
    _Appraisal.size = align_down(end - _Appraisal.area, AREA_UNIT)
    _Appraisal.began = spent()
    _Appraisal.deadline = spent() + effort
    _Appraisal.until = 0
    return _Appraisal.rows


def appraise(effort: int) -> int:
    """Fills in more rows. Returns WON once all are done, and PLAYING until then."""
    pause = spent() + effort
    while spent() < pause:
        if spent() < _Appraisal.until:
            _look_ahead(pause)
        elif _Appraisal.moves_left:
            _begin_row()
            _Appraisal.next_move += WORD
            _Appraisal.moves_left -= 1
        else:
            WORDS[_Appraisal.rows, MOVE] = (_Appraisal.row - _Appraisal.rows) // _ROW_SIZE
            WORDS[_Appraisal.rows, LOGGED] = spent() - _Appraisal.began
            WORDS[_Appraisal.rows, WORTH] = worth_of(_Appraisal.board)
            return WON
    return PLAYING


def _begin_row() -> None:
    move = WORDS[_Appraisal.next_move, 0]
    row = _Appraisal.row + _ROW_SIZE
    Log.next = row + WORD * LOGGED
    Log.end = Log.next + WORD
    is_legal = play_into(Line.root, _Appraisal.board, move)
    Log.next = 0
    if not is_legal or key_of(Line.root) == key_of(_Appraisal.board):
        return
    _Appraisal.row = row
    _Appraisal.distance = 0
    WORDS[row, MOVE] = move
    WORDS[row, WORTH] = worth_of(Line.root)
    WORDS[row, DISTANCE] = 0
    goes_on = status(Line.root) == PLAYING and kind_of(move) != REDEAL
    goes_on = goes_on and spent() < _Appraisal.deadline
    if goes_on and beam.start(_Appraisal.area, _Appraisal.size, False):
        visited.add(address(VISITED), key_of(_Appraisal.board))
        _Appraisal.until = spent() + (_Appraisal.deadline - spent()) // _Appraisal.moves_left


def _look_ahead(pause: int) -> None:
    """Takes the beam a round further, unless the effort reaches `pause` first."""
    outcome = beam.finish_round(min(pause, _Appraisal.until))
    if outcome == PLAYING and spent() < _Appraisal.until and not beam.is_round_done():
        return
    _Appraisal.distance += 1
    has_positions = outcome == WON or COUNT[Beam.following, 0] != 0
    if has_positions:
        worth = VICTORY if outcome == WON else worth_of(top_k.best(Beam.following))
        if worth > WORDS[_Appraisal.row, WORTH]:
            WORDS[_Appraisal.row, WORTH] = worth
            WORDS[_Appraisal.row, DISTANCE] = _Appraisal.distance
    if not has_positions or outcome != PLAYING or not beam.next_round():
        _Appraisal.until = 0
