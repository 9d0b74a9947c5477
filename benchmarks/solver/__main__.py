"""The solver beside Solvitaire and fc-solve: the same fresh deals, one at a time on one core."""

import argparse
import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

from benchmarks.solver import games, peers
from benchmarks.solver.peers import Outcome
from decktop import patience
from tests.launch import DECKTOP
from tests.reference import sample_designs

OUR_SECONDS = 1
HARD_SECONDS = 0.05


def ours(game: str, deals: list[dict[str, Any]]) -> list[Outcome]:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
        file.writelines(json.dumps(deal) + "\n" for deal in deals)
        file.flush()
        design = str(games.DESIGNS / f"{game}.cardz")
        command = [
            *DECKTOP,
            "solve",
            design,
            "--positions",
            file.name,
            "--seconds",
            str(OUR_SECONDS),
            "--json",
        ]
        lines = subprocess.run(
            command, capture_output=True, text=True, check=True
        ).stdout.splitlines()
    return [
        Outcome(r["verdict"], r["cpu_s"], r["tried"], len(r["moves"]))
        for r in map(json.loads, lines)
    ]


def decided(outcomes: list[Outcome]) -> int:
    return sum(outcome.verdict != "unknown" for outcome in outcomes)


def compare(
    game: str, deals: list[dict[str, Any]], binary: Path
) -> tuple[list[Outcome], list[float]]:
    """On each deal Solvitaire is given the better of its two modes."""
    mine = ours(game, deals)
    modes = [False] if game in games.WITHOUT_STREAMLINERS else [False, True]
    runs = [
        [peers.solvitaire(binary, game, deal["piles"], mode) for mode in modes] for deal in deals
    ]
    theirs = [
        min(run, key=lambda outcome: (outcome.verdict == "unknown", outcome.cpu_s)) for run in runs
    ]
    pairs = list(zip(mine, theirs, strict=True))
    clashes = [n for n, (a, b) in enumerate(pairs) if {a.verdict, b.verdict} == {"won", "lost"}]
    ratios = [
        b.cpu_s / a.cpu_s for a, b in pairs if b.verdict != "unknown" and b.cpu_s >= HARD_SECONDS
    ]
    rate = sum(each.tried for each in mine) / sum(each.cpu_s for each in mine) / 1e6
    cells = [
        game,
        decided(mine),
        decided(theirs),
        f"{geometric_mean(ratios):.1f} ({len(ratios)})" if ratios else "-",
        f"{1000 * median(each.cpu_s for each in mine):.1f}",
        f"{1000 * median(each.cpu_s for each in theirs):.1f}",
        f"{rate:.1f}",
        f"{median([each.length for each in mine if each.length] or [0]):.0f}",
    ]
    print(
        "|",
        " | ".join(map(str, cells)),
        "|",
        f"CONTRADICTED: {clashes}" if clashes else "",
        flush=True,
    )
    return mine, ratios


def compare_fc_solve(deals: list[dict[str, Any]], mine: list[Outcome], binary: Path) -> None:
    rows = {"Decktop": mine}
    for options in ((), ("-l", "looking-glass")):
        rows[" ".join(("fc-solve", *options))] = [
            peers.fc_solve(binary, d["piles"], *options) for d in deals
        ]
    for name, outcomes in rows.items():
        times = [1000 * outcome.cpu_s for outcome in outcomes]
        print(
            f"FreeCell, {name}: {decided(outcomes)} decided,"
            f" median {median(times):.1f} ms, mean {sum(times) / len(times):.1f} ms"
        )


def start_up() -> None:
    """With next to no time to search, which an easy deal would not need."""
    times = {}
    for path in sample_designs() or patience.catalogue().values():
        start = time.perf_counter()
        subprocess.run(
            [*DECKTOP, "solve", str(path), "--seconds", "0.01", "--json"],
            capture_output=True,
            check=True,
        )
        times[path.stem] = time.perf_counter() - start
    slowest = max(times, key=times.__getitem__)
    print(
        f"From process start to the end: median {median(times.values()):.2f} s,"
        f" {times[slowest]:.2f} s for {slowest}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvitaire", type=Path)
    parser.add_argument("fc_solve", type=Path, nargs="?", default=shutil.which("fc-solve"))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--series", default="report", help="another word gives other deals")
    parser.add_argument("--games", nargs="+", choices=games.PRESETS, default=list(games.PRESETS))
    options = parser.parse_args()
    print(
        "| Game | Decided in 1 s | Solvitaire in 2 s | Times faster (deals)"
        " | Median ms | Solvitaire's | M moves/s | Line |"
    )
    ratios = []
    for game in options.games:
        deals = games.fresh_deals(game, options.deals, options.series)
        mine, more = compare(game, deals, options.solvitaire)
        ratios += more
        if game == "freecell" and options.fc_solve:
            compare_fc_solve(deals, mine, options.fc_solve)
    print(f"Over all {len(ratios)} deals: {geometric_mean(ratios or [1]):.1f} times faster")
    start_up()


if __name__ == "__main__":
    main()
