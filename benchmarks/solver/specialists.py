"""The solver beside programs that know only one game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from benchmarks.solver import games, peers
from benchmarks.solver.games import Sample
from benchmarks.solver.kept import Kept
from benchmarks.solver.outcomes import (
    Outcome,
    contradictions,
    decided,
    line_lengths,
    median_ms,
    print_head,
    print_row,
    share,
)
from benchmarks.solver.running import in_order, sampled

_DRAWS = {"klondike-draw-one": 1, "klondike": 3}
_TITLES = "Decided in 2 s", "Median ms", "Median line", "Longest line", "Contradictions"


def _print_ours(title: str, ours: Sequence[Outcome]) -> None:
    print_row(title, share(decided(ours), len(ours)), median_ms(ours), *line_lengths(ours), "")


def _print_theirs(title: str, ours: Sequence[Outcome], theirs: Sequence[Outcome]) -> None:
    count = share(decided(theirs), len(theirs))
    print_row(title, count, median_ms(theirs), "", "", contradictions(ours, theirs))


def klondike(driver: Path | None, sample: Sample, kept: Kept, jobs: int) -> None:
    print_head("Klondike", *_TITLES)
    designs = [games.COMPARED[game] for game in _DRAWS]
    results = in_order(partial(sampled, sample, peers.SECONDS), designs, jobs)
    for (game, draw), design, ours in zip(_DRAWS.items(), designs, results, strict=True):
        _print_ours(f"Draw {draw}, Decktop", ours)
        if driver:
            run = partial(peers.lonelybot, driver, draw)
            theirs = [kept.outcome("lonelybot", game, p, run) for p in sample.openings(design)]
            _print_theirs(f"Draw {draw}, lonelybot", ours, theirs)


def freecell(binary: Path, sample: Sample, kept: Kept) -> None:
    print_head("FreeCell", *_TITLES)
    design = games.TEN["freecell"]
    _print_ours("Decktop", ours := sampled(sample, peers.SECONDS, design))
    for options in (), ("-l", "looking-glass"):
        name, run = " ".join(("fc-solve", *options)), partial(peers.fc_solve, binary, options)
        theirs = [kept.outcome(name, "freecell", piles, run) for piles in sample.openings(design)]
        _print_theirs(name, ours, theirs)
