"""Warns of keys that can never act, because of the packs or of the keys beside them."""

from collections.abc import Iterator, Sequence

from decktop.core.errors import quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.cards import JOKER, SUIT_NAMES, rank_name
from decktop.patience.design import model, rules
from decktop.patience.design.report import Report
from decktop.patience.design.visibility import entries

Dead = Iterator[tuple[KeyPath, str]]
"""Keys, each with the reason."""
Faces = set[tuple[int, int]]
"""Ranks with their suits."""


def warn_of_dead_keys(design: rules.Rules, report: Report) -> None:
    faces = {(card.rank, card.suit) for _, cards in design.pools for card in cards}
    found = [*_in_the_design(design, faces)]
    for depot, _ in entries(design):
        found += [*_in_landing(depot, faces), *_in_taps(depot.entry)]
        for script in (*depot.entry.actions, *depot.entry.triggers):
            found += _in_steps(script.do, faces)
        if depot.auto_flip_uncovered and not depot.covers:
            found.append((depot.entry.at("autoFlipUncovered"), 'there is no "uncoveredBy"'))
    for path, why in found:
        report.warn(path, f"this can never act: {why}")


def _in_the_design(design: rules.Rules, faces: Faces) -> Dead:
    file, redeal = design.file, design.redeal
    yield from _in_steps([*file.deal_rules, *file.redeal_rules], faces)
    is_out_of_reach = all(design.depots[stock].off_table for stock in redeal.stocks)
    if redeal.steps and redeal.limit != 0 and is_out_of_reach:
        why = (
            'a redeal needs a "Stock" on the table that its steps gather into or take from by name'
        )
        yield file.at("redealRules"), why
    if design.loss and design.loss.kind == "stuck" and not file.depot_only:
        yield file.at("lossCondition"), '"noLegalMoves" needs "depotOnly": true'


def _in_steps(steps: Sequence[model.Step], faces: Faces) -> Dead:
    for step in steps:
        if isinstance(step, model.Each):
            yield from _in_steps(step.do, faces)
        elif isinstance(step, model.Place):
            rank = JOKER if step.joker else step.rank
            if why := _lacking(faces, rank, step.suit):
                yield step.at(), why


def _lacking(faces: Faces, rank: int | None, suit: int | None) -> str | None:
    """Says that the packs have no such card, if they have none."""
    if any(rank in (None, each[0]) and suit in (None, each[1]) for each in faces):
        return None
    name = "card" if rank is None else "joker" if rank == JOKER else rank_name(rank)
    return f"the packs have no {name}" + ("" if suit is None else f" of {SUIT_NAMES[suit]}")


def _in_landing(depot: rules.Depot, faces: Faces) -> Dead:
    accept, rule = depot.accept, depot.entry.accept_rule
    if rule is None or accept.rejects_all or accept.swap:
        return
    if depot.draw and accept.is_restrictive:
        yield depot.entry.at("acceptRule"), 'a depot with "draw" takes no drops'
    if accept.empty_only and accept.occupied_only:
        yield rule.at(), "it takes cards only while it is empty, and never while it is empty"
    most = accept.capacity if accept.takes_groups else 1
    if most and accept.min_count > most:
        yield rule.at("minCount"), f"the other keys let no more than {most} land together"
    if accept.wild_ranks or accept.allow_face_down:
        return
    seed_key = "seed" if rule.has("seed") else "seedFrom"
    demanded = [(seed_key, accept.seed, None), ("rankIs", accept.rank_is, None)]
    for key, rank, suit in (*demanded, *(("suitIs", None, suit) for suit in rule.suit_is)):
        if why := _lacking(faces, rank, suit):
            yield rule.at(key), why


def _in_taps(entry: model.Depot) -> Dead:
    for key, is_given in (("draw", entry.draw), ("actions", entry.actions)):
        if is_given and entry.off_table:
            yield entry.at(key), 'a depot that is "offTable" cannot be tapped'
    if entry.draw and entry.draw.max_recycles and not entry.draw.recycle:
        yield entry.draw.at("maxRecycles"), 'it needs "recycle": true'
    for earlier, action in zip(entry.actions, entry.actions[1:], strict=False):
        if earlier.when is None:
            name = quoted(earlier.name) if earlier.name else "the action before it"
            yield action.at(), f'{name} has no "when", and so always comes first'
