"""What the board does by itself: the opening deal, and settling after each move."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Literal

from decktop.core.jsonc import KeyPath
from decktop.patience.cards import JOKER
from decktop.patience.design import cost
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine import microsoft, steps
from decktop.patience.engine.board import Board, Cut, Exhausted
from decktop.patience.engine.drops import Drop, Group, groups, land, obstacle
from decktop.patience.limits import MAX_REFLEXES

Shuffle = Literal["standard", "microsoft"]
"""How a deal number orders the pack. Later shuffles are standard either way."""


def undealt(rules: Rules, seed: int, shuffle: Shuffle = "standard") -> Board:
    """Raises `InputError` for a shuffle that the design or the number does not allow."""
    board = Board(rules, seed)
    for number, (depot, cards) in enumerate(rules.pools):
        board.piles[depot] = cards
        if shuffle != "microsoft":
            board.shuffle(depot, number)
    if shuffle == "microsoft":
        microsoft.shuffle(board)
    return board


def dealt(rules: Rules, seed: int, shuffle: Shuffle = "standard") -> Board:
    board = undealt(rules, seed, shuffle)
    with suppress(Exhausted):
        steps.run(board, rules.deal, None, flips=False)
    read_opening_seeds(board)
    return board


def read_opening_seeds(board: Board) -> None:
    flagged = [depot.index for depot in board.rules.depots if depot.accept.seed_from_deal]
    bottoms = (board.piles[depot][0] for depot in flagged if board.piles[depot])
    if base := next((card for card in bottoms if card.face_up and card.rank != JOKER), None):
        for depot in flagged:
            board.seeds.setdefault(depot, base.rank)
    _read_seed_expressions(board)


def _read_seed_expressions(board: Board) -> int:
    """Gives the work done."""
    work = 0
    for depot in board.rules.reacting:
        if (expression := depot.accept.seed_expression) and depot.index not in board.seeds:
            work += expression.tree.cost
            if (rank := expression(board, depot.index)) is not None:
                board.seeds[depot.index] = rank
    return work


def settle(board: Board, after_round: Callable[[], None]) -> None:
    """Raises `Exhausted`."""
    depots = board.rules.reacting
    flipping = [depot for depot in depots if depot.auto_flip_uncovered and depot.covers]
    one_round = 2 * len(depots) + sum(map(cost.covers_cost, flipping))
    for fired in range(MAX_REFLEXES + 1):
        for depot in flipping:
            if board.is_uncovered(depot):
                board.turn_up(depot.index)
        board.spend(one_round + _read_seed_expressions(board))
        after_round()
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
    depots = board.rules.depots
    sent = (
        depot.entry.at("autoSend")
        for depot in board.rules.reacting
        if depot.auto_send
        for group in _groups(board, depot)
        if _has_top(board, group)
        for target in depot.auto_send
        if _drop_by_itself(board, group, depots[target])
    )
    return next(sent, None)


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


def _groups(board: Board, depot: Depot, top_only: bool = False) -> Iterator[Group]:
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
