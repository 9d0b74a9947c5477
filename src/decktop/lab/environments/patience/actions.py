"""Numbers every move that a design could ever offer."""

from collections.abc import Iterator

from decktop.core.errors import InputError
from decktop.patience.cards import RANK_NAMES, SUIT_NAMES
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn

MAX_ACTIONS = 1_000_000


class Actions:
    """A design's actions: the taps, then a block for each route, by depth and suit called."""

    def __init__(self, rules: Rules) -> None:
        self.taps = {depot.index: number for number, depot in enumerate(rules.tappable)}
        self.routes: dict[tuple[int, int], int] = {}
        """The first action from each source to each target."""
        size = len(self.taps)
        for source, target, depths in _routes(rules):
            self.routes[source.index, target.index] = size
            size += depths * ways_onto(target)
            if size > MAX_ACTIONS:
                raise InputError(f"the design has more than the limit of {MAX_ACTIONS:,} actions")
        self.size = max(size, 1)  # a space cannot be empty

    def legal(self, turn: Turn) -> dict[int, str]:
        """Maps each legal action to its move's text."""
        return {self._number(turn, move): text for text, move in turn.moves.items()}

    def _number(self, turn: Turn, move: Drop | Tap) -> int:
        if isinstance(move, Tap):
            return self.taps[move.depot.index]
        source, start, _ = move.group
        first, ways = self.routes[source.index, move.target.index], ways_onto(move.target)
        above = len(turn.board.piles[source.index]) - 1 - start
        depth = 0 if source.eject.lifts_whole_pile else above
        return first + depth * ways + (0 if move.call is None else 1 + move.call)


def ways_onto(target: Depot) -> int:
    """Counts the actions for one lift: the plain drop, and one for each suit that can be called."""
    return 1 + len(SUIT_NAMES) * (target.accept.wild_declares == "suit")


def _routes(rules: Rules) -> Iterator[tuple[Depot, Depot, int]]:
    """Lists each way that cards may travel, with the number of lifts that could take it."""
    for source in rules.in_reach:
        if source.eject.is_locked:
            continue
        depths = _depths(source, rules.scope.card_count)
        for target in rules.targets:
            accept = target.accept
            if not accept.allows(source.index) or (source is target and not target.land_under):
                continue
            takes_one = accept.is_restrictive and not accept.takes_groups
            yield source, target, 1 if takes_one and not source.eject.lifts_singly else depths


def _depths(source: Depot, cards: int) -> int:
    eject, build = source.eject, source.eject.run.build
    if source.offers_top_only or eject.lifts_whole_pile:
        return 1
    if eject.lifts_runs and build and not build.wrap and build.total is None:
        goes_one_way = all(s > 0 for s in build.steps) or all(s < 0 for s in build.steps)
        if goes_one_way:
            return min(cards, len(RANK_NAMES))
    return cards
