"""Two workers against one, locally and on Dask, and the memory of a short and a long survey.

Each figure is of the whole command, from its start to its picture. An argument scales the deals.
"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.clusters import LoopbackCluster
from tests.launch import DECKTOP

GAME, DEALS = "bakers-game", 3500
QUICK_GAME, QUICK_DEALS = str(Path(__file__).parents[1] / "tests/lab/zebra.cardz"), 30_000
TARGET = 1.7


class Run(NamedTuple):
    seconds: float
    peak_mb: float
    """Of the command's own process, which alone sees every deal."""
    won: int


def survey(design: str, deals: int, out: Path, *options: str) -> Run:
    command = [*DECKTOP, "survey", design, "--deals", str(deals), "--out", str(out), "--json"]
    started, peak = time.perf_counter(), 0
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, watched.memory_info().rss)
            time.sleep(0.05)
        seconds, output = time.perf_counter() - started, process.communicate()[0]
    if process.returncode:
        raise SystemExit("The survey failed.")
    return Run(seconds, peak / 1e6, json.loads(output)["won"])


def compare(where: str, one: Run, two: Run) -> bool:
    ratio = one.seconds / two.seconds
    print(
        f"{where}: one worker {one.seconds:.1f} s ({one.won:,} won), "
        f"two {two.seconds:.1f} s ({two.won:,} won): {ratio:.2f} x (target {TARGET})"
    )
    return ratio >= TARGET


def main() -> None:
    scale = float(sys.argv[1]) if sys.argv[1:] else 1
    deals, long = int(DEALS * scale), int(QUICK_DEALS * scale)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        survey(QUICK_GAME, 1, folder / "warm")  # matplotlib lists the fonts at its first use
        print(f"{deals:,} deals of {GAME}")
        local = [survey(GAME, deals, folder / f"local-{n}", "--jobs", n) for n in "12"]
        is_met, remote = compare("Local", *local), []
        with LoopbackCluster(folder) as cluster:
            for n in "12":
                cluster.add_workers(1)
                out = folder / f"dask-{n}"
                remote.append(survey(GAME, deals, out, "--scheduler", cluster.address))
        is_met &= compare("Dask", *remote)
        for count in (long // 10, long):
            out = folder / f"quick-{count}"
            fresh, resumed = (survey(QUICK_GAME, count + more, out) for more in (0, 1))
            print(
                f"{count:,} quick deals: {fresh.seconds:.1f} s, peak {fresh.peak_mb:.0f} MB; "
                f"resumed for one more: {resumed.seconds:.1f} s, peak {resumed.peak_mb:.0f} MB"
            )
    if not is_met:
        raise SystemExit("Two workers fall short of the target.")


if __name__ == "__main__":
    main()
