"""Learns the beam's weights for one design, by playing its deals.

Each step runs narrow passes on fresh deals. Where one wins, the positions of its line are compared
with the others of their rounds, and the weights move a little towards the least-squares fit that
would have told them apart. The result is the mean of the later steps, unless the style's own
weights then win clearly more of the same deals.

The work is counted in effort and the sums are exactly rounded, so every machine learns the same.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from operator import mul
from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt
from decktop.patience.solver.compiled import Search
from decktop.patience.solver.kernel import codes, training
from decktop.patience.solver.kernel.features import FEATURE_COUNT, Whole
from decktop.patience.solver.searches import compiled_for, searching
from decktop.patience.solver.styles import Learnt, Style, Weights
from decktop.patience.solver.traits import traits_of
from decktop.wasm.subset import WORD

FIRST_SEED = 2**31
"""No table offers these deals by itself, and no benchmark reports on them."""
_STEPS, _STEP_EFFORT = 11, 1_100_000
_DEAL_EFFORT = 4000
"""What it costs to make a deal and hand it in."""
_FIRST_WIDTH, _FEWEST_DEALS = 8, 16
_FIRST_STRIDE, _LAST_STRIDE = 0.4, 0.16
"""How far a step moves the estimates of rivals, as a share of how far apart those were."""
_ENOUGH_LINES = 8
"""A step that has fewer to go by is shorter."""
_RIDGE = 0.4
_LARGEST_WEIGHT = 20_000
_PROOFS, _PROOF_EFFORT = 16, 150_000

Vector = Sequence[float]
Matrix = Sequence[Vector]


class Comparisons(NamedTuple):
    """Sums over pairs of positions, of the differences between their features."""

    lines: int
    """The passes that they come from."""
    lead: Vector
    """Of the best lines over their rivals."""
    rivals: Matrix
    """Of the products of those differences."""
    moves: Matrix
    """The same for the positions before and after each move of the best lines."""


class Trainer:
    """Plays one design's deals, at a width that wins a fair share of them."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._seeds = rules, count(FIRST_SEED)
        self._compiled = compiled_for(dealt(rules, FIRST_SEED))
        self.style = self._compiled.style._replace(width=_FIRST_WIDTH)
        self._wins = self._steps = self._lines = 0
        self._unwon: list[Board] = []

    def _deal(self) -> Board | None:
        """Makes the next deal, unless it would need a program of its own."""
        board = dealt(self._rules, next(self._seeds))
        return board if traits_of(board) == self._compiled.traits else None

    def compare(self, weights: Weights, effort: int = _STEP_EFFORT) -> Sliced[Comparisons]:
        style, outcomes = self.style._replace(weights=weights), Counter[int]()
        self._lines = 0
        with searching(self._compiled) as search:
            sums = search.sandbox.call(training.sums)
            search.sandbox.instance.write(sums, bytes(2 * WORD * training.TABLE))
            while effort > 0:
                effort -= _DEAL_EFFORT
                if board := self._deal():
                    outcomes[(yield from self._play(search, board, style))] += 1
                    effort -= search.effort
            words = search.sandbox.words(sums, 2 * training.TABLE)
        self._adjust(outcomes[codes.WON], outcomes.total() - outcomes[codes.LOST])
        rows = [words[n : n + FEATURE_COUNT] for n in range(0, len(words), FEATURE_COUNT)]
        return Comparisons(
            self._lines, rows[0], rows[1 : FEATURE_COUNT + 1], rows[FEATURE_COUNT + 2 :]
        )

    def _play(self, search: Search, board: Board, style: Style) -> Sliced[int]:
        outcome = yield from search.train(board, style, _STEP_EFFORT)
        # A failure's furthest line can mislead, so it is used only for want of any win.
        if outcome == codes.WON or (outcome == codes.FULL and self._steps and not self._wins):
            search.sandbox.call(training.compare, outcome)
            self._lines += 1
        if outcome != codes.WON:
            self._unwon = [*self._unwon[1 - _PROOFS :], board]
        return outcome

    def _adjust(self, wins: int, deals: int) -> None:
        width, self._wins, self._steps = self.style.width, self._wins + wins, self._steps + 1
        if 4 * wins < deals and deals > _FEWEST_DEALS:
            width *= 2
        elif 4 * wins > 3 * deals and width > 2:
            width = 2 * width // 3
        self.style = self.style._replace(width=width)

    def race(self, one: Weights, other: Weights) -> Sliced[tuple[int, int]]:
        """Counts the wins of each on the same deals."""
        wins, effort = [0, 0], 2 * _STEP_EFFORT
        with searching(self._compiled) as search:
            while effort > 0:
                effort -= _DEAL_EFFORT
                if not (board := self._deal()):
                    continue
                for n, weights in enumerate((one, other)):
                    style = self.style._replace(weights=weights)
                    wins[n] += (yield from search.train(board, style, _STEP_EFFORT)) == codes.WON
                    effort -= search.effort
        return wins[0], wins[1]

    def beam_share(self) -> Sliced[int]:
        """Gives the depth-first search more turns, the more of the unwon deals it can decide."""
        decided = 0
        with searching(self._compiled) as search:
            for board in self._unwon:
                search.begin(board, self.style._replace(beam_share=0))
                outcome = yield from search.carry_on(_PROOF_EFFORT)
                decided += outcome == codes.LOST
        most = 14 if not decided else 10 if decided <= 2 else 8 if decided <= 6 else 6
        return min(most, self.style.beam_share + 2)  # some proofs take longer than these did


def learn(rules: Rules) -> Sliced[Learnt]:
    trainer = Trainer(rules)
    first = trainer.style.weights
    steps: list[Vector] = [first]
    for step in range(_STEPS):
        found = yield from trainer.compare(rounded(steps[-1]))
        stride = _FIRST_STRIDE + (_LAST_STRIDE - _FIRST_STRIDE) * step / _STEPS
        steps.append(improved(steps[-1], found, stride, first))
        yield
    last = mean(steps[len(steps) // 2 :])
    before, after = yield from trainer.race(first, last)
    is_worse = before - after > math.sqrt(before + after) / 2
    return Learnt(first if is_worse else last, (yield from trainer.beam_share()))


def improved(weights: Vector, found: Comparisons, stride: float, scale: Vector) -> Vector:
    """Takes one step. The new weights tell moves apart by as much as those of `scale` do."""
    spread = squared(found.rivals, weights)
    if spread <= 0:
        return weights
    # What the weights foretell already is taken out, since only their direction matters.
    foretold = _dot(weights, found.lead) / spread
    rest = [
        lead - foretold * _dot(row, weights)
        for lead, row in zip(found.lead, found.rivals, strict=True)
    ]
    # The moves' products hold back features that vary little in the beam, as it selects on them.
    products = [
        list(map(math.fsum, zip(*rows, strict=True)))
        for rows in zip(found.rivals, found.moves, strict=True)
    ]
    change = _solved(products, rest)
    if (size := squared(found.rivals, change)) <= 0:
        return weights
    length = stride * min(1, found.lines / _ENOUGH_LINES) * math.sqrt(spread / size)
    moved = [weight + length * each for weight, each in zip(weights, change, strict=True)]
    moved[Whole.CROWDING] = weights[Whole.CROWDING]  # narrow passes underrate it
    wanted, had = squared(found.moves, scale), squared(found.moves, moved)
    return [each * math.sqrt(wanted / had) for each in moved] if min(wanted, had) > 0 else moved


def mean(steps: Sequence[Vector]) -> Weights:
    return rounded(math.fsum(each) / len(steps) for each in zip(*steps, strict=True))


def rounded(weights: Iterable[float]) -> Weights:
    return tuple(max(-_LARGEST_WEIGHT, min(round(each), _LARGEST_WEIGHT)) for each in weights)


def _dot(one: Vector, other: Vector) -> float:
    return math.fsum(map(mul, one, other))


def squared(matrix: Matrix, vector: Vector) -> float:
    return _dot(vector, [_dot(row, vector) for row in matrix])


def _solved(matrix: Matrix, wanted: Vector) -> Vector:
    """Solves a ridge regression's equations by elimination. Features that never vary get 0."""
    used = [n for n, row in enumerate(matrix) if row[n]]
    floor = math.fsum(matrix[n][n] for n in used) / (10_000 * len(matrix))
    rows = [[*(matrix[n][m] for m in used), wanted[n]] for n in used]
    for n, row in enumerate(rows):
        row[n] += _RIDGE * row[n] + floor
    for n, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot and (times := row[n] / pivot[n]):
                row[n:] = [a - times * b for a, b in zip(row[n:], pivot[n:], strict=True)]
    found = {feature: rows[n][-1] / rows[n][n] for n, feature in enumerate(used)}
    return [found.get(feature, 0) for feature in range(len(matrix))]
