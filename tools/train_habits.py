"""Tunes the weights of the player that does not peek, each shape's on several designs at once.

    python tools/train_habits.py [--steps N] [--effort N] [--width N] DESIGN...

It is an evolution strategy. Each deal is played out with a random change to the weights and with
its opposite, and the weights move towards the changes that scored more. It goes on from the weights
that each shape has, and a feature that is not listed there stays out. Afterwards, run
`python -m tools.measure_catalogue --all`.
"""

import argparse
import json
import math
from collections import defaultdict
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from decktop import patience
from decktop.patience.engine.dealing import dealt
from decktop.patience.engine.sight import Sight
from decktop.patience.solver.compiled import CHOOSING, Search
from decktop.patience.solver.habits import HABITS, Habits, habits, shape_of
from decktop.patience.solver.kernel import design as D  # noqa: N812
from decktop.patience.solver.kernel import exits, guessing, planning, playouts, trail
from decktop.patience.solver.kernel.beam import Beam
from decktop.patience.solver.kernel.codes import PLAYING
from decktop.patience.solver.kernel.estimate import estimate_again
from decktop.patience.solver.kernel.exit_features import judge_exit
from decktop.patience.solver.kernel.exits import Exits
from decktop.patience.solver.kernel.features import (
    AMOUNTS,
    BLIND_COUNT,
    BLIND_NAMES,
    WEIGHTS,
    Whole,
)
from decktop.patience.solver.kernel.line import Line, spent
from decktop.patience.solver.kernel.lists import WORDS
from decktop.patience.solver.kernel.planning import Plan
from decktop.patience.solver.kernel.shortening import play_into
from decktop.patience.solver.learning import FIRST_SEED, rounded
from decktop.patience.solver.searches import compiled_for
from decktop.wasm.subset import WORD, address, clear, copy

PAIRS = 600
"""Changes in a step."""
CHANGE = 1
"""How far a change moves estimates, as a share of how far apart they are."""
FIRST_STRIDE, LAST_STRIDE = 3, 1
_ROW = WORD * BLIND_COUNT
_AREA = 2**21
_UNSORTED = 3
_BREAKS, _MIXED = BLIND_NAMES.index("column breaks"), BLIND_NAMES.index("column mixed")

Floats = NDArray[np.float64]


def total_score(game: int, weights: int, count: int, seed: int) -> int:
    """Plays out so many guesses at a game. This and the next two are compiled with the kernel."""
    other = game + guessing.game_size()
    area = other + guessing.game_size()
    copy(address(WEIGHTS), weights, _ROW)
    total = 0
    for n in range(count):
        guessing.Chance.state = (seed + n) << 32
        guessing.guess(game, other)
        total += playouts.play_out(other, area, area + _AREA, spent() + 20_000_000)
        if D.MIXES_SUITS:  # turning cards up is of little use without sorting them
            _tally_board(other, area)
            total -= _UNSORTED * (AMOUNTS[_BREAKS] + AMOUNTS[_MIXED])
    return total


def tally_lines(game: int, rows: int) -> int:
    """Writes the features of the position and of each line's end, and plays the best line."""
    plan = game + guessing.game_size()
    Beam.width = 4
    Beam.stall_limit = 3
    if guessing.settle(game) != PLAYING:
        return 0
    planning.begin(game, plan, plan + _AREA, planning.MOST_LINES, spent() + 100_000)
    planning.carry_on(1 << 62)
    _tally(plan, 0, rows)
    Line.moves = plan + _AREA - guessing.LINE_SIZE
    count = min(Exits.count, planning.MOST_LINES)
    for n in range(count):
        trail.record_line(exits.take(n))
        _tally(plan, Line.length, rows + _ROW * (n + 1))
    if Plan.count:
        guessing.follow(game, plan, planning.line_of(plan, 0))
    return count


def _tally(plan: int, moves: int, row: int) -> None:
    b = plan + _AREA
    copy(b, Line.root, D.BOARD)
    for n in range(moves):
        play_into(b, b, WORDS[Line.moves, n])
    _tally_board(b, b + D.BOARD)
    judge_exit(b, WORDS[Line.moves, moves - 1] if moves else 0, 1)
    copy(row, address(AMOUNTS), _ROW)


def _tally_board(b: int, notes: int) -> None:
    clear(address(AMOUNTS), _ROW)
    clear(notes, D.NOTES)
    estimate_again(b, notes, 1)


TRAINING = CHOOSING._replace(exports=(*CHOOSING.exports, total_score, tally_lines))


class Trainee:
    """One design, with the memory in which it is played."""

    def __init__(self, name: str) -> None:
        self.rules = patience.load(name)._rules
        board = dealt(self.rules, FIRST_SEED)
        self.search = Search(compiled_for(board, TRAINING), 2**24)
        self.shape = shape_of(self.search.compiled.guidance)
        self.cost = 1000.0
        """The effort of a playout."""

    def load(self, seed: int, habit: Habits, weights: Floats) -> None:
        board = dealt(self.rules, FIRST_SEED + seed)
        self.search.load_game(
            board, Sight(board).shown, habit._replace(weights=rounded(weights)), 0
        )

    def products(self, habit: Habits, weights: Floats) -> Floats:
        """Measures how the features vary together, on a scale where the estimates vary by 1."""
        sandbox, differences = self.search.sandbox, list[Floats]()
        for seed in range(200):
            self.load(seed, habit, weights)
            for _ in range(200):
                count = sandbox.call(tally_lines, self.search.board_address, sandbox.heap)
                if not count:
                    break
                words = sandbox.words(sandbox.heap, BLIND_COUNT * (count + 1))
                before, best, *others = np.array(words, float).reshape(-1, BLIND_COUNT)
                differences += [(best - before) / 3, *(best - other for other in others[:4])]
            if len(differences) > 5000:
                break
        rows = np.array(differences)
        apart = abs(rows @ weights) + 1
        rows /= np.maximum(1, apart / np.quantile(apart, 0.8))[:, None]  # a deal changes so much
        found = rows.T @ rows / len(rows)
        found[Whole.MOBILITY, Whole.MOBILITY] = 4
        return np.asarray(found / max(float(weights @ found @ weights), 1))

    def scores(self, seed: int, habit: Habits, pair: list[Floats], effort: int) -> list[float]:
        """Returns the mean score of each set of weights, on the same guesses at one deal."""
        count, found, search = max(1, round(effort / self.cost)), [], self.search
        self.load(seed, habit, pair[0])
        for weights in pair:
            search.sandbox.instance.write(search.sandbox.heap, weights.astype(np.int64).tobytes())
            given = search.board_address, search.sandbox.heap, count, seed
            found.append(search.sandbox.call(total_score, *given) / count / playouts.WIN)
        self.cost += (search.effort / count / len(pair) - self.cost) / 20
        return found


def directions(varying: Floats, weights: Floats) -> Floats:
    """Finds changes to the weights, as columns, that move estimates alike and independently."""
    used = np.flatnonzero(np.diag(varying) * weights)
    ridge = np.diag(0.1 * np.diag(varying)[used] + 0.01 * np.median(np.diag(varying)[used]))
    found = np.zeros((BLIND_COUNT, len(used)))
    found[used] = np.linalg.inv(np.linalg.cholesky(varying[np.ix_(used, used)] + ridge)).T
    return found * CHANGE / math.sqrt(len(used))


def normal_scores(scores: Floats) -> Floats:
    """Goes by rank, so that near misses count even where wins are rare."""
    ordered = np.sort(scores, axis=None)
    ranks = np.searchsorted(ordered, scores) + np.searchsorted(ordered, scores, "right")
    return np.asarray(np.vectorize(NormalDist().inv_cdf)(ranks / (2 * scores.size)))


def train(trainees: list[Trainee], habit: Habits, count: int, effort: int) -> Floats:
    chance, steps = np.random.default_rng(abs(sum(habit.weights))), [np.array(habit.weights, float)]
    for step in range(count):
        if step % 10 == 0:
            varying = np.mean([each.products(habit, steps[-1]) for each in trainees], axis=0)
            ways = directions(varying, steps[0])
        slope, means = np.zeros(ways.shape[1]), []
        for trainee in trainees:
            noise = chance.standard_normal((PAIRS // len(trainees), ways.shape[1]))
            pairs = ([steps[-1] + change, steps[-1] - change] for change in noise @ ways.T)
            scores = np.array(
                [trainee.scores(int(chance.integers(10**9)), habit, p, effort) for p in pairs]
            )
            gains = np.subtract(*normal_scores(scores).T)
            slope += gains @ noise / PAIRS / max(gains.std(), 1e-3)
            means.append(scores.mean())
        stride = FIRST_STRIDE + (LAST_STRIDE - FIRST_STRIDE) * step / count
        moved = steps[-1] + stride * ways @ slope
        moved *= math.sqrt(steps[-1] @ varying @ steps[-1] / (moved @ varying @ moved))
        steps.append(moved)
        if step % 5 == 0:
            print(*(f"{each:.3f}" for each in means), end=" | ", flush=True)
    return np.asarray(np.mean(steps[3 * len(steps) // 4 :], axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("designs", nargs="+")
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--effort", type=int, default=20_000, help="for each side of a change")
    parser.add_argument("--width", type=int, help="the beam's, if not that of a playout")
    options = parser.parse_args()
    shapes = defaultdict(list)
    for trainee in map(Trainee, options.designs):
        shapes[trainee.shape].append(trainee)
    for shape, trainees in shapes.items():
        print(f"\n{shape}: ", end="")
        habit = habits()[shape]
        habit = habit._replace(playout_width=options.width or habit.playout_width)
        weights = rounded(train(trainees, habit, options.steps, options.effort))
        weights = tuple(new or (old != 0) for new, old in zip(weights, habit.weights, strict=True))
        entries = json.loads(HABITS.read_bytes())
        entries[shape]["weights"] = {
            n: int(w) for n, w in zip(BLIND_NAMES, weights, strict=True) if w
        }
        HABITS.write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
