"""Weighs each move of a position by the best that a short beam finds after it."""

from decktop.patience.solver.kernel import beam, top_k, visited
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.beam import VISITED, Beam
from decktop.patience.solver.kernel.codes import LOST, PLAYING, REDEAL, WON
from decktop.patience.solver.kernel.estimate import estimate
from decktop.patience.solver.kernel.keys import key_of
from decktop.patience.solver.kernel.line import Effort, Line, spent
from decktop.patience.solver.kernel.listing import list_moves
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.moves import kind_of
from decktop.patience.solver.kernel.playing import Log, status
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.kernel.top_k import COUNT, LARGEST_ESTIMATE
from decktop.wasm.subset import address

VICTORY = 2 * LARGEST_ESTIMATE
DEFEAT = -VICTORY

ROW = MOVE, LOGGED, WORTH, DISTANCE = range(4)
"""The words for each move. A first row has their number, the effort and the board's worth."""


def worth_of(b: int) -> int:
    outcome = status(b)
    if outcome != PLAYING:
        return DEFEAT if outcome == LOST else VICTORY
    Effort.overhead += D.PLANNER_EFFORT
    found = D.evaluate(D.PLANNER, b, D.DEPOTS, 0, 0) if D.PLANNER else estimate(b)
    return max(-LARGEST_ESTIMATE, min(found, LARGEST_ESTIMATE))


def appraise(b: int, end: int, width: int, stall_limit: int, effort: int) -> int:
    """Gives the address of the rows. The moves share the effort."""
    Beam.width = width
    Beam.stall_limit = stall_limit
    Beam.stops_at_redeals = True
    Line.root = b + D.BOARD
    moves = Line.root + D.BOARD
    count = list_moves(b, moves) - moves >> 3
    rows = moves + 8 * count + 8
    Line.moves = rows + 32 * (count + 1)
    Line.room = 1 << 12
    area = Line.moves + 8 * Line.room + 63 & ~63
    began = spent()
    row = rows
    for n in range(count):
        move = WORDS[moves, n]
        Log.next = row + 32 + 8 * LOGGED
        Log.end = Log.next + 8
        is_legal = play_into(Line.root, b, move)
        Log.next = 0
        if is_legal and key_of(Line.root) != key_of(b):
            row += 32
            WORDS[row, MOVE] = move
            WORDS[row, WORTH] = worth_of(Line.root)
            WORDS[row, DISTANCE] = 0
            goes_on = status(Line.root) == PLAYING and kind_of(move) != REDEAL
            if goes_on and spent() < began + effort and beam.start(area, end - area & ~255):
                visited.add(address(VISITED), key_of(b))
                _look_ahead(row, spent() + (began + effort - spent()) // (count - n))
    WORDS[rows, MOVE] = row - rows >> 5
    WORDS[rows, LOGGED] = spent() - began
    WORDS[rows, WORTH] = worth_of(b)
    return rows


def _look_ahead(row: int, until: int) -> None:
    distance = 0
    while spent() < until:
        distance += 1
        outcome = beam.finish_depth(until)
        if outcome != WON and not COUNT[Beam.following, 0]:
            return
        worth = VICTORY if outcome == WON else worth_of(top_k.best(Beam.following))
        if worth > WORDS[row, WORTH]:
            WORDS[row, WORTH] = worth
            WORDS[row, DISTANCE] = distance
        if outcome != PLAYING or not beam.descend():
            return
