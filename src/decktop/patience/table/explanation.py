"""Words a pile's rules for the player, from the design alone."""

import re
from collections.abc import Iterable, Iterator

from decktop.core.playable import Json
from decktop.patience.cards import JOKER, SUIT_NAMES, rank_name
from decktop.patience.design import rules as steps
from decktop.patience.design.rules import Build, Depot, Order, Rules, Script
from decktop.patience.design.steps import exact_depot, flattened
from decktop.patience.design.wording import indefinite, wording
from decktop.patience.engine.objections import demands

_SUITS = {
    "Any": "",
    "Same": " in suit",
    "SameColor": " in one colour",
    "AlternateColor": " in alternating colours",
    "Different": " in any suit but the same",
}
_LIKE = {
    "Same": "the same suit as",
    "SameColor": "the same colour as",
    "AlternateColor": "the other colour from",
    "Different": "a different suit from",
}


def explanation(rules: Rules, depot: Depot) -> Json:
    """Words what a depot takes, gives and does. `refusals` are the reasons of its expressions."""
    reasons = dict.fromkeys(each.reason for each in demands(depot).values() if each.reason)
    return {
        "takes": " ".join(_takes(rules, depot)),
        "refusals": [wording(rules.file, reason) for reason in reasons],
        "gives": " ".join(_gives(rules, depot)),
        "tap": " ".join(_tap(rules, depot)),
        "reflexes": " ".join(dict.fromkeys(_reflexes(rules, depot))),
    }


def kind_of(rules: Rules, depot: Depot) -> str:
    """Names a depot and its like: "column" for `column-3`."""
    stem = rules.scope.places.stems[depot.index]
    name = depot.type if depot.entry.name is None else stem or depot.name
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[-_]", " ", name).lower()


def _takes(rules: Rules, depot: Depot) -> Iterator[str]:
    accept, demanded = depot.accept, demands(depot)
    is_choosy = bool(accept.checks) or "rank" in demanded or "own suit" in demanded
    if "closed" in demanded:
        yield "No card from you."
        return
    if "occupied" in demanded:
        cards = (
            "Certain cards" if is_choosy or accept.seed or accept.order != Order() else "Any card"
        )
        yield f"{_order(accept.order, 'Cards built ') or cards}, only while it is empty."
    elif accept.order != Order():
        yield _follower(accept.order)
    else:
        yield "Only certain cards." if is_choosy else "Any card."
    if rank := demanded.get("rank"):
        yield f"Every card must be {_a_rank(*rank.wanted.ranks)}."
    if accept.suit_is is not None:
        yield f"Every card must be of {SUIT_NAMES[accept.suit_is]}."
    if "stays empty" in demanded:
        yield "Once empty, it stays empty."
    elif accept.seed:
        yield f"It starts with {_a_rank(accept.seed)}."
    elif accept.seed_expression or accept.seed_from_deal:
        yield "It starts with the rank that its empty place shows."
    elif accept.order != Order() and not (is_choosy or "occupied" in demanded):
        yield "Any card may start it."
    if "single" in demanded:
        yield "One card at a time."
    elif few := demanded.get("too few"):
        yield f"At least {few.wanted} cards together."
    if accept.capacity:
        yield f"It holds at most {accept.capacity} cards."
    if source := demanded.get("source"):
        yield f"Cards come only from {_places(rules, source.wanted)}."
    yield from _specials(depot)


def _follower(order: Order) -> str:
    build = order.build
    if build and build.total is not None:
        return f"A card that makes {build.total} with its top card{_SUITS[order.suit]}."
    if build:
        return f"{_order(order, 'Cards built ')}."
    return f"A card of {'the same rank or suit as' if order.follow else _LIKE[order.suit]} its top."


def _order(order: Order, opening: str) -> str:
    if not order.build or order.build.total is not None:
        return ""
    return f"{opening}{_direction(order.build)}{_SUITS[order.suit] or ' in any suit'}" + (
        ", going round between King and Ace" if order.build.wrap and any(order.build.steps) else ""
    )


def _direction(build: Build) -> str:
    size = abs(build.steps[0])
    if not size:
        return "on the same rank"
    way = "up or down" if len(build.steps) > 1 else "up" if build.steps[0] > 0 else "down"
    return way if size == 1 else f"{way} by {size}"


def _specials(depot: Depot) -> Iterator[str]:
    accept = depot.accept
    if wilds := sorted(accept.wild_ranks):
        names = _either(map(_a_rank, wilds))
        call = ", and you call a suit" if accept.wild_declares == "suit" else ""
        yield f"{names[0].upper()}{names[1:]} is wild here{call}."
    if accept.swap:
        yield "A card may trade places with one that is here."
    if depot.land_under:
        yield "Cards slide in at the bottom."
    if depot.land_face == "Down":
        yield "Cards land face-down."


def _gives(rules: Rules, depot: Depot) -> Iterator[str]:
    eject = depot.eject
    card = "face-up card" if eject.needs_face_up else "card"
    if eject.is_locked:
        yield "No card to you."
        return
    if eject.lifts_whole_pile:
        yield "The whole pile at once."
    elif depot.offers_top_only:
        yield "Its top card."
    elif eject.lifts_singly:
        yield f"Any one {card}, even from the middle."
    elif eject.lifts_runs:
        yield f"Its top card, or a run{_order(eject.run, ' built ') or _SUITS[eject.run.suit]}."
    elif eject.unit == "Any":
        yield f"Any {card} with all that lie on it, in whatever order."
    else:
        yield f"Any {card} with all that lie on it, if they are in the order their new pile needs."
    if depot.gives_groups and rules.file.compound_moves == "Staged":
        yield "A group needs enough empty cells and columns to be moved card by card."
    if depot.covers:
        which = (
            "one of the cards covering it has"
            if depot.any_cover_frees
            else "all that covers it has"
        )
        yield f"It is free once {which} gone."


def _tap(rules: Rules, depot: Depot) -> Iterator[str]:
    redeal = rules.redeal
    if draw := depot.draw:
        cards = "a card" if draw.amount == 1 else f"{draw.amount} cards"
        cards = "a varying number of cards" if draw.formula else cards
        when = ", when the game allows" if draw.when else ""
        yield f"Turns {cards} onto {_places(rules, [draw.target])}{when}."
        if draw.recycle and draw.max_recycles != 0:
            yield f"When empty, takes them back, {_times(draw.max_recycles)}."
    for action in depot.actions:
        does = _effects(rules, action) or "changes a counter"
        yield f"{'At times, ' if action.when else ''}{does}.".capitalize()
    if depot.index in redeal.when_empty | redeal.when_stocked and redeal.limit != 0:
        gathers = any(isinstance(step, steps.Gather) for step in flattened(redeal.steps))
        does = "Gathers cards and deals them again" if gathers else "Deals more cards"
        limit = f", {_times(redeal.limit)}" if gathers or redeal.limit is not None else ""
        yield f"{does}{limit}{', when the game allows' if redeal.when else ''}."


def _reflexes(rules: Rules, depot: Depot) -> Iterator[str]:
    if depot.auto_flip_top or depot.auto_flip_uncovered:
        yield "Turns up a card that is uncovered."
    if depot.auto_send:
        yield f"Sends what fits to {_places(rules, depot.auto_send)}."
    if depot.auto_refill:
        yield f"When empty, takes a card from {_places(rules, depot.auto_refill)}."
    for trigger in depot.triggers:
        if does := _effects(rules, trigger):
            yield f"{'At times, ' if trigger.when else ''}{does}.".capitalize()


def _effects(rules: Rules, script: Script) -> str:
    found = (_effect(rules, step) for step in flattened(script.steps))
    return " and ".join(dict.fromkeys(filter(None, found)))


def _effect(rules: Rules, step: steps.Step) -> str | None:
    match step:
        case steps.Move() | steps.Gather() | steps.Place():
            source = exact_depot(step.source) if isinstance(step, steps.Move) else None
            ends = ("from", source), ("to", exact_depot(step.target))
            return "moves cards" + "".join(
                f" {word} {_places(rules, [end])}" for word, end in ends if end is not None
            )
        case steps.DealGroup():
            return "deals cards"
        case steps.FlipTop():
            return "turns up a card"
        case steps.Shuffle():
            return "shuffles a pile"
        case steps.Compact():
            return "closes up the gaps"
    return None


def _places(rules: Rules, depots: Iterable[int]) -> str:
    def called(depot: Depot) -> str:
        kind, is_one_of_many = kind_of(rules, depot), rules.scope.places.stems[depot.index]
        return indefinite(kind) if is_one_of_many else f"the {kind}"

    return _either(dict.fromkeys(called(rules.depots[n]) for n in sorted(depots))) or "nowhere"


def _either(names: Iterable[str]) -> str:
    *others, last = [*names] or [""]
    return f"{', '.join(others)} or {last}" if others else last


def _a_rank(rank: int) -> str:
    return "a joker" if rank == JOKER else indefinite(rank_name(rank))


def _times(limit: int | None) -> str:
    if limit is None:
        return "as often as you like"
    return {1: "once only", 2: "twice at most"}.get(limit, f"up to {limit} times")
