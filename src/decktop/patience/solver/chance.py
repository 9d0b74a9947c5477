"""What a position leaves to chance, for a player who knows only some of its cards."""

from collections.abc import Collection
from functools import lru_cache

from decktop.patience.design import rules as design
from decktop.patience.design.steps import reshuffles
from decktop.patience.engine.board import Board
from decktop.patience.engine.sight import Sight
from decktop.patience.engine.taps import redeals_left
from decktop.patience.solver.analysis import Analysis

_analysis = lru_cache(maxsize=32)(Analysis)


def leaves_to_chance(board: Board) -> bool:
    """Whether a deal has hidden cards in play, or a shuffle to come."""
    return not is_certain(board, Sight(board).shown)


def is_certain(board: Board, known: Collection[int]) -> bool:
    may_shuffle = reshuffles(board.rules, with_redeal=redeals_left(board) != 0)
    return not may_shuffle and not has_unknown_cards(board, known)


def has_unknown_cards(board: Board, known: Collection[int]) -> bool:
    """Whether a card that is not known could come into play."""
    aside = _set_aside(board.rules)
    piles = (pile for depot, pile in enumerate(board.piles) if depot not in aside)
    return any(card.id not in known for pile in piles for card in pile)


def hangs_on_unseen(board: Board) -> bool:
    """Whether a card that was written as `??` could still come into play."""
    ids = {card.id for pile in board.piles for card in pile} if board.unseen else None
    return ids is not None and has_unknown_cards(board, ids - board.unseen)


@lru_cache(maxsize=32)
def _set_aside(rules: design.Rules) -> set[int]:
    """Finds the depots from which no card ever moves, and in which none turns up."""
    used = _analysis(rules).changed | {source for d in rules.depots for source in d.auto_refill}
    return {
        depot.index
        for depot in rules.depots
        if (depot.off_table or depot.eject.is_locked)
        and depot.index not in used | rules.draw_targets
        and not (depot.draw or depot.auto_send or depot.auto_flip_uncovered or depot.land_under)
    }
