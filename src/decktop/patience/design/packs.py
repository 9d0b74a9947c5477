"""Turns a design's `decks` into the cards that each starting depot holds."""

from decktop.core.random import mulberry32, shuffled
from decktop.patience import limits
from decktop.patience.cards import JOKER, NO_SUIT, Card, Pile
from decktop.patience.design import model
from decktop.patience.design.context import Context
from decktop.patience.design.report import Report


def packs_of(file: model.DesignFile) -> list[model.Pack]:
    return file.decks or [model.Pack.model_construct()]


def card_count(file: model.DesignFile, report: Report) -> int:
    """Counts the packs' cards. After an error it gives a count within the limits."""
    count = sum(p.count * (len(p.suits) * len(p.ranks) + p.jokers) for p in packs_of(file))
    if not 1 <= count <= limits.MAX_CARDS:
        message = f"the packs hold {count:,} cards; a design has 1 to {limits.MAX_CARDS}"
        if not report.has_error_under(file.at("decks")):
            report.error(file.at("decks"), message)
        return 1
    return count


def starting_pools(
    file: model.DesignFile, context: Context
) -> tuple[tuple[tuple[int, Pile], ...], tuple[int, ...]]:
    """Builds each starting depot's unshuffled cards, and the back design of every card id."""
    faces: dict[int, list[tuple[int, int, int]]] = {}
    for pack in packs_of(file):
        if pack.to is not None:
            depot = context.depot(pack.to, pack.at("to"))
        elif context.report.has_error_under(file.at("decks")):
            continue
        else:
            depot = context.first_stock(pack.at() if file.decks else file.at("depots"))
        pool = faces.setdefault(depot, [])
        if context.report.has_errors:
            continue
        copy = [(rank, suit) for suit in pack.suits for rank in pack.ranks]
        copy += [(JOKER, NO_SUIT)] * pack.jokers
        for number in range(pack.count if copy else 0):
            pool += [(rank, suit, pack.back or 1 + number % 2) for rank, suit in copy]
    pools, backs = [], list[int]()
    for depot, pool in faces.items():
        cards = (Card(id, rank, suit) for id, (rank, suit, _) in enumerate(pool, len(backs)))
        pools.append((depot, tuple(cards)))
        # Backs are mixed apart from faces, or they would tell which pack a hidden card is from.
        backs += shuffled([back for _, _, back in pool], mulberry32(0))
    return tuple(pools), tuple(backs)
