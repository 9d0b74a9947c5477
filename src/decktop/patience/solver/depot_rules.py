"""Questions about depots' rules, for the reductions.

Each question lists the settings that it allows, so that a new one answers no.
"""

from dataclasses import MISSING, fields

from decktop.patience.design.rules import Accept, Depot, Rules
from decktop.patience.solver.traits import rule_key

_PLACE = frozenset({"index", "name", "entry_name", "entry", "x", "y"})
_PASSIVE = _PLACE | {
    "type", "fan", "loose_order", "eject", "accept", "land_face", "any_cover_frees",
    "auto_flip_top", "auto_flip_uncovered",
}  # fmt: skip
"""What a depot can have, and still lie open and do nothing with its cards but turn them."""
_ACTIVE = frozenset({"draw", "triggers", "auto_send", "auto_refill"})
_DEMANDS = frozenset({
    "rejects_all", "sources", "is_restrictive", "empty_only", "occupied_only", "single",
    "min_count", "seed", "seed_expression", "seed_from_deal", "rank_is", "order", "checks",
    "capacity", "suit_is",
})  # fmt: skip
"""What only narrows the drops that a depot takes."""


def sets_only(record: Depot | Accept, *allowed: str) -> bool:
    """Whether every other field is at its default, or empty where it has none."""
    values = ((field, getattr(record, field.name)) for field in fields(record))
    return all(
        field.name in allowed or (not value if field.default is MISSING else value == field.default)
        for field, value in values
    )


def is_passive(depot: Depot, *also_allowed: str) -> bool:
    return sets_only(depot, *_PASSIVE, *also_allowed)


def calls_suits(depot: Depot) -> bool:
    return depot.accept.wild_declares == "suit" and bool(depot.accept.wild_ranks)


def reflex_routes(rules: Rules) -> list[tuple[Depot, Depot]]:
    """Lists the source and the target of each send and each refill."""
    depots = rules.depots
    sends = [(depot, depots[target]) for depot in depots for target in depot.auto_send]
    return sends + [(depots[source], depot) for depot in depots for source in depot.auto_refill]


def is_plain_source(depot: Depot) -> bool:
    """Whether the player can always lift its top card, and no other."""
    gate, unit, _ = depot.eject
    is_top_only = gate == "TopOnly" or (depot.fan == "None" and gate == "Any")
    lifts_one = unit in (None, "Any", "Run", "Single")
    return is_top_only and lifts_one and is_passive(depot, *_ACTIVE, "land_under")


def _lands_on_top(depot: Depot) -> bool:
    return is_passive(depot, *_ACTIVE, "actions", "covers", "off_table")


def takes_anything(depot: Depot) -> bool:
    return _lands_on_top(depot) and sets_only(depot.accept, "allow_face_down", "wild_declares")


def takes_by_face(depot: Depot) -> bool:
    """Whether it takes only face-up cards, each as it is printed, and lays them on top."""
    accept = depot.accept
    is_plain = sets_only(accept, *_DEMANDS, "wild_declares")
    return accept.is_restrictive and is_plain and _lands_on_top(depot)


def is_plain_landing(depot: Depot) -> bool:
    accept, build = depot.accept, depot.accept.order.build
    is_plain = sets_only(accept, *_DEMANDS, "allow_face_down", "wild_declares")
    return is_plain and _lands_on_top(depot) and (build is None or build.total is None)


def signature(depot: Depot) -> object:
    """Returns a key that depots share if they differ only in their place and their spread."""
    ignored = {*_PLACE, "accept", "fan", "loose_order"}
    rest = (getattr(depot, field.name) for field in fields(depot) if field.name not in ignored)
    return rule_key(depot), depot.fan == "None", *rest
