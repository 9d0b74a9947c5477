"""Measures how often each catalogue design can be won, for the game browser.

    python tools/measure_catalogue.py [--all | NAME...]

With no name, it measures the designs that have no counts yet. The search has a fixed effort, so
the counts are the same on any machine.
"""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.library.designs import MEASURED
from decktop.patience.solver.solving import solve

DEALS = 100
EFFORT = 3_000_000


def measure(name: str) -> dict[str, int]:
    design = patience.load(name)
    games = map(design.deal, range(1, DEALS + 1))
    counts = Counter(complete(solve(game._turn, effort=EFFORT)).verdict for game in games)
    return {"won": counts["won"], "lost": counts["lost"], "unknown": counts["unknown"]}


def main(names: list[str]) -> None:
    counts = {} if names == ["--all"] else json.loads(MEASURED.read_bytes())
    if names in ([], ["--all"]):
        names = [name for name in patience.catalogue() if name not in counts]
    with ProcessPoolExecutor() as pool:
        for name, found in zip(names, pool.map(measure, names), strict=True):
            counts[name] = found
            print(name, found, flush=True)
    kept = [name for name in patience.catalogue() if name in counts]
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(counts[name])}" for name in kept)
    MEASURED.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
