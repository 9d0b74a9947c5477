"""Runs a pass of the beam, and compares the line that did best with the positions beside it.

`solver.learning` turns the sums into better weights.
"""

from decktop.patience.solver.kernel import beam
from decktop.patience.solver.kernel import design as D
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import AREA_UNIT, FULL, WON
from decktop.patience.solver.kernel.estimate import estimate_again
from decktop.patience.solver.kernel.features import AMOUNTS, FEATURE_COUNT, Whole
from decktop.patience.solver.kernel.keys import mixed
from decktop.patience.solver.kernel.line import Effort, begin_line, spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.trail import CROWD, PREVIOUS, ROUND, Trail, slot_size, tail_of
from decktop.wasm.subset import WORD, Array, Registers, address, align_down, clear, shift_down

TABLE = (FEATURE_COUNT + 1) * FEATURE_COUNT
"""Words: a row with the sum of the differences in each feature, then rows for their products."""
_SUMS = Array(8, 2 * TABLE)
"""A table for the best line against its rivals, and one for that line's own moves."""
_DIFFERING = Array(1, FEATURE_COUNT)
_RIVALS = 6


class _Training(Registers):
    is_started: int


def begin_training(board: int, end: int, width: int, stall_limit: int) -> None:
    area = begin_line(board, end)
    Beam.width = width
    Beam.stall_limit = stall_limit
    _Training.is_started = beam.start(area, align_down(end - area, AREA_UNIT), True)


def train(effort: int) -> int:
    return beam.finish_pass(spent() + effort) if _Training.is_started else FULL


def sums() -> int:
    return address(_SUMS)


def compare(outcome: int) -> None:
    """Adds the pass that has ended to the tables."""
    link = 0
    if _Training.is_started and Trail.next > Trail.start:
        link = Trail.winner if outcome == WON else _furthest()
    while link and WORDS[link, PREVIOUS]:
        for n in range(_RIVALS):
            offset = shift_down(mixed(link - Trail.start + n), 32) % (2 * Beam.width + 1)
            rival = link + slot_size() * (offset - Beam.width)
            is_there = rival != link and rival > Trail.start and rival < Trail.next
            if is_there and WORDS[rival, ROUND] == WORDS[link, ROUND]:
                _add_pair(link, rival, 0)
        _add_pair(link, WORDS[link, PREVIOUS], TABLE)
        link = WORDS[link, PREVIOUS]


def _furthest() -> int:
    """Finds the position that came nearest to a win, and of those the one that looked best."""
    best = 0
    best_worth = -(1 << 62)
    for slot in range(Trail.start, Trail.next, slot_size()):
        progress = D.evaluate(D.PROGRESS, slot, D.DEPOTS, 0, 0) if D.PROGRESS else 0
        worth = (progress << 32) + (estimate_again(slot, slot + D.BOARD, 0) >> 32)
        if worth >= best_worth:
            best = tail_of(slot)
            best_worth = worth
    return best


def _add_pair(link: int, other: int, table: int) -> None:
    clear(address(AMOUNTS), WORD * FEATURE_COUNT)
    estimate_again(link - D.NOTES - D.BOARD, link - D.NOTES, 1)
    estimate_again(other - D.NOTES - D.BOARD, other - D.NOTES, -1)
    AMOUNTS[Whole.CROWDING] = WORDS[link, CROWD] - WORDS[other, CROWD]
    count = 0
    for feature in range(FEATURE_COUNT):
        _DIFFERING[count] = feature
        count += AMOUNTS[feature] != 0
    Effort.overhead += 8
    for n in range(count):
        one = _DIFFERING[n]
        _SUMS[table + one] += AMOUNTS[one]
        row = table + (one + 1) * FEATURE_COUNT
        for m in range(count):
            _SUMS[row + _DIFFERING[m]] += AMOUNTS[one] * AMOUNTS[_DIFFERING[m]]
