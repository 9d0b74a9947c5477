"""Fuzzes our own parsers, guided by coverage. Needs `pip install atheris`.

    python -m benchmarks.fuzz --out /tmp/fuzz [--seconds 600] [TARGET ...]

A finding is any error but our own input errors, or a slow input. Each is kept in the folder, as
`TARGET/findings/NAME` with its traceback beside it, and the run goes on.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

TARGETS = (
    *("designs", "options", "expressions", "boards", "links"),
    *("saved", "messages", "manifests", "photos"),
)
_HANG, _OUT_OF_MEMORY = 70, 71


def cpu_seconds() -> float:
    used = os.times()
    return used.children_user + used.children_system


def fuzz(target: str, folder: Path, seconds: int) -> str:
    """libFuzzer ends its process at a hang or at the memory limit, so it is started again."""
    folder.mkdir(parents=True, exist_ok=True)
    deadline, cpu, runs, tally = time.monotonic() + seconds, cpu_seconds(), 0, folder / "runs.json"
    while (left := int(deadline - time.monotonic())) > 5:
        tally.write_text("0")
        command = [sys.executable, "-m", "benchmarks.fuzz.harness", target, str(folder), str(left)]
        with (folder / "log.txt").open("a") as log:
            status = subprocess.run(command, stdout=log, stderr=log, check=False).returncode
        if status not in (0, _HANG, _OUT_OF_MEMORY):
            return f"{target}: the harness failed; see {log.name}"
        runs += int(tally.read_text())
    findings = [path for path in (folder / "findings").iterdir() if path.suffix != ".txt"]
    return f"{target}: {runs:,} runs, {cpu_seconds() - cpu:.0f} CPU s, {len(findings)} findings"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seconds", type=int, default=600, help="of wall time, for each target")
    given = parser.parse_args()
    for target in given.targets or TARGETS:
        print(fuzz(target, given.out / target, given.seconds), flush=True)


main()
