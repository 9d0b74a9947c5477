"""Judges whether one card may lie on others: builds, suits and wilds."""

from functools import lru_cache
from typing import Literal

from decktop.patience.cards import COLOR_OF, JOKER, NO_SUIT, Card, Pile
from decktop.patience.design.rules import ANY_ORDER, Accept, Build, Order

Misfit = Literal["joker", "seed", "on face-down", "on wild", "follow", "build", "suit"]
"""Why a card may not lie on others."""


def is_wild(card: Card, accept: Accept) -> bool:
    return card.face_up and card.rank in accept.wild_ranks


@lru_cache(maxsize=4096)
def reachable(build: Build, rank: int, distance: int = 1) -> frozenset[int]:
    """Finds the ranks that lie `distance` cards above `rank` in a build."""
    if build.total is not None:
        return frozenset(range(1, 14)) & {build.total - rank}
    ranks = {rank}
    for _ in range(distance):
        stepped = (lower + step for lower in ranks for step in build.steps)
        ranks = {(r - 1) % 13 + 1 for r in stepped if build.wrap or 1 <= r <= 13}
    return frozenset(ranks)


def _builds_on(build: Build, upper: int, lower: int, distance: int) -> bool:
    if distance == 1 and build.total is None and not build.wrap:
        return upper - lower in build.steps
    return upper in reachable(build, lower, distance)


def order_misfit(
    card: Card, rank: int, suit: int, order: Order, distance: int = 1
) -> Misfit | None:
    """Finds why a card that is no joker does not follow this rank and suit, if it does not."""
    if order.follow and card.rank != rank and card.suit != suit:
        return "follow"
    if order.build and (rank == JOKER or not _builds_on(order.build, card.rank, rank, distance)):
        return "build"
    if order.suit == "Any":
        return None
    if order.suit == "Same" or suit == NO_SUIT:
        return None if card.suit == suit else "suit"
    if order.suit == "Different":  # a wild card between them can stand for a third suit
        return None if card.suit != suit or distance > 1 else "suit"
    colour_changes = order.suit == "AlternateColor" and distance % 2 == 1
    return None if (COLOR_OF[card.suit] != COLOR_OF[suit]) == colour_changes else "suit"


def misfit(
    card: Card, pile: Pile, accept: Accept, seed: int | None, call: int | None = None
) -> Misfit | None:
    """Finds why a face-up card may not go on a pile. `call` is the suit called on its top card."""
    wild, order = card.rank in accept.wild_ranks, accept.order
    if card.rank == JOKER and not wild:
        return "joker"
    if not pile:
        starts = seed in (None, card.rank) or (wild and accept.wild_declares == "transparent")
        return None if starts else "seed"
    if wild or order == ANY_ORDER:
        return None
    top = pile[-1]
    if not top.face_up:
        return None if order.build and order.build.total is not None else "on face-down"
    if top.rank in accept.wild_ranks:
        if accept.wild_declares == "free":
            return None
        if accept.wild_declares == "transparent":
            return _misfit_through_wilds(card, pile, accept, seed)
    return order_misfit(card, top.rank, top.suit if call is None else call, order)


def group_misfit(cards: Pile, pile: Pile, accept: Accept, seed: int | None) -> Misfit | None:
    """Finds why a card after the first does not fit on the pile and the cards before it."""
    order, wilds = accept.order, accept.wild_ranks
    for count in range(1, len(cards)):
        lower, card = cards[count - 1], cards[count]
        if card.rank in wilds:
            continue
        if card.rank == JOKER or lower.rank in wilds:
            found = misfit(card, pile + cards[:count], accept, seed)
        else:
            found = order_misfit(card, lower.rank, lower.suit, order)
        if found:
            return found
    return None


def _misfit_through_wilds(
    card: Card, pile: Pile, accept: Accept, seed: int | None
) -> Misfit | None:
    wilds = next((n for n, c in enumerate(reversed(pile)) if not is_wild(c, accept)), len(pile))
    if wilds == len(pile):
        if seed is None:
            return "on wild"
        build = accept.order.build
        return "build" if build and card.rank not in reachable(build, seed, wilds) else None
    under = pile[-wilds - 1]
    if not under.face_up:
        return "on wild"
    return order_misfit(card, under.rank, under.suit, accept.order, wilds + 1)


def wild_to_swap(card: Card, pile: Pile, accept: Accept, seed: int | None) -> int | None:
    """Finds the position of the lowest wild that `card` can stand in for."""
    if is_wild(card, accept):
        return None
    for position, wild in enumerate(pile):
        if not is_wild(wild, accept) or (position == 0 and seed is None):
            continue
        if misfit(card, pile[:position], accept, seed):
            continue
        after = (*pile[:position], card, *pile[position + 1 :])
        above = next((n for n in range(position + 1, len(pile)) if not is_wild(pile[n], accept)), 0)
        if not (above and pile[above].face_up and misfit(pile[above], after[:above], accept, seed)):
            return position
    return None
