"""The share of deals won by following hints. Stop it at any time: the same command carries on.

With `--endings` it follows them from the deal and after aimless play instead, and has the engine
check each hint that gives up. With `--astray` it times the first hint after aimless play.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from decktop import patience, workers
from decktop.core.intervals import wilson
from decktop.patience.solver.compiled import CHOOSING, EXPLORING, SOLVING
from decktop.patience.solver.searches import compiled_for
from tests.patience.solver import following

NAMED = (
    "klondike-draw-three", "spider-one-suit", "spider-two-suits", "spider-four-suits", "yukon",
    "canfield", "gaps",
)  # fmt: skip
HELD_OUT = (
    "accordion", "alaska", "baroness", "beleaguered-castle", "blue-moon", "congress", "cruel",
    "easthaven", "fortress", "gargantua", "josephine", "maze", "pyramid", "russian-solitaire",
    "sir-tommy", "spiderette", "streets-and-alleys", "the-fan", "tri-peaks", "whitehead",
)  # fmt: skip
"""Drawn at random from the rest. Never tune hints on these."""
_MOST_MOVES = 1500

Row = dict[str, Any]


@cache
def compiled(name: str) -> patience.Design:
    design = patience.load(name)
    for purpose in (CHOOSING, EXPLORING, SOLVING):
        compiled_for(design.deal(0)._turn.board, purpose)
    return design


def play(deal: tuple[str, int]) -> Row:
    game, times = compiled(deal[0]).deal(deal[1]), list[float]()
    while len(times) < _MOST_MOVES:
        start = time.process_time()
        move = patience.hint(game)
        times.append(time.process_time() - start)
        if move is None:
            break
        game = game.play(move)
    costs = {"moves": len(times), "cpu_s": sum(times), "slowest": max(times)}
    return {"design": deal[0], "seed": deal[1], "won": game.status == "won", **costs}


def summary(games: list[Row]) -> str:
    wins, cpu_s = sum(game["won"] for game in games), sum(game["cpu_s"] for game in games)
    low, high = wilson(wins, len(games))
    return (
        f"{wins} of {len(games)}, {wins / len(games):.1%} ({low:.1%} to {high:.1%});"
        f" {cpu_s / len(games):.1f} s a game,"
        f" {1000 * cpu_s / sum(game['moves'] for game in games):.0f} ms a hint,"
        f" at most {1000 * max(game['slowest'] for game in games):.0f}"
    )


def study_wins(pool: workers.Pool, deals: list[tuple[str, int]], path: Path) -> None:
    path.touch()
    lines = path.read_text("utf-8").splitlines()
    rows = [json.loads(line) for line in lines if line.endswith("}")]
    done = {(row["design"], row["seed"]): row for row in rows}
    print(f"{len(done)} games are already in {path}")
    with path.open("a", encoding="utf-8") as out:
        for row in workers.in_order(pool, play, [deal for deal in deals if deal not in done], 8):
            done[row["design"], row["seed"]] = row
            out.write(f"\n{json.dumps(row)}")
            out.flush()
    for name in dict.fromkeys(name for name, _ in deals):
        print(f"{name}: {summary([done[deal] for deal in deals if deal[0] == name])}")
    print(f"All: {summary([done[deal] for deal in deals])}")


def endings(deal: tuple[str, int]) -> list[str]:
    game = patience.load(deal[0]).deal(deal[1])
    starts = game, following.aimless(game, 100, seed=deal[1])
    return [following.followed(start, 2000, 2000).kind for start in starts]


def study_endings(pool: workers.Pool, deals: list[tuple[str, int]]) -> None:
    total = Counter[str]()
    for deal, kinds in zip(deals, workers.in_order(pool, endings, deals, 8), strict=True):
        total.update(kinds)
        print(*deal, *kinds, sep=", ", flush=True)
    print(f"All: {dict(total)}")


def first_hint_ms(deal: tuple[str, int]) -> float:
    """After 75 moves, a hint may plan from the deal, and from moves 64, 72 and 75."""
    game = following.aimless(compiled(deal[0]).deal(deal[1]), 75, seed=deal[1])
    start = time.process_time()
    patience.hint(game)
    return 1000 * (time.process_time() - start)


def study_astray(pool: workers.Pool, deals: list[tuple[str, int]]) -> None:
    times = dict(zip(deals, workers.in_order(pool, first_hint_ms, deals, 8), strict=True))
    for name in dict.fromkeys(name for name, _ in deals):
        print(f"{name}: at most {max(ms for deal, ms in times.items() if deal[0] == name):.0f} ms")
    print(f"All: {sum(times.values()) / len(times):.0f} ms on average")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("designs", nargs="*", default=NAMED)
    parser.add_argument("--held-out", action="store_true", help="twenty designs not tuned on")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--endings", action="store_true")
    parser.add_argument("--astray", action="store_true")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--out", type=Path, default=Path(tempfile.gettempdir(), "decktop-hints.jsonl")
    )
    options = parser.parse_args()
    names = HELD_OUT if options.held_out else options.designs
    deals = [(name, seed) for name in names for seed in range(1, options.deals + 1)]
    with workers.Pool(options.jobs) as pool:
        if options.endings:
            study_endings(pool, deals)
        elif options.astray:
            study_astray(pool, deals)
        else:
            study_wins(pool, deals, options.out)


if __name__ == "__main__":
    main()
