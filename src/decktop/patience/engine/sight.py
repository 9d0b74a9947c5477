"""A position as the player sees it."""

from collections.abc import Collection, Sequence
from functools import cached_property
from hashlib import blake2b

from decktop.patience.design.rules import Place
from decktop.patience.design.steps import flattened
from decktop.patience.engine.board import Board

REMEMBERED = 1000
"""Positions."""


class Sight:
    def __init__(self, board: Board) -> None:
        self.board = board

    @cached_property
    def cards(self) -> bytes:
        return layout_of(self.board)

    @cached_property
    def whole(self) -> bytes:
        """A key that is equal for positions which neither player nor rules can tell apart."""
        board, rules = self.board, self.board.rules
        limited = [
            board.recycles.get(depot.index, 0)
            for depot in rules.tappable
            if depot.draw and depot.draw.max_recycles is not None
        ]
        redeals = board.redeals if rules.redeal.limit is not None or rules.reads_redeals else 0
        limited += [sum(board.recycles.values())] * rules.reads_recycles
        facts = board.state, limited, redeals, board.shuffles, board.called, board.seeds
        piles = board.piles if rules.keeps_origins else ()
        return self.cards + repr((facts, [card.origin for pile in piles for card in pile])).encode()

    @cached_property
    def shown(self) -> frozenset[int]:
        return frozenset(card.id for pile in self.board.piles for card in pile if card.face_up)


def layout_of(board: Board, without: Collection[int] = ()) -> bytes:
    piles = (
        bytes([*(1 + 5 * card.rank + card.suit if card.face_up else 0 for card in pile), 255])
        for depot, pile in enumerate(board.piles)
        if depot not in without
    )
    return blake2b(b"".join(piles), digest_size=12).digest()


def seen_cards(now: Sight, past: Sequence[Sight]) -> set[int]:
    """Gathers the ids of the cards seen face-up since the last shuffle."""
    shuffles = now.board.shuffles
    shown = (each.shown for each in past if each.board.shuffles == shuffles)
    return set(now.shown).union(*shown) - now.board.unseen


def known_cards(now: Sight, past: Sequence[Sight]) -> set[int]:
    """Gathers the ids of the cards whose faces the player can be sure of."""
    rules = now.board.rules
    scripts = [script for depot in rules.depots for script in depot.scripts]
    steps = flattened([*rules.redeal.steps, *(step for script in scripts for step in script.steps)])
    is_reordered = any(isinstance(step, Place) for step in steps)  # a stock, and unseen
    return seen_cards(now, () if is_reordered else past)
