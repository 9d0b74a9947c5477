"""Finds the key of a design that refuses a move."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from decktop.core.jsonc import KeyPath
from decktop.patience.cards import JOKER
from decktop.patience.design.parsing import Part
from decktop.patience.design.rules import Accept, Check, Depot, Order
from decktop.patience.engine import drops, taps
from decktop.patience.engine.board import Board
from decktop.patience.engine.conditions import is_met
from decktop.patience.engine.drops import Drop, Group, Objection
from decktop.patience.engine.fitting import fits, is_in_order
from decktop.patience.engine.reasons import read_move, why_no_lift


class Blame(NamedTuple):
    key: KeyPath
    expression: str | None = None
    """If the key holds one: its text, with the depot and the card's id that it was asked about."""
    depot: str | None = None
    card: int | None = None


_SEED_KEYS = ("seed", "seedFrom", "seedFromDeal")
_KEYS = {
    Objection.CLOSED: ("rejectsAll",),
    Objection.WRONG_SOURCE: ("acceptFrom",),
    Objection.OCCUPIED: ("emptyOnly",),
    Objection.TOO_FEW: ("minCount",),
    Objection.FACE_DOWN: ("allowFaceDown",),
    Objection.WRONG_RANK: ("rankIs",),
}


def blame(board: Board, move: str) -> Blame | None:
    """For a move that is not legal. None if no key is the cause, as with an empty pile."""
    meant = read_move(board, move)
    if isinstance(meant, str):
        return None
    if isinstance(meant, Depot):
        return _of_tap(board, meant)
    if why_no_lift(board, meant.group):
        return Blame(_of_lift(board, meant.group))
    return _of_drop(board, meant)


def _first_given(part: Part, *keys: str) -> KeyPath:
    return next((part.at(key) for key in keys if part.has(key)), part.at())


def _of_tap(board: Board, depot: Depot) -> Blame | None:
    entry, file, redeal = depot.entry, board.rules.file, board.rules.redeal
    if action := taps.available_action(board, depot):
        return Blame(entry.actions[depot.actions.index(action)].at("do"))
    if taps.redeals_here(board, depot):
        if taps.redeals_left(board) == 0:
            return Blame(file.at("maxRedeals"))
        is_barred = redeal.when and not is_met(board, redeal.when)
        return Blame(file.at("redealWhen" if is_barred else "redealRules"))
    if entry.draw and depot.draw:
        if depot.draw.when and not depot.draw.when(board, depot.index):
            return Blame(entry.draw.at("when"), entry.draw.when, depot.name)
        is_spent = taps.recycles_left(board, depot) == 0
        return Blame(entry.draw.at("maxRecycles") if is_spent else entry.draw.at())
    if entry.actions:
        return Blame(entry.actions[0].at("when"), entry.actions[0].when, depot.name)
    is_bare = entry.accept_rule and not board.piles[depot.index]
    return Blame(entry.at("acceptRule")) if is_bare else None


def _of_lift(board: Board, group: Group) -> KeyPath:
    source, entry = group.source, group.source.entry
    gate, rule = source.eject.gate, entry.eject_rule or entry
    if gate == "Locked":
        return _first_given(rule, "gate")
    if action := taps.available_action(board, source):
        return entry.actions[source.actions.index(action)].at()
    if not board.is_uncovered(source):
        return _first_given(entry, "uncoveredBy", "uncoveredByAny")
    if group in drops.groups(board, source):
        return _first_given(entry, "fanDirection", "type")  # a squared pile offers only its top
    is_top = group.start == len(board.piles[source.index]) - 1
    is_gated = (gate == "TopOnly" and not is_top) or (
        gate == "FaceUp" and not group.cards[0].face_up
    )
    if is_gated:
        return _first_given(rule, "gate")
    if rule.has("unit") or rule.has("loose"):
        return _first_given(rule, "unit", "loose")
    return _first_given(entry, "looseOrder", "type")


def _of_drop(board: Board, drop: Drop) -> Blame | None:
    group, target, rule = drop.group, drop.target, drop.target.entry.accept_rule
    found = drops.objection(board, group, target)
    if found is None:
        is_too_many = len(group.cards) > drops.with_room(board, [target])[0][1]
        return Blame(board.rules.file.at("compoundMoves")) if is_too_many else None
    if target.draw:
        return Blame(target.entry.at("draw"))
    if rule is None or found is Objection.OWN_PILE:
        return None
    if isinstance(found, Check):
        written = ([rule] if rule.when is not None else []) + rule.checks
        check = written[target.accept.checks.index(found)]
        return Blame(check.at("when"), check.when, target.name, group.cards[0].id)
    if found is Objection.SINGLE:
        keys: tuple[str, ...] = ("single",) if rule.single else ("build",)
    elif found is Objection.EMPTY:
        keys = ("seedNone",) if rule.seed_none else _SEED_KEYS
        keys = keys if target.accept.occupied_only else ("seedFromDeal",)
    else:
        keys = _KEYS.get(found) or _of_misfit(board, drop, found)
    return Blame(_first_given(rule, *keys))


def _of_misfit(board: Board, drop: Drop, found: Objection) -> tuple[str, ...]:
    """Asks the engine again with one demand of the order at a time."""
    cards, target = drop.group.cards, drop.target
    pile, seed, order = board.piles[target.index], board.seed_of(target), target.accept.order
    passes: Callable[[Accept], bool] = {
        Objection.MISFIT: lambda a: fits(cards[0], pile, a, seed, board.called.get(target.index)),
        Objection.OUT_OF_ORDER: lambda a: is_in_order(cards, pile, a, seed),
    }[found]
    demands = {
        ("wildJoker",) if any(card.rank == JOKER for card in cards) else _SEED_KEYS: Order(),
        ("build", "buildUp", "buildDown"): Order(build=order.build),
        ("suit",): Order(suit=order.suit),
        ("follow",): Order(follow=order.follow),
    }
    failed = (k for k, alone in demands.items() if not passes(replace(target.accept, order=alone)))
    return next(failed, ())
