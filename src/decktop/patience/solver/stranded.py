"""Cards that no move, reflex or step can ever take from where the deal left them.

Only sure cases count: any expression may hold, and any depot may come to fit any card.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from decktop.patience.cards import Pile
from decktop.patience.design.rules import Condition, Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.analysis import Analysis


class Stranded(NamedTuple):
    depot: Depot
    cards: Pile
    cause: str
    bars_win: bool
    """The win condition needs the depot empty."""
    is_idle: bool
    """They are neither at home, nor on show for other cards or a rule to go by."""


class _Ways:
    """What the rules could ever do with the cards of each depot."""

    def __init__(self, rules: Rules) -> None:
        redeal = rules.redeal
        if redeal.limit == 0 or not (redeal.when_empty or redeal.when_stocked):
            rules = replace(rules, redeal=redeal._replace(steps=()))
        analysis = Analysis(rules)
        draws = [(depot.index, depot.draw) for depot in rules.in_reach if depot.draw]
        self._rules = rules
        self.to_empty = _to_empty(rules.win) if rules.win else set()
        self.taken_from = (
            analysis.emptied
            | {depot for depot, _ in draws}
            | {draw.target for _, draw in draws if draw.recycle}
            | {depot.index for depot in rules.targets if depot.accept.swap}
        )
        """Whatever their eject rules and covers say."""
        self.in_use = analysis.read | analysis.changed | rules.draw_targets
        self.in_use |= {d.index for d in rules.targets if d.accept.is_restrictive}

    def takers(self, source: Depot) -> Iterable[Depot]:
        for target in self._rules.depots:
            if target is source or target.is_closed:
                continue
            if target.accept.allows(source.index) and (
                not (source.off_table or target.off_table)
                or target.index in source.auto_send
                or source.index in target.auto_refill
            ):
                yield target


_ways = lru_cache(maxsize=4)(_Ways)


def stranded(board: Board) -> list[Stranded]:
    """Supposes that no pile can ever be cleared, and lets off those that can until none is left."""
    if "stranded" not in claims_for(board.rules):
        return []
    ways, depots = _ways(board.rules), board.rules.depots
    held = {index for index, pile in enumerate(board.piles) if pile} - ways.taken_from
    while True:
        found = [each for i in sorted(held) if (each := _held(board, depots[i], ways, held))]
        if len(found) == len(held):
            return found
        held = {each.depot.index for each in found}


def _held(board: Board, depot: Depot, ways: _Ways, held: set[int]) -> Stranded | None:
    cards = board.piles[depot.index]
    cause = _obstacle(depot, ways, held)
    if not cause:
        turns = depot.auto_flip_top or depot.auto_flip_uncovered or depot.land_under
        accepts = (target.accept for target in ways.takers(depot))
        if turns or any(accept.allow_face_down or not accept.is_restrictive for accept in accepts):
            return None
        cards = tuple(card for card in cards if not card.face_up)
        cause = 'nothing turns a card up, as "autoFlipTop" would, and no depot takes one face-down'
    if not cards:
        return None
    is_used = depot.index in ways.in_use and any(card.face_up for card in cards)
    is_idle = not is_used and depot.type != "Foundation"
    return Stranded(depot, cards, cause, depot.index in ways.to_empty, is_idle)


def _obstacle(depot: Depot, ways: _Ways, held: set[int]) -> str | None:
    """Says what keeps in every card of a depot, whichever way up."""
    covered = all if depot.any_cover_frees else any
    has_taker = any(ways.takers(depot))
    if depot.off_table and not has_taker:
        return "the pile is off the table, and no step takes from it"
    if depot.eject.is_locked:
        return "the pile is locked, and no draw or step takes from it"
    if depot.covers and covered(cover in held for cover in depot.covers):
        return "the pile is covered by one that can never be cleared"
    return None if has_taker else "no depot accepts cards from there"


def _to_empty(win: Condition) -> set[int]:
    parts = [_to_empty(part) for part in win.parts]
    if win.kind == "any":
        return set.intersection(*parts) if parts else set()
    return set(win.depots) if win.kind == "empty" else set().union(*parts)
