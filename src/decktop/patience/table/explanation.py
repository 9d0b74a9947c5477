"""Words a pile's rules for the player, from the design alone."""

from collections.abc import Iterator

from decktop.core.i18n import any_of
from decktop.core.language import capitalised, joined
from decktop.core.playable import Json
from decktop.patience.card_phrases import a_rank, suit_phrase
from decktop.patience.design import rules as steps
from decktop.patience.design.rules import Build, Depot, Order, Rules, Script
from decktop.patience.design.steps import exact_depot, flattened
from decktop.patience.design.wording import reason_wording
from decktop.patience.engine.objections import demands
from decktop.patience.i18n import ntr, ptr, tr
from decktop.patience.table.pile_phrases import sources, targets

_SUITS = {
    "Any": ptr("how cards build", "in any suit"),
    "Same": ptr("how cards build", "in suit"),
    "SameColor": ptr("how cards build", "in one colour"),
    "AlternateColor": ptr("how cards build", "in alternating colours"),
    "Different": ptr("how cards build", "in any suit but the same"),
}
_LIKE_ITS_TOP = {
    "Same": tr("A card of the same suit as its top."),
    "SameColor": tr("A card of the same colour as its top."),
    "AlternateColor": tr("A card of the other colour from its top."),
    "Different": tr("A card of a different suit from its top."),
}


def explanation(rules: Rules, depot: Depot) -> Json:
    """Words what a depot takes, gives and does. `refusals` are the reasons of its expressions."""
    reasons = dict.fromkeys(each.reason for each in demands(depot).values() if each.reason)
    return {
        **{aspect: joined(said) for aspect, said in sentences(rules, depot).items()},
        "refusals": [reason_wording(rules.file, reason) for reason in reasons],
    }


def sentences(rules: Rules, depot: Depot) -> dict[str, list[str]]:
    return {
        "takes": list(_takes(rules, depot)),
        "gives": list(_gives(rules, depot)),
        "tap": list(_tap(rules, depot)),
        "reflexes": list(dict.fromkeys(_reflexes(rules, depot))),
    }


def _takes(rules: Rules, depot: Depot) -> Iterator[str]:
    accept, demanded = depot.accept, demands(depot)
    is_choosy = bool(accept.checks) or "rank" in demanded or "own suit" in demanded
    if "closed" in demanded:
        yield tr("No card from you.")
        return
    if "occupied" in demanded:
        yield _while_empty(accept.order, is_choosy or bool(accept.seed))
    elif accept.order != Order():
        yield _follower(accept.order)
    else:
        yield tr("Only certain cards.") if is_choosy else tr("Any card.")
    if rank := demanded.get("rank"):
        yield tr("Every card must be {rank}.", rank=a_rank(*rank.wanted.ranks))
    if accept.suit_is is not None:
        yield tr("Every card must be of {suit}.", suit=suit_phrase(accept.suit_is))
    if "stays empty" in demanded:
        yield tr("Once empty, it stays empty.")
    elif accept.seed:
        yield tr("It starts with {rank}.", rank=a_rank(accept.seed))
    elif accept.seed_expression or accept.seed_from_deal:
        yield tr("It starts with the rank that its empty place shows.")
    elif accept.order != Order() and not (is_choosy or "occupied" in demanded):
        yield tr("Any card may start it.")
    if "single" in demanded:
        yield tr("One card at a time.")
    elif few := demanded.get("too few"):
        yield tr("At least {cards} together.", cards=_cards(few.wanted))
    if accept.capacity:
        yield tr("It holds at most {cards}.", cards=_cards(accept.capacity))
    if source := demanded.get("source"):
        yield tr("Cards come only from {sources}.", sources=sources(rules, source.wanted))
    yield from _specials(depot)


def _cards(count: int) -> str:
    return ntr("a card", "{n} cards", count)


def _while_empty(order: Order, is_choosy: bool) -> str:
    if how := _building(order):
        return tr("Cards built {how}, only while it is empty.", how=how)
    if is_choosy or order != Order():
        return tr("Certain cards, only while it is empty.")
    return tr("Any card, only while it is empty.")


def _follower(order: Order) -> str:
    if how := _building(order):
        return tr("Cards built {how}.", how=how)
    if order.build and order.suit == "Any":
        return tr("A card that makes {total} with its top card.", total=order.build.total)
    if order.build:
        total, suits = order.build.total, _SUITS[order.suit]
        return tr("A card that makes {total} with its top card {suits}.", total=total, suits=suits)
    if order.follow:
        return tr("A card of the same rank or suit as its top.")
    return _LIKE_ITS_TOP[order.suit]


def _building(order: Order) -> str | None:
    """Words an order that goes by steps of rank, as in "down in alternating colours"."""
    if not order.build or order.build.total is not None:
        return None
    way, suits = _direction(order.build), _SUITS[order.suit]
    if order.build.wrap and any(order.build.steps):
        return tr("{way} {suits}, going round between King and Ace", way=way, suits=suits)
    return tr("{way} {suits}", way=way, suits=suits)


def _direction(build: Build) -> str:
    step, size = build.steps[0], abs(build.steps[0])
    if not size:
        return ptr("how cards build", "on the same rank")
    if len(build.steps) > 1:
        way = ptr("how cards build", "up or down")
    else:
        way = ptr("how cards build", "up") if step > 0 else ptr("how cards build", "down")
    return way if size == 1 else tr("{way} by {step}", way=way, step=size)


def _specials(depot: Depot) -> Iterator[str]:
    accept = depot.accept
    if wilds := sorted(accept.wild_ranks):
        ranks = any_of([a_rank(rank) for rank in wilds])
        if accept.wild_declares == "suit":
            yield capitalised(tr("{ranks} is wild here, and you call a suit.", ranks=ranks))
        else:
            yield capitalised(tr("{ranks} is wild here.", ranks=ranks))
    if accept.swap:
        yield tr("A card may trade places with one that is here.")
    if depot.land_under:
        yield tr("Cards slide in at the bottom.")
    if depot.land_face == "Down":
        yield tr("Cards land face-down.")


def _gives(rules: Rules, depot: Depot) -> Iterator[str]:
    if depot.eject.is_locked:
        yield tr("No card to you.")
        return
    yield _lifted(depot)
    if depot.gives_groups and rules.file.compound_moves == "Staged":
        yield tr("A group needs enough empty cells and columns to be moved card by card.")
    if depot.covers and depot.any_cover_frees:
        yield tr("It is free once one of the cards covering it has gone.")
    elif depot.covers:
        yield tr("It is free once all that covers it has gone.")


def _lifted(depot: Depot) -> str:
    eject = depot.eject
    card = ptr("after any", "face-up card") if eject.needs_face_up else ptr("after any", "card")
    if eject.lifts_whole_pile:
        return tr("The whole pile at once.")
    if depot.offers_top_only:
        return tr("Its top card.")
    if eject.lifts_singly:
        return tr("Any one {card}, even from the middle.", card=card)
    if eject.lifts_runs:
        return _run(eject.run)
    if eject.unit == "Any":
        return tr("Any {card} with all that lie on it, in whatever order.", card=card)
    return tr(
        "Any {card} with all that lie on it, if they are in the order their new pile needs.",
        card=card,
    )


def _run(order: Order) -> str:
    if how := _building(order):
        return tr("Its top card, or a run built {how}.", how=how)
    if order.suit == "Any":
        return tr("Its top card, or a run.")
    return tr("Its top card, or a run {suits}.", suits=_SUITS[order.suit])


def _tap(rules: Rules, depot: Depot) -> Iterator[str]:
    redeal = rules.redeal
    if draw := depot.draw:
        cards = (
            _cards(draw.amount) if isinstance(draw.amount, int) else tr("a varying number of cards")
        )
        values = {"cards": cards, "target": targets(rules, [draw.target])}
        if draw.when:
            yield tr("Turns {cards} onto {target}, when the game allows.", **values)
        else:
            yield tr("Turns {cards} onto {target}.", **values)
        if draw.recycle and draw.max_recycles != 0:
            yield tr("When empty, takes them back, {times}.", times=_times(draw.max_recycles))
    for action in depot.actions:
        counts = tr("At times, changes a counter.") if action.when else tr("Changes a counter.")
        yield from _effects(rules, action) or [counts]
    if depot.index in redeal.stocks and redeal.limit != 0:
        yield _redeal(redeal)


def _redeal(redeal: steps.Redeal) -> str:
    times = _times(redeal.limit)
    if any(isinstance(step, steps.Gather) for step in flattened(redeal.steps)):
        if redeal.when:
            return tr(
                "Gathers cards and deals them again, {times}, when the game allows.", times=times
            )
        return tr("Gathers cards and deals them again, {times}.", times=times)
    if redeal.limit is None:
        return (
            tr("Deals more cards, when the game allows.")
            if redeal.when
            else tr("Deals more cards.")
        )
    if redeal.when:
        return tr("Deals more cards, {times}, when the game allows.", times=times)
    return tr("Deals more cards, {times}.", times=times)


def _times(limit: int | None) -> str:
    match limit:
        case None:
            return tr("as often as you like")
        case 2:
            return tr("twice at most")
    return ntr("once only", "up to {n} times", limit)


def _reflexes(rules: Rules, depot: Depot) -> Iterator[str]:
    if depot.auto_flip_top or depot.auto_flip_uncovered:
        yield tr("Turns up a card that is uncovered.")
    if depot.auto_send:
        yield tr("Sends what fits to {targets}.", targets=targets(rules, depot.auto_send))
    if depot.auto_refill:
        places = sources(rules, depot.auto_refill)
        yield tr("When empty, takes a card from {sources}.", sources=places)
    for trigger in depot.triggers:
        yield from _effects(rules, trigger)


def _effects(rules: Rules, script: Script) -> list[str]:
    found = filter(None, (_effect(rules, step) for step in flattened(script.steps)))
    return list(dict.fromkeys(at_times if script.when else always for always, at_times in found))


def _effect(rules: Rules, step: steps.Step) -> tuple[str, str] | None:
    """Words a step that always runs, and the same step under a condition."""
    match step:
        case steps.Move():
            return _moving(rules, exact_depot(step.source), exact_depot(step.target))
        case steps.Gather() | steps.Place():
            return _moving(rules, None, exact_depot(step.target))
        case steps.DealGroup():
            return tr("Deals cards."), tr("At times, deals cards.")
        case steps.FlipTop():
            return tr("Turns up a card."), tr("At times, turns up a card.")
        case steps.Shuffle():
            return tr("Shuffles a pile."), tr("At times, shuffles a pile.")
        case steps.Compact():
            return tr("Closes up the gaps."), tr("At times, closes up the gaps.")
    return None


def _moving(rules: Rules, source: int | None, target: int | None) -> tuple[str, str]:
    ends = {}
    if source is not None:
        ends["source"] = sources(rules, [source])
    if target is not None:
        ends["target"] = targets(rules, [target])
    match list(ends):
        case ["source", "target"]:
            return (
                tr("Moves cards from {source} to {target}.", **ends),
                tr("At times, moves cards from {source} to {target}.", **ends),
            )
        case ["source"]:
            return (
                tr("Moves cards from {source}.", **ends),
                tr("At times, moves cards from {source}.", **ends),
            )
        case ["target"]:
            return (
                tr("Moves cards to {target}.", **ends),
                tr("At times, moves cards to {target}.", **ends),
            )
    return tr("Moves cards."), tr("At times, moves cards.")
