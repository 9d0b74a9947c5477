"""The solver beside Solvitaire, game by game and in total."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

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

HARD_SECONDS = 0.05
"""Times are compared where Solvitaire takes at least this, so that its start counts for little."""


class Match(NamedTuple):
    ours: list[Outcome]
    theirs: list[Outcome]

    def ratios(self) -> list[float]:
        """A deal that we leave undecided counts as all the time allowed, or more if it took it."""
        return [
            theirs.cpu_s / max(ours.cpu_s, 1e-6 if ours.is_decided else peers.SECONDS)
            for ours, theirs in zip(self.ours, self.theirs, strict=True)
            if theirs.is_decided and theirs.cpu_s >= HARD_SECONDS
        ]

    def times_faster(self) -> str:
        ratios = self.ratios()
        return f"{geometric_mean(ratios):.1f} ({len(ratios):,})" if ratios else "-"


def _match(binary: Path, sample: Sample, kept: Kept, game: str) -> Match:
    design, run = games.COMPARED[game], partial(peers.solvitaire, binary, game)
    theirs = [kept.outcome("solvitaire", game, piles, run) for piles in sample.openings(design)]
    return Match(sampled(sample, peers.SECONDS, design), theirs)


def compare(binary: Path, names: Sequence[str], sample: Sample, kept: Kept, jobs: int) -> None:
    print_head(
        *("Game", "We decided", "Solvitaire decided", "Times faster (deals compared)"),
        *("Our median ms", "Solvitaire's median ms", "Our million moves a second"),
        *("Our median line", "Our longest line", "Contradictions"),
    )
    matches, results = {}, in_order(partial(_match, binary, sample, kept), names, jobs)
    for game, match in zip(names, results, strict=True):
        ours, theirs = matches[game] = match
        rate = sum(each.tried for each in ours) / sum(each.cpu_s for each in ours) / 1e6
        print_row(
            *(game, decided(ours), decided(theirs), match.times_faster()),
            *(median_ms(ours), median_ms(theirs), f"{rate:.1f}"),
            *(*line_lengths(ours), contradictions(ours, theirs)),
        )
    print()
    print_head(
        *("Games", "We decided", "Solvitaire decided", "Times faster (deals compared)"),
        *("Least lead", "Our median line", "Our longest line", "Contradictions in"),
    )
    for title, group in ("`deals`", games.TEN), ("`wide`", games.WIDE), ("All", games.COMPARED):
        if chosen := {game: match for game, match in matches.items() if game in group}:
            _print_total(title, chosen)


def _print_total(title: str, matches: dict[str, Match]) -> None:
    ours = [outcome for match in matches.values() for outcome in match.ours]
    theirs = [outcome for match in matches.values() for outcome in match.theirs]
    leads = [(geometric_mean(r), game) for game, match in matches.items() if (r := match.ratios())]
    disputed = [game for game, match in matches.items() if contradictions(*match) != "none"]
    print_row(
        f"{title} ({len(matches)})",
        share(decided(ours), len(ours)),
        share(decided(theirs), len(theirs)),
        Match(ours, theirs).times_faster(),
        "{:.1f}, {}".format(*min(leads)) if leads else "-",
        *line_lengths(ours),
        ", ".join(disputed) or "none",
    )
