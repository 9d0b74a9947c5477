"""Tunes the weights of the solver's styles, each on several designs of its shape at once.

    python tools/train_styles.py [--steps N] [--effort N] DESIGN...

It is an evolution strategy. Each deal is searched with a random change to the weights and with its
opposite, and the weights move towards the changes that won for less effort. It goes on from the
weights that each style has. Run `python -m tools.learn_catalogue --all` afterwards.
"""

import argparse
import json
import math
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt
from decktop.patience.solver.kernel import codes, portfolio
from decktop.patience.solver.kernel.features import NAMES, Whole
from decktop.patience.solver.learning import FIRST_SEED, Trainer, mean, rounded
from decktop.patience.solver.searches import compiled_for, searching
from decktop.patience.solver.styles import STYLES, Weights, weights_of

PAIRS = 240
"""Deals in a step."""
CHANGE = 0.5
"""How far a change moves estimates, as a share of how far apart they are."""
STRIDE = 3
FIXED_EFFORT = 8000
"""What a deal costs besides its search."""

Floats = NDArray[np.float64]


@cache
def rules_of(name: str) -> Rules:
    return patience.load(name)._rules


def products(weights: Weights, name: str) -> Floats:
    """Measures how a design's features vary together, on a scale where its estimates vary by 1."""
    trainer, vector = Trainer(rules_of(name)), np.array(weights)
    steps = [complete(trainer.compare(weights)) for _ in range(3)]
    found = sum(np.array(step.rivals, float) + np.array(step.moves, float) for step in steps)
    return np.asarray(found / max(vector @ found @ vector, 1))


def directions(varying: Floats) -> Floats:
    """Finds changes to the weights, as columns, that move estimates alike and independently."""
    used = np.flatnonzero(np.diag(varying))
    ridge = np.diag(0.1 * np.diag(varying)[used] + 1e-4 * np.median(np.diag(varying)[used]))
    found = np.zeros((len(NAMES), len(used)))
    found[used] = np.linalg.inv(np.linalg.cholesky(varying[np.ix_(used, used)] + ridge)).T
    return found * CHANGE / math.sqrt(len(used))


def cost(board: Board, weights: Floats, most: int) -> float:
    """Returns the logarithm of the effort that the beam needs to win."""
    weights[Whole.CROWDING] = min(weights[Whole.CROWDING], 0)
    with searching(compiled_for(board)) as search:
        style = search.compiled.style._replace(weights=rounded(weights), beam_share=16)
        search.begin(board, style)
        outcome = codes.PLAYING
        while outcome == codes.PLAYING and not search.progress.has_won:
            if search.progress.effort > most:
                return math.log(3 * most)
            outcome = search.sandbox.call(portfolio.carry_on, FIXED_EFFORT // 2)
        return math.log(search.progress.effort + FIXED_EFFORT) if search.progress.has_won else 0


def trials(weights: Floats, most: int, job: tuple[str, int, Floats]) -> list[tuple[float, float]]:
    name, seed, changes = job
    boards = (dealt(rules_of(name), FIRST_SEED + seed + n) for n in range(len(changes)))
    return [
        (cost(board, weights + change, most), cost(board, weights - change, most))
        for board, change in zip(boards, changes, strict=True)
    ]


def train(
    pool: ProcessPoolExecutor, names: list[str], first: Weights, count: int, most: int
) -> Weights:
    chance, steps = np.random.default_rng(1), [np.array(first, float)]
    varying = np.mean([*pool.map(partial(products, first), names)], axis=0)
    ways = directions(varying)
    for _ in range(count):
        noise = chance.standard_normal((len(names), PAIRS // len(names), ways.shape[1]))
        seeds = chance.integers(10**9, size=len(names)).tolist()
        jobs = zip(names, seeds, noise @ ways.T, strict=True)
        costs = np.concatenate([*pool.map(partial(trials, steps[-1], most), jobs)])
        savings = (costs[:, 1] - costs[:, 0]) * costs.all(axis=1)  # a lost deal tells nothing
        slope = savings @ np.concatenate(noise) / len(savings) / max(savings.std(), 1e-9)
        moved = steps[-1] + STRIDE * ways @ slope
        moved[Whole.CROWDING] = min(moved[Whole.CROWDING], 0)
        steps.append(moved / math.sqrt(moved @ varying @ moved))
        print(f"{math.exp(costs[costs > 0].mean()):,.0f}", end=" ", flush=True)
    return mean([step.tolist() for step in steps[2 * len(steps) // 3 :]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("designs", nargs="+")
    parser.add_argument("--steps", type=int, default=24)
    parser.add_argument("--effort", type=int, default=100_000, help="the most for one search")
    options = parser.parse_args()
    shapes = defaultdict(list)
    for name in options.designs:
        shapes[compiled_for(dealt(rules_of(name), 1)).guidance.shape].append(name)
    styles = json.loads(STYLES.read_bytes())
    with ProcessPoolExecutor() as pool:
        for shape, names in shapes.items():
            print(f"\n{shape}: ", end="")
            first = weights_of(styles[shape]["weights"])
            weights = train(pool, names, first, options.steps, options.effort)
            styles[shape]["weights"] = {n: w for n, w in zip(NAMES, weights, strict=True) if w}
            STYLES.write_text(json.dumps(styles, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
