"""The constants for lifting and landing."""

from collections.abc import Callable
from functools import cache

from decktop.patience.design.rules import ANY_ORDER, Accept, Depot, Order
from decktop.patience.engine.fitting import reachable
from decktop.patience.solver.bindings.writer import Writer
from decktop.patience.solver.depot_rules import is_plain_source, reflex_routes, takes_by_face
from decktop.patience.solver.faces import bits, faces_where, followers
from decktop.patience.solver.kernel import codes
from decktop.wasm.subset import Constants

_GATES = {
    "Any": codes.ANY_CARD,
    "FaceUp": codes.FACE_UP,
    "TopOnly": codes.TOP_ONLY,
    "Locked": codes.LOCKED,
}
_UNITS = {
    None: codes.UNCHECKED,
    "Any": codes.ANY_GROUP,
    "Run": codes.RUN,
    "Single": codes.SINGLE,
    "Pile": codes.PILE,
}
_FACINGS = {"Keep": codes.KEEP, "Up": codes.UP, "Down": codes.DOWN}
_DECLARATIONS = {
    "none": codes.AS_PRINTED,
    "suit": codes.CALLS_SUIT,
    "free": codes.FREE,
    "transparent": codes.TRANSPARENT,
}


def bindings(writer: Writer) -> dict[str, object]:
    depots = writer.rules.depots
    orders = list(dict.fromkeys(o for d in depots for o in (d.accept.order, d.eject.run)))
    return _orders(orders) | _lifting(writer, orders) | _landing(writer, orders)


@cache
def _faces_of(ranks: frozenset[int]) -> int:
    return faces_where(lambda card: card.rank in ranks)


def _orders(orders: list[Order]) -> dict[str, object]:
    def next_ranks(order: Order, pips: int) -> int:
        return bits(reachable(order.build, pips)) if order.build and 1 <= pips <= 13 else 0

    suits = (
        followers(order._replace(build=None), distance) for order in orders for distance in (2, 3)
    )
    return {
        "FOLLOWERS": Constants(each for order in orders for each in followers(order)),
        "SUIT_FOLLOWERS": Constants(each for row in suits for each in row),
        "NEXT_RANKS": Constants(
            next_ranks(order, pips) for order in orders for pips in range(codes.LOOKS)
        ),
        "HAS_BUILD": Constants(order.build is not None for order in orders),
    }


def _lifting(writer: Writer, orders: list[Order]) -> dict[str, object]:
    rules, reductions, each = writer.rules, writer.reductions, writer.each
    waste = reductions.talon and reductions.talon.waste
    sources = [depot for depot in reductions.sources if depot.index != waste]
    waiting = writer.dominance.reserves if writer.dominance.places_late else ()
    plain = {
        depot.index
        for depot in sources
        if is_plain_source(depot) and depot not in waiting and not writer.traits.has_twins
    }
    others = [depot for depot in sources if depot.index not in plain]
    routes = reflex_routes(rules)
    lifted = [*others, *(source for source, _ in routes)]
    takers = {depot.accept.order for depot in rules.targets if depot.accept.takes_groups}
    is_plain = (
        all(reductions.is_tabulated(d) and not d.accept.rank_is for d in rules.targets)
        and all(depot.accept.suit_is is None for depot in rules.targets)
        and not any(target.off_table for _, target in routes)
        and not any(depot.eject.lifts_whole_pile for depot in lifted)
        and (len(takers) == 1 or not any(d.eject.unit is None and d.gives_groups for d in lifted))
    )

    def run_of(depot: Depot) -> Order | None:
        """Where only one order can land, a group that is checked on landing is a run of it."""
        if is_plain and depot.eject.unit is None and len(takers) == 1:
            return next(iter(takers))
        return depot.eject.run if depot.eject.lifts_runs else None

    return {
        "LIFTS_PLAINLY": is_plain,
        "GATE": each(lambda depot: _GATES[depot.eject.gate], lifted),
        "UNIT": each(
            lambda depot: codes.RUN if run_of(depot) else _UNITS[depot.eject.unit],
            [*lifted, *sources],
        ),
        "RUN_ORDER": each(
            lambda d: orders.index(run_of(d) or ANY_ORDER), [d for d in lifted if run_of(d)]
        ),
        "IS_SQUARED": each(lambda depot: depot.fan == "None", others),
        "IS_PLAIN_SOURCE": each(lambda depot: depot.index in plain),
        "IS_SOURCE": each(lambda depot: depot in sources),
        "OTHER_SOURCES": writer.listed(others),
        "FLIPS_TOP": each(lambda depot: depot.auto_flip_top),
    }


def _landing(writer: Writer, orders: list[Order]) -> dict[str, object]:
    rules, reductions, number = writer.rules, writer.reductions, writer.number
    reached = {d.index for d in rules.targets} | {d.index for _, d in reflex_routes(rules)}
    targets = [rules.depots[index] for index in sorted(reached)]

    def each(value: Callable[[Depot], object]) -> Constants:
        return writer.each(value, targets)

    def accepting(value: Callable[[Accept], object]) -> Constants:
        return each(lambda depot: value(depot.accept))

    def sources(depot: Depot) -> tuple[int, ...]:
        barred = reductions.contexts[depot.index].barred if takes_by_face(depot) else ((), ())
        return tuple(
            (not depot.is_closed and depot.accept.allows(source))
            * (1 + 2 * (source not in barred[0]) + 4 * (source not in barred[1]))
            for source in range(len(rules.depots))
        )

    def total(accept: Accept) -> int | None:
        return accept.order.build.total if accept.order.build else None

    def swap(accept: Accept) -> int:
        return (
            codes.ANY_WILD * accept.swap if isinstance(accept.swap, bool) else number(accept.swap)
        )

    rows = {row: n for n, row in enumerate(dict.fromkeys(map(sources, targets)))}
    count, contexts = len(rules.depots), reductions.contexts
    return {
        "TARGETS": writer.as_bits(rules.targets),
        "EMPTY_ONLY": writer.as_bits(
            d for d in targets if d.accept.empty_only and not d.accept.swap
        ),
        "IS_CLOSED": writer.each(lambda depot: depot.index not in reached),
        "SOURCE_ROW": each(lambda depot: rows[sources(depot)] * count),
        "ALLOWS": Constants(ways for row in rows for ways in row),
        "IS_RESTRICTIVE": accepting(lambda accept: accept.is_restrictive),
        "TAKES_EMPTY": accepting(lambda accept: not accept.occupied_only),
        "TAKES_OCCUPIED": accepting(lambda accept: not accept.empty_only),
        "TAKES_GROUPS": accepting(lambda accept: accept.takes_groups),
        "MIN_COUNT": accepting(lambda accept: accept.min_count),
        "CAPACITY": accepting(lambda accept: accept.capacity),
        "SEED": accepting(lambda accept: accept.seed),
        "HAS_OWN_SEED": writer.each(reductions.has_own_seed),
        "NEEDS_SEED": accepting(lambda accept: accept.seed_from_deal),
        "RANK_IS": accepting(lambda accept: accept.rank_is),
        "SUIT_IS": accepting(lambda accept: accept.suit_is is not None and accept.suit_is + 1),
        "ORDER": accepting(lambda accept: orders.index(accept.order)),
        "IS_ANY_ORDER": accepting(lambda accept: accept.order == ANY_ORDER),
        "HAS_TOTAL": accepting(lambda accept: total(accept) is not None),
        "PAIR_TOTAL": accepting(total),
        "ALLOWS_FACE_DOWN": accepting(lambda accept: accept.allow_face_down),
        "WILDS": accepting(lambda accept: _faces_of(accept.wild_ranks)),
        "DECLARES": accepting(
            lambda a: _DECLARATIONS[a.wild_declares] if a.wild_ranks else codes.AS_PRINTED
        ),
        "CHECKS": accepting(lambda accept: number(*(check.when for check in accept.checks))),
        "SWAP": writer.each(lambda depot: swap(depot.accept) if depot.index in reached else 0),
        "FACING": each(lambda depot: _FACINGS[depot.land_face]),
        "LANDS_UNDER": each(lambda depot: depot.land_under),
        "IS_EDITABLE": not rules.slides_under
        and not any(d.accept.swap or d.accept.wild_ranks for d in rules.depots),
        "IS_STAGED": rules.file.compound_moves == "Staged",
        "CELLS": writer.as_bits(depot for depot in rules.in_reach if depot.type == "Cell"),
        "COLUMNS": writer.as_bits(depot for depot in rules.in_reach if depot.type == "Tableau"),
        "CONTEXT": Constants(
            count if context.depot is None else context.depot for context in contexts
        ),
        "TABULAR_CHECKS": each(lambda depot: number(*contexts[depot.index].tabular)),
        "IS_TABULATED": each(reductions.is_tabulated),
        "IS_EXACT": each(reductions.is_exact),
    }
