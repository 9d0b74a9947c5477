"""Tunes one of the beam's styles, by random steps that are kept when they save effort.

Effort is counted and not timed, so a busy machine does not mislead it. Give it designs, as paths or
catalogue names, that share the style: `python -m benchmarks.solver.tuning freecell --steps 200`
"""

import argparse
import math
import random
from statistics import fmean

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.engine.board import Board
from decktop.patience.solver.beam_styles import Style
from decktop.patience.solver.kernel.codes import PLAYING
from decktop.patience.solver.solving import searching

FIRST_SEED = 10**6
"""No benchmark reports on these deals."""
REPLAY_EFFORT = 200
"""What one move of a line costs in the engine."""


def trouble(boards: list[Board], style: Style, most: int, best: list[float]) -> list[float]:
    """The logarithm of each effort. It gives up once it is clearly no better than `best`."""
    found: list[float] = []
    for board in boards:
        with searching(board, 256) as search:
            search.begin(board, style)
            outcome = complete(search.carry_on(most))
            effort = 3 * most if outcome == PLAYING else search.effort
            found.append(
                math.log(effort + REPLAY_EFFORT * (len(search.line()) if search.has_won else 100))
            )
        if (
            best
            and len(found) % 25 == 0
            and sum(found) - sum(best[: len(found)]) > 0.3 * len(found) ** 0.5
        ):
            return [math.inf]
    return found


def varied(style: Style, chance: random.Random, features: list[str]) -> Style:
    weights = dict(style.weights)
    for feature in chance.sample(features, chance.choice([1, 2, 2])):
        old = weights.get(feature, 0)
        weights[feature] = round(old + chance.gauss(0, 3 + 0.4 * abs(old)))
    return style._replace(weights=weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("designs", nargs="+")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--share", type=int, default=16, help="the beam's, in sixteenths")
    parser.add_argument("--effort", type=int, default=10**6)
    options = parser.parse_args()
    designs = [patience.load(design) for design in options.designs]
    seeds = range(FIRST_SEED, FIRST_SEED + options.deals)
    boards = [design.deal(seed)._turn.board for seed in seeds for design in designs]
    with searching(boards[0], 256) as search:
        best = search.compiled.style._replace(beam_share=options.share)
    chance, least = random.Random(1), trouble(boards, best, options.effort, [])
    print(f"{math.exp(fmean(least)):,.0f}", flush=True)
    for _ in range(options.steps):
        style = varied(best, chance, list(best.weights))
        if sum(found := trouble(boards, style, options.effort, least)) < sum(least):
            best, least = style, found
            print(f"{math.exp(fmean(least)):,.0f} {best.weights}", flush=True)


if __name__ == "__main__":
    main()
