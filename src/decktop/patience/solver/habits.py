"""What one depot's rules come to, as the reductions ask it."""

from decktop.patience.design.rules import Depot
from decktop.patience.solver.traits import rule_key


def is_plain_source(depot: Depot) -> bool:
    """The player can always lift its top card, and no other."""
    gate, unit, _ = depot.eject
    is_top_only = gate == "TopOnly" or (depot.fan == "None" and gate == "Any")
    return is_top_only and unit != "Pile" and not (depot.covers or depot.actions or depot.off_table)


def allows(target: Depot, source: Depot) -> bool:
    return target.accept.sources is None or source.index in target.accept.sources


def takes_anything(depot: Depot) -> bool:
    return not (
        depot.accept.is_restrictive
        or depot.accept.swap
        or depot.land_under
        or depot.accept.wild_ranks
    )


def is_plain_landing(depot: Depot) -> bool:
    accept, build = depot.accept, depot.accept.order.build
    return not (
        accept.wild_ranks or accept.swap or depot.land_under or (build and build.total is not None)
    )


def habits(depot: Depot) -> object:
    """Equal for depots that lift and land alike."""
    looks = depot.type, depot.off_table, depot.fan == "None"
    return (
        rule_key(depot),
        depot.eject,
        looks,
        depot.auto_flip_top,
        depot.land_face,
        depot.land_under,
    )
