"""Measures how often each catalogue design is won, by good play and with every card seen.

    python -m tools.measure_catalogue [--all | NAME...] [--seconds 2] [--workers N]

With no name, it measures the designs whose rules are new or changed, or whose figures had a smaller
budget. Give it `--all` after a change to the solver or the player. It saves after each design, and
a run with no name goes on from where another was stopped.

The budget is counted effort, so the counts are the same on any machine.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from math import inf
from pathlib import Path

from decktop import patience
from decktop.core.files import write_whole
from decktop.core.jobs import complete
from decktop.patience.design.rules import Rules
from decktop.patience.engine.dealing import dealt
from decktop.patience.engine.turn import Turn
from decktop.patience.odds import MEASURED, Measurement, read_measurements
from decktop.patience.playtest.trials import EFFORT
from decktop.patience.solver.chance import leaves_to_chance
from decktop.patience.solver.learnt import digest_of
from decktop.patience.solver.players import play_well
from decktop.patience.solver.solving import Solver
from decktop.wasm.machine import PORTABLE_MEMORY_MB
from tools.winnable import winnable

SECONDS = 2
_FEWEST_DEALS, _MOST_BUDGETS = 24, 6
"""A slow game goes on to this many deals, if that takes no more than this many budgets."""
_EFFORT_A_SECOND = 7_000_000
_PLAYING_CHARGE, _SOLVING_CHARGE = 6_000, 12_000
"""The effort that stands for dealing a game and handing it to the kernel."""
_REPLAYING_CHARGE = 300
"""For each move of a solution."""
_SOLVERS_SHARE = 0.5


def measure(rules: Rules, seconds: float) -> Measurement:
    """Plays deals from 1 on until the budget is spent, and solves those that good play loses.

    The solver drops out once it has had its share, but only if good play may have missed a win.
    So in a game with no choices both figures come from the same deals, and are equal.
    """
    budget, has_chance = seconds * _EFFORT_A_SECOND, leaves_to_chance(dealt(rules, 1))
    verdicts, is_outdone = Counter[str](), False
    deals = wins = playing = solving = 0
    while playing + solving < budget * (_MOST_BUDGETS if deals < _FEWEST_DEALS else 1):
        deals += 1
        board, is_won = dealt(rules, deals), False
        is_solved = not is_outdone or solving < _SOLVERS_SHARE * budget
        if has_chance:
            is_won, effort = complete(play_well(board))
            playing += effort + _PLAYING_CHARGE
        if is_solved:
            verdict, effort = ("won", 0) if is_won else _solved(Turn(board))
            verdicts[verdict] += 1
            solving += effort
            is_won = is_won if has_chance else verdict == "won"
            is_outdone |= has_chance and not is_won and verdict != "lost"
        wins += is_won
    counts = verdicts["won"], verdicts["lost"], verdicts["unknown"]
    return Measurement(digest_of(rules), seconds, has_chance, deals, wins, *counts)


def _solved(turn: Turn) -> tuple[str, int]:
    """Gives a deal's verdict, and the effort that is charged for it."""
    solver = Solver(turn, inf, PORTABLE_MEMORY_MB, EFFORT)
    complete(solver.slices())
    charge = _SOLVING_CHARGE + _REPLAYING_CHARGE * len(solver.result.moves)
    return solver.result.verdict, solver.effort_spent + charge


def _measure_named(name: str, seconds: float) -> tuple[str, Measurement]:
    return name, measure(patience.load(name)._rules, seconds)


def _is_due(rules: Rules, kept: Measurement | None, seconds: float) -> bool:
    return not kept or kept.seconds < seconds or kept.rules != digest_of(rules)


def _save(path: Path, kept: dict[str, Measurement]) -> None:
    names = (name for name in patience.catalogue() if name in kept)
    lines = ",\n".join(f'  "{name}": {json.dumps(kept[name]._asdict())}' for name in names)
    write_whole(path, f"{{\n{lines}\n}}\n".encode("ascii"))


def main(arguments: Sequence[str] | None = None, path: Path = MEASURED) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="measure these in any case")
    parser.add_argument("--all", action="store_true", help="measure every design again")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="of CPU for each design")
    parser.add_argument("--workers", type=int, help="processes; by default, one for each core")
    wanted = parser.parse_args(arguments)
    if strange := [name for name in wanted.names if name not in patience.catalogue()]:
        parser.error(f"the catalogue has no design called {strange[0]}")
    if not 0 < wanted.seconds < inf:
        parser.error("--seconds must be above 0")
    kept = read_measurements(path)
    if wanted.all:  # the old figures stay until new ones come, but are due from now on
        kept = {name: each._replace(seconds=0) for name, each in kept.items()}
    _save(path, kept)
    names = wanted.names or [
        name for name, rules in winnable().items() if _is_due(rules, kept.get(name), wanted.seconds)
    ]
    pool = ProcessPoolExecutor(wanted.workers)
    try:
        for job in as_completed(pool.submit(_measure_named, n, wanted.seconds) for n in names):
            name, found = job.result()
            kept[name] = found
            _save(path, kept)
            print(
                f"{name}: good play won {found.played_won} of {found.played}; seeing all,"
                f" {found.won} won, {found.lost} lost and {found.unknown} unknown",
                flush=True,
            )
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
