"""The keys, words and functions of the design format that each of the solver's claims allows.

A claim is made only of a design that uses nothing else. So what is new to the format turns off
every reduction, and every verdict of `lost`, until it is listed here under the claims that it
leaves true. Each reduction has further preconditions of its own.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Literal, get_args, get_origin

from decktop.patience.design.parsing import Part
from decktop.patience.design.rules import Rules
from decktop.patience.solver.analysis import Analysis

Claim = Literal[
    "lost", "stranded", "symmetry", "sinks", "talon", "safe cards", "whole runs", "loose runs",
    "late placing", "dead ends",
]  # fmt: skip
"""The first is that the kernel plays every move, and the second is `solver.stranded`."""


def _listed(**names: str) -> frozenset[str]:
    return frozenset(f"{owner}.{name}" for owner, each in names.items() for name in each.split())


OUTSIDE_PLAY = _listed(
    DesignFile="""name decks rules deal_rules scoring description family aliases text translations
        readouts aids planner tools anchor fan_offset_face_up fan_offset_face_down seats seat_range
        turn_policy""",
    Depot="label angle fan_window fan_anchor fan_offset_face_up fan_offset_face_down",
)
"""These, with all that is in them, say how a game begins, looks or is scored."""

_PLAIN = _listed(
    DesignFile="""depots win_condition loss_condition redeal_when max_redeals compound_moves
        depot_only values poker_values state properties""",
    Depot="""type name repeat per_row col row x y off_table fan_direction loose_order eject_rule
        uncovered_by uncovered_by_any auto_flip_uncovered auto_flip_top accept_rule land_face
        land_under draw""",
    EjectRule="gate unit loose",
    Unit="kind build build_up build_down suit",
    AcceptRule="""build build_up build_down suit rejects_all accept_from empty_only seed_none single
        min_count seed seed_from seed_from_deal rank_is follow allow_face_down wild_rank wild_joker
        wild_declares when reason checks swap capacity suit_is""",
    Build="direction step wrap sum",
    Check="when reason",
    Pattern="of_type names",
    Draw="to count recycle max_recycles when",
    Condition="kind depots of when reason",
    StateEntry="type min max start",
    Property="type min max value",
    PokerValues="""pair two_pairs three_of_a_kind straight flush full_house four_of_a_kind
        straight_flush royal_flush""",
    type="Stock Waste Foundation Tableau Cell Reserve Hand Layout counter flag",
    of_type="Stock Waste Foundation Tableau Cell Reserve Hand Layout",
    compound_moves="Free Staged",
    fan_direction="None Down Up Left Right Radial",
    land_face="Up Down Keep",
    gate="Any FaceUp TopOnly Locked",
    suit="Any Same SameColor AlternateColor Different",
    direction="Up Down Either",
    wild_declares="none suit free transparent",
    kind="""Any Run Single Pile allCardsIn depotsEmpty depotsNonEmpty allCardsFaceUp allOf anyOf
        expr noLegalMoves seatCleared""",
    expression="""and or not if clamp compare arithmetic state property redeals pile piles depots
        rank suit color value faceUp faceDown joker count empty sum top bottom base above min max
        step index neighbour adjacent coveredBy cameFrom all any first last rowOf columnOf poker
        cribbage""",
)
_VARIED_DRAWS = _listed(formula="Draw.count", expression="recycles")
_DEALING = _listed(
    DesignFile="redeal_rules",
    Depot="actions",
    Action="when do name",
    DealGroup="to face_down face_up round_robin source when",
)
_MOVING_BY_ITSELF = (
    _DEALING
    | _VARIED_DRAWS
    | _listed(
        Depot="triggers auto_send auto_refill",
        Trigger="when do",
        Move="source to count skip under",
        FlipTop="depot",
        Place="to rank suit joker when",
        Gather="source to when",
        Shuffle="depot",
        Compact="group source",
        Each="depots condition do",
        Set="name to",
        formula="DealGroup.face_down DealGroup.face_up",
        expression="next",
    )
)

ALLOWED: dict[Claim, frozenset[str]] = {
    "lost": _PLAIN | _MOVING_BY_ITSELF,
    "stranded": _PLAIN | _MOVING_BY_ITSELF,
    "symmetry": _PLAIN | _MOVING_BY_ITSELF,
    "sinks": _PLAIN | _MOVING_BY_ITSELF,
    "talon": _PLAIN | _listed(Depot="auto_refill"),
    "safe cards": _PLAIN | _VARIED_DRAWS | _DEALING,
    "whole runs": _PLAIN | _VARIED_DRAWS | _DEALING,
    "loose runs": _PLAIN | _VARIED_DRAWS,
    "late placing": _PLAIN | _VARIED_DRAWS,
    "dead ends": _PLAIN | _VARIED_DRAWS | _DEALING | _listed(Depot="auto_refill auto_send"),
}


@lru_cache(maxsize=32)
def claims_for(rules: Rules) -> frozenset[str]:
    """Returns the claims that allow all that a design uses."""
    used = {*_used(rules.file), *(f"expression.{word}" for word in Analysis(rules).words)}
    return frozenset(claim for claim, allowed in ALLOWED.items() if used <= allowed)


def _used(value: object) -> Iterator[str]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _used(item)
    elif isinstance(value, Part):
        for name, default, words in _keys(type(value)):
            given = getattr(value, name)
            if words and isinstance(given, str):
                yield f"{name}.{given}"
            if isinstance(given, str) and type(default) is int:  # in place of a number
                yield f"formula.{type(value).__name__}.{name}"
            if given != default:
                yield f"{type(value).__name__}.{name}"
                yield from _used(given)


@cache
def _keys(part: type[Part]) -> list[tuple[str, object, tuple[str, ...]]]:
    """Lists the keys that bear on play, each with its default and the words that it allows."""
    return [
        (name, field.default, words_of(field.annotation))
        for name, field in part.model_fields.items()
        if f"{part.__name__}.{name}" not in OUTSIDE_PLAY
    ]


def words_of(annotation: Any) -> tuple[str, ...]:
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return tuple(word for part in get_args(annotation) for word in words_of(part))
