"""Runs the other solvers, one process a deal, and takes the CPU time of that process."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.solver import games

SECONDS = 2
_WORDS = {"solved": "won", "unsolvable": "lost"}


class Outcome(NamedTuple):
    verdict: str
    cpu_s: float
    tried: int = 0
    length: int = 0


def _run(command: list[str], deal: str) -> tuple[str, float]:
    """It is killed at its limit of CPU time, so a busy machine does not shorten its turn."""
    if sys.platform == "win32":
        raise OSError("timing the other solvers needs Linux or macOS")

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.setitimer(signal.ITIMER_PROF, SECONDS)

    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        file.write(deal)
        file.flush()
        with subprocess.Popen(
            [*command, file.name],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            preexec_fn=limit,  # noqa: PLW1509 (there are no threads here)
        ) as peer:
            assert peer.stdout
            output = peer.stdout.read()
            _, status, usage = os.wait4(peer.pid, 0)
    if not output and not os.WIFSIGNALED(status):
        raise RuntimeError(f"{command[0]} could not read the deal {deal}")
    return output, usage.ru_utime + usage.ru_stime


def solvitaire(binary: Path, game: str, piles: games.Piles, is_smart: bool) -> Outcome:
    command = [
        str(binary),
        "--type",
        games.PRESETS[game],
        "--classify",
        "--timeout",
        str(1000 * SECONDS),
    ]
    command += ["--streamliners", "smart-solvability" if is_smart else "none"]
    output, cpu_s = _run(command, games.for_solvitaire(game, piles))
    fields = [field.strip() for field in output.split(",")]
    return Outcome(_WORDS.get(fields[-1], "unknown"), cpu_s, int(fields[3]) if fields[3:] else 0)


def fc_solve(binary: Path, piles: games.Piles, *options: str) -> Outcome:
    output, cpu_s = _run([str(binary), *options, "-m", "-snx"], games.for_fc_solve(piles))
    verdict = (
        "won" if "is solveable" in output else "lost" if "could not solve" in output else "unknown"
    )
    return Outcome(verdict, cpu_s)
