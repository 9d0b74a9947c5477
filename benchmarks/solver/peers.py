"""Runs the other solvers, one process a deal, and takes the CPU time of that process."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.solver import games, notation
from benchmarks.solver.games import Piles
from benchmarks.solver.outcomes import Outcome

SECONDS = 2
_STREAMLINED_SECONDS = SECONDS / 10 + 0.05
"""What its smart mode gives to the streamliners, and a little for starting and ending."""
_WITHOUT_STREAMLINERS = ("golf", "black-hole", "gaps-fixed-suits", "gaps-one-deal")
"""Its smart mode only repeats its default one in these."""
_WORDS = {"solved": "won", "unsolvable": "lost"}


def _run(command: list[str], deal: str, seconds: float = SECONDS) -> tuple[str, float]:
    """It is killed at its limit of CPU time, so a busy machine does not shorten its turn."""
    if sys.platform == "win32":
        raise OSError("timing the other solvers needs Linux or macOS")

    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.setitimer(signal.ITIMER_PROF, seconds)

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
    if not output and os.waitstatus_to_exitcode(status) != -signal.SIGPROF:
        raise RuntimeError(f"{command[0]} failed on the deal {deal}")
    return output, usage.ru_utime + usage.ru_stime


def solvitaire(binary: Path, game: str, piles: Piles) -> Outcome:
    """Gives the better of its two modes, and runs each only while it could be the better.

    The smart mode is a short streamlined search and then the default one, so it can lead only
    within the first. The default mode can then lead only until the time that the smart one took.
    """
    if game in _WITHOUT_STREAMLINERS:
        return _solvitaire(binary, game, piles, "none", SECONDS)
    smart = _solvitaire(binary, game, piles, "smart-solvability", _STREAMLINED_SECONDS)
    if not smart.is_decided:
        return _solvitaire(binary, game, piles, "none", SECONDS)
    default = _solvitaire(binary, game, piles, "none", max(smart.cpu_s, 0.001))
    return default if default.is_decided and default.cpu_s < smart.cpu_s else smart


def _solvitaire(binary: Path, game: str, piles: Piles, mode: str, seconds: float) -> Outcome:
    if game in games.PRESETS:
        rules = ["--type", games.PRESETS[game]]
    else:
        rules = ["--custom-rules", str(games.WIDE[game].with_suffix(".peer.json"))]
    # Its own limit goes by the clock, so it is put out of reach.
    command = [str(binary), *rules, "--classify", "--timeout", "600000", "--streamliners", mode]
    output, cpu_s = _run(command, notation.for_solvitaire(game, piles), seconds)
    return Outcome(_WORDS.get(output.rpartition(",")[2].strip(), "unknown"), cpu_s)


def fc_solve(binary: Path, options: tuple[str, ...], piles: Piles) -> Outcome:
    output, cpu_s = _run([str(binary), *options, "-m", "-snx"], notation.for_fc_solve(piles))
    verdict = (
        "won" if "is solveable" in output else "lost" if "could not solve" in output else "unknown"
    )
    return Outcome(verdict, cpu_s)


def lonelybot(driver: Path, draw: int, piles: Piles) -> Outcome:
    """Runs `DRIVER DRAW FILE`, a small program of your own around lonelybot's `solve`.

    FILE holds 52 cards such as `TH AS`, in the order of lonelybot's `CardDeck`: the seven columns
    from the shortest, each from its bottom card, and then the stock in the order of drawing.
    The driver prints `won` or `lost`, a space, and the seconds of its search alone. It needs no
    time limit of its own.
    """
    output, cpu_s = _run([str(driver), str(draw)], notation.for_lonelybot(piles))
    if not output:
        return Outcome("unknown", cpu_s)
    verdict, seconds = output.split()
    return Outcome(verdict, float(seconds))
