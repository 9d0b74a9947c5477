"""What a program must know of a position. Positions with the same traits share one program."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from decktop.patience.cards import JOKER, NO_SUIT
from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import dealt
from decktop.patience.engine.drops import groups, obstacle
from decktop.patience.engine.fitting import group_misfit


class Traits(NamedTuple):
    copies: int
    """The most cards that share a face."""
    suits: int
    has_hidden: bool
    has_jokers: bool
    has_calls: bool
    given_seeds: frozenset[int]
    """Depots that the position gives a seed, though their rule never would."""
    seeds_agree: bool
    """Every seed that the game decides is settled, and alike wherever the rule is."""
    untidy: frozenset[int]
    """The depots that build a suit, but whose pile their own rule could not have built."""
    hidden_in_wastes: bool
    awaits_refill: bool
    """Any move would set off a refill, since none runs after the deal."""

    @property
    def has_twins(self) -> bool:
        return self.copies > 1


def traits_of(board: Board) -> Traits:
    """Finds a board's traits, which as far as can be are the same for all of a design's deals."""
    rules, cards = board.rules, [card for pile in board.piles for card in pile]
    faces, own = Counter([card[1:3] for card in cards]), _pack_of(rules)
    deciding = [depot for depot in rules.depots if decides_seed(depot)]
    seeds = {(rule_key(depot), board.seeds.get(depot.index)) for depot in deciding}
    wastes = (board.piles[waste] for waste in rules.draw_targets)
    return Traits(
        copies=max([1, *faces.values(), *own.values()]),
        suits=len({suit for _, suit in (*faces, *own)}),
        has_hidden=_has_hidden(board) or _deals_hidden(rules),
        has_jokers=(JOKER, NO_SUIT) in faces or (JOKER, NO_SUIT) in own,
        has_calls=bool(board.called),
        given_seeds=frozenset(board.seeds) - {depot.index for depot in deciding},
        seeds_agree=all(seed for _, seed in seeds) and len(seeds) == len({key for key, _ in seeds}),
        untidy=frozenset(
            d.index for d in rules.depots if builds_a_suit(d) and not _is_tidy(board, d)
        ),
        hidden_in_wastes=not all(card.face_up for pile in wastes for card in pile),
        awaits_refill=any(_can_refill(board, depot) for depot in rules.reacting),
    )


def _can_refill(board: Board, depot: Depot) -> bool:
    return not board.piles[depot.index] and any(
        len(group.cards) == 1 and not obstacle(board, group, depot)
        for source in depot.auto_refill
        for group in groups(board, board.rules.depots[source], top_only=True)
    )


@lru_cache(maxsize=32)
def _pack_of(rules: Rules) -> Counter[tuple[object, ...]]:
    """Counts the design's own cards by rank and suit."""
    return Counter(card[1:3] for _, pool in rules.pools for card in pool)


def _has_hidden(board: Board) -> bool:
    return not all(card.face_up for pile in board.piles for card in pile)


@lru_cache(maxsize=32)
def _deals_hidden(rules: Rules) -> bool:
    """Spares a game a second program when its last card has been turned up."""
    return _has_hidden(dealt(rules, 0))


def decides_seed(depot: Depot) -> bool:
    return depot.accept.seed_from_deal or depot.accept.seed_expression is not None


def builds_a_suit(depot: Depot) -> bool:
    """Whether it builds one suit from a seed, with only one card that can come next."""
    accept, build = depot.accept, depot.accept.order.build
    is_one_way = build is not None and build.total is None and build.steps in ((1,), (-1,))
    is_seeded = accept.seed is not None or decides_seed(depot)
    return (
        is_one_way
        and is_seeded
        and accept.order.suit == "Same"
        and not accept.order.follow
        and depot.fan == "None"
    )


def _is_tidy(board: Board, depot: Depot) -> bool:
    pile, seed = board.piles[depot.index], board.seed_of(depot)
    is_seeded = not pile or pile[0].rank == seed
    return (
        is_seeded
        and all(c.face_up for c in pile)
        and not group_misfit(pile, (), depot.accept, seed)
    )


def rule_key(depot: Depot) -> object:
    """Returns a key that depots share if their accept rules are written alike."""
    accept = depot.accept
    fields = {name: getattr(accept, name) for name in accept.__dataclass_fields__}
    fields["checks"] = tuple(check.when.tree for check in accept.checks)
    fields["seed_expression"] = accept.seed_expression and accept.seed_expression.tree
    fields["swap"] = accept.swap if isinstance(accept.swap, bool) else accept.swap.tree
    return tuple(fields.values())
