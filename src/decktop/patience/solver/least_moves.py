"""The depots that `kernel.least_moves` counts by, and why no win takes fewer moves than that.

It adds up three kinds of move, of which no move is two: drops that take a card out of the depots
that must be emptied, draws, and drops that only get a card out of another's way.
"""

from collections.abc import Iterator

from decktop.patience.design.rules import Condition, Depot
from decktop.patience.solver.dead_ends import DeadEnds
from decktop.patience.solver.depot_rules import reflex_routes
from decktop.patience.solver.dominance import Dominance
from decktop.patience.solver.reductions import Reductions


def left_singly(reductions: Reductions) -> list[Depot]:
    """Finds depots that must be emptied, and which together lose one card at most in a drop."""
    depots, kept = reductions.rules.depots, _emptied(reductions.rules.win)
    outlets = {n: set(_outlets(reductions, depots[n])) for n in kept}
    while leaking := {n for n in kept if not outlets[n] <= kept}:
        kept -= leaking
    return [depots[n] for n in sorted(kept)]


def left_by_draws(reductions: Reductions) -> list[Depot]:
    """Finds the stocks that must be emptied, and whose cards leave only by draws of one size."""
    rules = reductions.rules
    giving = {source.index for source, _ in reflex_routes(rules)}
    apart = _emptied(rules.win) - giving - reductions.analysis.emptied - rules.draw_targets
    return [
        depot
        for depot in rules.tappable
        if depot.index in apart and depot.draw and not depot.draw.formula
        if depot not in reductions.sources
    ]


def left_from_the_top(reductions: Reductions, dominance: Dominance) -> list[Depot]:
    """Finds the piles in which a card must make a detour, if it lies above an earlier of its suit.

    Its first move is then not to a home. Two such cards share that move only if all from one to the
    other can be carried together. The game must have no twins, and `homes` that take cards singly.
    """
    rules, singly = reductions.rules, left_singly(reductions)
    if not dominance.homes or reductions.traits.has_twins or len(singly) < len(_emptied(rules.win)):
        return []
    ends = DeadEnds(reductions)
    return [depot for depot in singly if not (ends.is_spread(depot) or depot.accept.empty_only)]


def _emptied(win: Condition | None) -> set[int]:
    if win and win.kind == "all":
        return set().union(*map(_emptied, win.parts))
    return set(win.depots) if win and win.kind == "empty" else set()


def _outlets(reductions: Reductions, depot: Depot) -> Iterator[int]:
    """Lists where a depot's cards can go, other than by the player's drop of a single card."""
    yield from depot.auto_send
    if depot.draw:
        yield depot.draw.target
    if depot.index in reductions.analysis.emptied:
        yield from reductions.analysis.changed
    for other in reductions.rules.depots:
        recycles = other.draw and other.draw.recycle and other.draw.target == depot.index
        if recycles or depot.index in other.auto_refill:
            yield other.index
    for target in reductions.rules.targets if depot.gives_groups else ():
        accept = target.accept
        if accept.allows(depot.index) and (accept.takes_groups or not accept.is_restrictive):
            yield target.index
