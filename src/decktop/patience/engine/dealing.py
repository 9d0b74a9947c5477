"""Shuffles the packs and makes the opening deal."""

from contextlib import suppress
from typing import Literal

from decktop.patience.cards import JOKER
from decktop.patience.design.rules import Rules
from decktop.patience.engine import microsoft, steps
from decktop.patience.engine.board import Board, Exhausted

Shuffle = Literal["standard", "microsoft"]
"""How a deal number orders the pack. Later shuffles are standard either way."""


def undealt(rules: Rules, seed: int, shuffle: Shuffle = "standard") -> Board:
    """Makes a board with its packs shuffled. Raises `InputError` for a shuffle not allowed."""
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
    read_seed_expressions(board)


def read_seed_expressions(board: Board) -> int:
    """Settles the starting ranks that can now be worked out, and gives the work done."""
    work = 0
    for depot in board.rules.reacting:
        if (expression := depot.accept.seed_expression) and depot.index not in board.seeds:
            work += expression.tree.cost
            if (rank := expression(board, depot.index)) is not None:
                board.seeds[depot.index] = rank
    return work
