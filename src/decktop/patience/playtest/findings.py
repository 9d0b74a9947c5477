"""What a playtest's trials add up to: counts, a histogram and warnings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from decktop.core.errors import quoted
from decktop.core.intervals import winnability
from decktop.core.playable import Json
from decktop.patience.playtest.skill import skill
from decktop.patience.playtest.trials import Leftover, Trial

_FAIR_TRIAL = 50
"""Deals. In fewer, a hard but sound game may well have no win."""
_MOST_BARS = 16
_NAMES_SHOWN = 3


def report(trials: Sequence[Trial], deals: int, has_goal: bool) -> Json:
    """Sums up the `trials` so far, out of `deals`."""
    tally = Counter(trial.verdict for trial in trials)
    lengths = sorted(trial.moves for trial in trials if trial.verdict == "won")
    warnings = [*_out_of_reach(trials), *_at_the_deal(trials)]
    if len(trials) >= min(deals, _FAIR_TRIAL) and not lengths:
        warnings.insert(0, _never_won(trials, has_goal))
    return {
        "deals": deals,
        "tried": len(trials),
        "won": tally["won"],
        "lost": tally["lost"],
        "undecided": tally["undecided"],
        "interval": list(winnability(tally["won"], tally["lost"], tally["undecided"])),
        **skill(trials),
        "examples": {trial.verdict: trial.deal for trial in reversed(trials)},
        "lengths": _histogram(lengths) if lengths else None,
        "warnings": warnings,
    }


def _histogram(lengths: Sequence[int]) -> Json:
    """Bins sorted lengths. Bar `n` counts those from `start + n * width`."""
    shortest, longest = lengths[0], lengths[-1]
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(w for w in widths if longest // w - shortest // w < _MOST_BARS)
    bars = Counter(length // width for length in lengths)
    return {
        "shortest": shortest,
        "median": lengths[len(lengths) // 2],
        "longest": longest,
        "start": shortest // width * width,
        "width": width,
        "counts": [bars[bar] for bar in range(shortest // width, longest // width + 1)],
    }


def _warning(kind: str, message: str, trial: Trial) -> Json:
    return {"kind": kind, "message": message, "deal": trial.deal}


def _never_won(trials: Sequence[Trial], has_goal: bool) -> Json:
    if not has_goal:
        why = 'The design has no "winCondition".'
    elif not any(trial.has_opening for trial in trials):
        why = "No deal has even one legal move."
    elif all(trial.verdict == "lost" for trial in trials):
        why = "Every deal tried is lost, however it is played."
    else:
        why = "The undecided deals may only need a longer search."
    return _warning("neverWon", why, trials[0])


def _at_the_deal(trials: Sequence[Trial]) -> Iterator[Json]:
    if won := [trial for trial in trials if trial.verdict == "won" and not trial.moves]:
        message = f"The win condition holds before any move in {len(won)} of {len(trials)} deals."
        yield _warning("wonAtDeal", message, won[0])


def _out_of_reach(trials: Sequence[Trial]) -> Iterator[Json]:
    """Warns of stranded cards, unless they have the same ranks in every deal, and so are meant."""
    ranks: dict[str, set[object]] = {}
    for trial in trials:
        for each in trial.leftovers:
            ranks.setdefault(each.depot, set()).add(each.ranks)
    told: set[str] = set()
    for trial in trials:
        by_cause: dict[str, list[Leftover]] = {}
        for each in trial.leftovers:
            if each.cause not in told and (each.bars_win or len(ranks[each.depot]) > 1):
                by_cause.setdefault(each.cause, []).append(each)
        told.update(by_cause)
        for alike in by_cause.values():
            yield _warning("outOfReach", _described(alike), trial)


def _described(alike: Sequence[Leftover]) -> str:
    cards, names = sum(len(each.ranks) for each in alike), [quoted(each.depot) for each in alike]
    if len(names) > _NAMES_SHOWN:
        names[_NAMES_SHOWN - 1 :] = [f"{len(names) - _NAMES_SHOWN + 1} more"]
    places = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    barred = " That bars the win." if any(e.bars_win for e in alike) else ""
    return f"{cards} card{'s' * (cards != 1)} can never leave {places}: {alike[0].cause}.{barred}"
