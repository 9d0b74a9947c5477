"""Notices that the stock has gone right round with nothing to play.

It goes by the positions that the player has seen, so it neither peeks nor raises false alarms.
"""

from functools import lru_cache
from hashlib import blake2b

from decktop.patience.design.rules import Depot, Rules
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn
from decktop.patience.limits import MAX_CARDS
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.depot_rules import is_passive, sets_only

Trail = tuple[str, ...]
"""The latest positions in a row that left no choice but one tap."""


def extended(trail: Trail, turn: Turn) -> Trail:
    useful = useful_moves(turn)
    if len(useful) != 1 or not isinstance(useful[0], Tap):
        return ()
    board = turn.board
    seen = [[(card.id, card.face_up and card.text) for card in pile] for pile in board.piles]
    facts = (seen, board.state, board.redeals, board.shuffles, board.called, board.seeds)
    passes = str(sum(board.recycles.values())) if board.rules.reads_recycles else ""
    digest = blake2b((repr(facts) + passes).encode(), digest_size=8)
    return (*trail[-2 * MAX_CARDS :], digest.hexdigest())


def is_circling(trail: Trail) -> bool:
    return bool(trail) and trail[-1] in trail[:-1]


def useful_moves(turn: Turn) -> list[Drop | Tap]:
    return [m for m in turn.moves.values() if isinstance(m, Tap) or not is_pointless(turn, m)]


def is_pointless(turn: Turn, drop: Drop) -> bool:
    """Tells whether it moves a whole pile to an empty place that no rule tells from its own."""
    (source, _, cards), target, board = drop.group, drop.target, turn.board
    is_whole = len(cards) == len(board.piles[source.index]) and not board.piles[target.index]
    return is_whole and _behaviour(source) == _behaviour(target) and _is_plain(board.rules)


def _behaviour(depot: Depot) -> tuple[object, ...]:
    return depot.type, depot.fan, depot.eject, depot.accept, depot.land_face, depot.auto_send


@lru_cache(maxsize=128)
def _is_plain(rules: Rules) -> bool:
    """Tells whether nothing in the design picks out a depot by its name or its place."""
    win, types = rules.win, [set(depots) for depots in rules.scope.places.by_type.values()]
    if win is None or win.kind != "empty":
        return False
    if not all(like.isdisjoint(win.depots) or like.issubset(win.depots) for like in types):
        return False
    return (
        "symmetry" in claims_for(rules)
        and not rules.redeal.steps
        and all(map(_is_plain_depot, rules.depots))
    )


def _is_plain_depot(depot: Depot) -> bool:
    by_face = "order", "seed", "seed_from_deal", "rank_is", "allow_face_down", "wild_declares"
    by_size = "is_restrictive", "rejects_all", "empty_only", "occupied_only", "single", "min_count"
    return (
        is_passive(depot, "draw", "auto_send", "off_table", "land_under")
        and sets_only(depot.accept, *by_face, *by_size, "suit_is", "capacity")
        and not (depot.draw and (depot.draw.when or depot.draw.formula))
    )
