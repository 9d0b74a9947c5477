"""Runs what the board does by itself after a move: flips, triggers, sends and refills."""

from functools import lru_cache

from decktop.core.jsonc import KeyPath
from decktop.patience.design import cost
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine import steps
from decktop.patience.engine.board import Board, Cut, Watch
from decktop.patience.engine.dealing import read_seed_expressions
from decktop.patience.engine.drops import Drop, Group, groups, land, obstacle
from decktop.patience.limits import MAX_REFLEXES


def settle(board: Board, watch: Watch | None) -> None:
    """Fires reflexes until none can act. Raises `Exhausted`."""
    depots = board.rules.reacting
    flipping = [depot for depot in depots if depot.auto_flip_uncovered and depot.covers]
    one_round = 2 * len(depots) + sum(map(cost.covers_cost, flipping))
    for fired in range(MAX_REFLEXES + 1):
        for depot in flipping:
            if board.is_uncovered(depot):
                board.turn_up(depot.index)
        board.spend(one_round + read_seed_expressions(board))
        if watch:
            watch(board)
        if fired < MAX_REFLEXES and not _fire(board):
            return
    if path := _fire(board.copy()):
        board.cut = board.cut or Cut(f"its reflexes were stopped after {MAX_REFLEXES:,}", path)


def _fire(board: Board) -> KeyPath | None:
    """Fires the first reflex that can act, and gives its key."""
    return _trigger(board) or _send(board) or _refill(board)


def _trigger(board: Board) -> KeyPath | None:
    effects = board.effects
    for depot in board.rules.reacting:
        for trigger in depot.triggers:
            board.spend(cost.PASS + cost.cost(trigger.when))
            if steps.holds(board, trigger.when, depot.index):
                steps.run(board, trigger.steps, depot.index, flips=True)
                if board.effects != effects:
                    return depot.entry.at("triggers")
    return None


def _send(board: Board) -> KeyPath | None:
    for depot in board.rules.reacting:
        if depot.auto_send and _send_from(board, depot):
            return depot.entry.at("autoSend")
    return None


def _send_from(board: Board, depot: Depot) -> bool:
    targets, least, tries_cost = _sending(board.rules, depot)
    for group in _groups(board, depot):
        if not _has_top(board, group):
            continue
        if len(group.cards) < least:  # every target would refuse it, for this much work
            board.spend(tries_cost + cost.FIT * len(group.cards) * len(targets))
        elif any(_drop_by_itself(board, group, target) for target in targets):
            return True
    return False


@lru_cache(maxsize=256)
def _sending(rules: Rules, depot: Depot) -> tuple[list[Depot], int, int]:
    """Gives a depot's targets, the fewest cards that any takes, and the cost of asking them all."""
    targets = [rules.depots[target] for target in depot.auto_send]
    least = min(target.accept.min_count * target.accept.is_restrictive for target in targets)
    return targets, least, sum(map(cost.drop_cost, targets))


def _refill(board: Board) -> KeyPath | None:
    depots = board.rules.depots
    for depot in board.rules.reacting:
        if depot.auto_refill and not board.piles[depot.index]:
            board.spend(cost.PASS * len(depot.auto_refill))
            for source in depot.auto_refill:
                for group in _groups(board, depots[source], top_only=True):
                    if len(group.cards) == 1 and _drop_by_itself(board, group, depot):
                        return depot.entry.at("autoRefill")
    return None


def _groups(board: Board, depot: Depot, top_only: bool = False) -> list[Group]:
    if pile := board.piles[depot.index]:
        board.spend(cost.PASS * (1 if top_only else len(pile)) + cost.covers_cost(depot))
    return groups(board, depot, top_only)


def _has_top(board: Board, group: Group) -> bool:
    return group.start + len(group.cards) == len(board.piles[group.source.index])


def _drop_by_itself(board: Board, group: Group, target: Depot) -> bool:
    board.spend(cost.drop_cost(target) + cost.FIT * len(group.cards))
    if target is group.source or obstacle(board, group, target):
        return False
    board.spend(cost.STEP + cost.CARD * len(group.cards))
    land(board, Drop(group, target))
    return True
