"""The share of deals won by following hints. Stop it at any time: the same command carries on.

With `--endings` it follows them in every design of the catalogue instead, from the deal and after
aimless play, and has the engine check each hint that gives up.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from decktop import patience, workers
from decktop.core.intervals import wilson
from decktop.patience.engine.sight import Sight
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn
from tests.patience.solver import following
from tests.reference import SHARED

_WITH_PLANNER = str(SHARED / "patience/designs/gaps.cardz")
STUDIES = {
    "Klondike, draw three": ("klondike-draw-three", "hints"),
    "FreeCell": ("freecell", "hints"),
    "Gaps": ("gaps", "hints"),
    "Cardz's Gaps": (_WITH_PLANNER, "hints"),
    "Cardz's Gaps, by its planner alone": (_WITH_PLANNER, "planner"),
}


def by_hints(game: patience.Game) -> dict[str, Any]:
    patience.hint(game)  # compiles the design
    times = []
    while True:
        start = time.process_time()
        move = patience.hint(game)
        times.append(time.process_time() - start)
        if move is None:
            return {
                "won": game.status == "won",
                "moves": len(times),
                "cpu_s": sum(times),
                "slowest": max(times),
            }
        game = game.play(move)


def by_planner(game: patience.Game) -> dict[str, Any]:
    """One move ahead, to the best new position even if that is no better; it redeals when stuck."""
    turn, seen, planner = game._turn, set(), game._turn.board.rules.planner
    assert planner
    while turn.status == "playing":
        seen.add(Sight(turn.board).whole)
        drops = [turn.after(move) for move in turn.moves.values() if not isinstance(move, Tap)]
        fresh = [after for after in drops if Sight(after.board).whole not in seen]
        taps: list[Turn] = [
            turn.after(move) for move in turn.moves.values() if isinstance(move, Tap)
        ]
        if not fresh and not taps:
            break
        turn = max(fresh, key=lambda after: planner(after.board)) if fresh else taps[0]
    return {"won": turn.status == "won", "moves": len(seen), "cpu_s": 0, "slowest": 0}


def play(study: str, seed: int) -> dict[str, Any]:
    design, player = STUDIES[study]
    outcome = (by_hints if player == "hints" else by_planner)(patience.load(design).deal(seed))
    return {"study": study, "seed": seed, **outcome}


def endings(deal: tuple[str, int]) -> list[str]:
    game = patience.load(deal[0]).deal(deal[1])
    starts = game, following.aimless(game, 100, seed=deal[1])
    return [following.followed(start, 2000, 2000).kind for start in starts]


def study_endings(deals: int, jobs: int) -> None:
    total = Counter[str]()
    with workers.Pool(jobs) as pool:
        for name in patience.catalogue():
            games = ((name, seed) for seed in range(1, deals + 1))
            kinds = Counter(k for pair in workers.in_order(pool, endings, games, 8) for k in pair)
            total += kinds
            print(f"{name}: {dict(kinds)}", flush=True)
    print(f"All: {dict(total)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, help="200, or 3 with --endings")
    parser.add_argument("--endings", action="store_true")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--out", type=Path, default=Path(tempfile.gettempdir(), "decktop-hints.jsonl")
    )
    options = parser.parse_args()
    if options.endings:
        study_endings(options.deals or 3, options.jobs)
        return
    options.out.touch()
    rows = [
        json.loads(line)
        for line in options.out.read_text("utf-8").splitlines()
        if line.endswith("}")
    ]
    print(f"{len(rows)} games are already in {options.out}")
    with (
        workers.Pool(options.jobs) as pool,
        options.out.open("a", buffering=1, encoding="utf-8") as out,
    ):
        for study, (design, _) in STUDIES.items():
            if design == _WITH_PLANNER and not SHARED.is_dir():
                continue
            done = {row["seed"]: row for row in rows if row["study"] == study}
            seeds = range(1, (options.deals or 200) + 1)
            for row in workers.in_order(
                pool, partial(play, study), (s for s in seeds if s not in done), 8
            ):
                done[row["seed"]] = row
                out.write(f"\n{json.dumps(row)}")
                out.flush()
            games = [done[seed] for seed in seeds]
            wins = sum(game["won"] for game in games)
            low, high = wilson(wins, len(games))
            mean = sum(game["cpu_s"] for game in games) / sum(game["moves"] for game in games)
            print(
                f"{study}: {wins / len(games):.1%} ({low:.1%} to {high:.1%}),"
                f" {1000 * mean:.0f} ms a move,"
                f" at most {1000 * max(game['slowest'] for game in games):.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
