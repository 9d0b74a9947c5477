"""Whether one card may lie on others: builds, suits and wilds."""

from functools import lru_cache

from decktop.patience.cards import COLOR_OF, JOKER, NO_SUIT, Card, Pile
from decktop.patience.design.rules import ANY_ORDER, Accept, Build, Order


def is_wild(card: Card, accept: Accept) -> bool:
    return card.face_up and card.rank in accept.wild_ranks


@lru_cache(maxsize=4096)
def reachable(build: Build, rank: int, distance: int = 1) -> frozenset[int]:
    """The ranks that are this many build steps from `rank`."""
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


def follows(card: Card, rank: int, suit: int, order: Order, distance: int = 1) -> bool:
    """Whether a card that is no joker follows this rank and suit, either of which a joker lacks."""
    if order.build and (rank == JOKER or not _builds_on(order.build, card.rank, rank, distance)):
        return False
    if order.follow and card.rank != rank and card.suit != suit:
        return False
    if order.suit == "Any":
        return True
    if order.suit == "Same" or suit == NO_SUIT:
        return card.suit == suit
    colour_changes = order.suit == "AlternateColor" and distance % 2 == 1
    return (COLOR_OF[card.suit] != COLOR_OF[suit]) == colour_changes


def fits(card: Card, pile: Pile, accept: Accept, seed: int | None, call: int | None = None) -> bool:
    """Whether a face-up card may go on a pile. `call` is the suit called on its top card."""
    wild, order = card.rank in accept.wild_ranks, accept.order
    if card.rank == JOKER and not wild:
        return False
    if not pile:
        return seed in (None, card.rank) or (wild and accept.wild_declares == "transparent")
    if wild or order == ANY_ORDER:
        return True
    top = pile[-1]
    if not top.face_up:
        return order.build is not None and order.build.total is not None
    if top.rank in accept.wild_ranks:
        if accept.wild_declares == "free":
            return True
        if accept.wild_declares == "transparent":
            return _fits_through_wilds(card, pile, accept, seed)
    return follows(card, top.rank, top.suit if call is None else call, order)


def is_in_order(cards: Pile, pile: Pile, accept: Accept, seed: int | None) -> bool:
    """Whether each card after the first fits on the pile and the cards before it."""
    order, wilds = accept.order, accept.wild_ranks
    for count in range(1, len(cards)):
        lower, card = cards[count - 1], cards[count]
        if card.rank in wilds:
            continue
        if card.rank == JOKER or lower.rank in wilds:
            if not fits(card, pile + cards[:count], accept, seed):
                return False
        elif not follows(card, lower.rank, lower.suit, order):
            return False
    return True


def _fits_through_wilds(card: Card, pile: Pile, accept: Accept, seed: int | None) -> bool:
    wilds = next((n for n, c in enumerate(reversed(pile)) if not is_wild(c, accept)), len(pile))
    if wilds == len(pile):
        build = accept.order.build
        return seed is not None and (not build or card.rank in reachable(build, seed, wilds))
    under = pile[-wilds - 1]
    return under.face_up and follows(card, under.rank, under.suit, accept.order, wilds + 1)


def wild_to_swap(card: Card, pile: Pile, accept: Accept, seed: int | None) -> int | None:
    """The position of the lowest wild that `card` can stand in for."""
    if is_wild(card, accept):
        return None
    for position, wild in enumerate(pile):
        if not is_wild(wild, accept) or (position == 0 and seed is None):
            continue
        if not fits(card, pile[:position], accept, seed):
            continue
        after = (*pile[:position], card, *pile[position + 1 :])
        above = next((n for n in range(position + 1, len(pile)) if not is_wild(pile[n], accept)), 0)
        if not above or not pile[above].face_up or fits(pile[above], after[:above], accept, seed):
            return position
    return None
