"""Works out why a move is not legal, for the player, the studio and a pile's explanation.

Only what the player can see goes into an objection.
"""

import re
from collections.abc import Collection
from typing import Any, Literal, NamedTuple

from decktop.core.errors import did_you_mean, quoted
from decktop.core.jsonc import KeyPath
from decktop.patience.cards import COLOR_OF, JOKER, NO_SUIT
from decktop.patience.design.parsing import Part
from decktop.patience.design.rules import Check, Condition, Depot
from decktop.patience.engine import drops, taps
from decktop.patience.engine.board import Board
from decktop.patience.engine.conditions import is_met
from decktop.patience.engine.drops import Group, Obstacle
from decktop.patience.engine.fitting import group_misfit, is_wild, reachable
from decktop.patience.engine.turn import Turn

Kind = Obstacle | Literal[
    "game over", "unreadable", "unknown depot", "off table", "no cards", "short pile", "spelling",
    "locked", "tap first", "covered", "whole pile", "lifts face-down", "top only", "singly",
    "buried", "no run",
    "check", "no room", "on joker", "full", "only wild",
    "no change", "no redeals", "redeal barred", "idle redeal", "draw barred", "dealt out",
    "wants a card", "nothing fits", "no tap",
]  # fmt: skip


class Formula(NamedTuple):
    """An expression's text, with the depot and the card's id that it is asked about."""

    expression: str | None = None
    depot: str | None = None
    card: int | None = None


class Objection(NamedTuple):
    """Why a move is not legal."""

    kind: Kind
    key_path: KeyPath = ()
    """The key of the design that refuses it. Empty if none does, as with an empty pile."""
    wanted: Any = None
    """What would have passed: a count, some `Cards`, the depots allowed, or a text to quote."""
    reason: str | None = None
    """The design's own words, as they are written (perhaps as `$key`)."""
    formula: Formula = Formula()
    """The expression at `key_path`, if that is one."""


class Cards(NamedTuple):
    """The cards that a pile would take. No ranks means any rank, and likewise for suits."""

    ranks: Collection[int] = ()
    suits: Collection[int] = ()
    or_wild: bool = False


_MOVE = re.compile(r"([^>:=@]+)(?:(?:([:@])([0-9]{1,9}))?>([^>:=@]+)(?:=([CDHS]))?)?")
_SEED_KEYS = ("seed", "seedFrom", "seedFromDeal")
_BUILD_KEYS = ("build", "buildUp", "buildDown")
_KEYS: dict[Obstacle | None, tuple[str, ...]] = {
    "unseeded": ("seedFromDeal",),
    "face-down": ("allowFaceDown",),
    "joker": ("wildJoker",),
    "seed": _SEED_KEYS,
    "on face-down": (*_BUILD_KEYS, "suit", "follow"),
    "on wild": ("wildDeclares",),
    "follow": ("follow",),
    "build": _BUILD_KEYS,
    "suit": ("suit",),
}


def _first_given(part: Part, *keys: str) -> KeyPath:
    return next((part.at(key) for key in keys if part.has(key)), part.at())


def demands(depot: Depot) -> dict[Obstacle | Check, Objection]:
    """Lists the objections of a depot's accept rule that read the same in every position."""
    accept, rule = depot.accept, depot.entry.accept_rule
    if depot.draw:
        return {"closed": Objection("closed", depot.entry.at("draw"))}
    if rule is None:
        return {}
    if accept.rejects_all:
        return {"closed": Objection("closed", _first_given(rule, "rejectsAll"))}
    found: dict[Obstacle | Check, Objection] = {}

    def add(kind: Obstacle, *keys: str, wanted: object = None) -> None:
        found[kind] = Objection(kind, _first_given(rule, *keys), wanted)

    if accept.empty_only:
        add("occupied", "emptyOnly", "capacity")
    if accept.rank_is:
        add("rank", "rankIs", wanted=Cards([accept.rank_is], or_wild=bool(accept.wild_ranks)))
    if accept.suit_is is not None:
        add("own suit", "suitIs", wanted=Cards((), [accept.suit_is], bool(accept.wild_ranks)))
    if accept.occupied_only:
        add("stays empty", *(["seedNone"] if rule.seed_none else _SEED_KEYS))
    if not accept.takes_groups:
        add("single", *(["single", "capacity"] if accept.single else ["build"]))
    if accept.min_count > 1:
        add("too few", "minCount", wanted=accept.min_count)
    if accept.capacity:
        add("capacity", "capacity", wanted=accept.capacity)
    if accept.sources is not None:
        add("source", "acceptFrom", wanted=accept.sources)
    for check, written in zip(accept.checks, rule.conditions, strict=True):
        formula = Formula(written.when, depot.name)
        found[check] = Objection("check", written.at("when"), None, check.reason, formula)
    return found


def objection_to(turn: Turn, move: str) -> Objection:
    """Finds what stands against a move that is not among `turn.moves`."""
    board, by_name = turn.board, turn.board.scope.places.by_name
    in_reach = board.rules.in_reach_by_name
    if turn.status != "playing":
        return Objection("game over", wanted=turn.status)
    if not (parts := _MOVE.fullmatch(move)):
        return Objection("unreadable")
    for name in filter(None, (parts[1], parts[4])):
        if name not in by_name:
            advice = did_you_mean(name, by_name) or "."
            return Objection("unknown depot", wanted=quoted(name) + advice)
        if name not in in_reach:
            return Objection("off table", wanted=quoted(name))
    source = in_reach[parts[1]]
    if not parts[4]:
        return _to_tap(turn, source)
    pile, number = board.piles[source.index], int(parts[3] or 1)
    if not 1 <= number <= len(pile):
        return Objection("short pile", wanted=len(pile)) if pile else Objection("no cards")
    start, count = (number - 1, 1) if parts[2] == "@" else (len(pile) - number, number)
    group = Group(source, start, pile[start : start + count])
    return _to_lift(board, group) or _to_drop(board, group, in_reach[parts[4]])


def _to_tap(turn: Turn, depot: Depot) -> Objection:
    board, entry, draw = turn.board, depot.entry, depot.draw
    file, redeal, is_empty = board.rules.file, board.rules.redeal, not board.piles[depot.index]
    if action := taps.available_action(board, depot):
        return Objection("no change", entry.actions[depot.actions.index(action)].at("do"))
    if taps.redeals_here(board, depot):
        if taps.redeals_left(board) == 0:
            return Objection("no redeals", file.at("maxRedeals"))
        if redeal.when and (reason := _why_unmet(board, redeal.when)) is not None:
            return Objection("redeal barred", file.at("redealWhen"), reason=reason)
        return Objection("idle redeal", file.at("redealRules"))
    if draw and entry.draw:
        if draw.when and not draw.when(board, depot.index):
            formula = Formula(entry.draw.when, depot.name)
            return Objection("draw barred", entry.draw.at("when"), formula=formula)
        if draw.recycle and taps.recycles_left(board, depot) == 0:
            return Objection("no redeals", entry.draw.at("maxRecycles"))
        return Objection("dealt out", entry.draw.at())
    found = _to_empty_pile(turn, depot) if is_empty else Objection("no tap")
    if entry.actions:
        first = entry.actions[0]
        return found._replace(key_path=first.at("when"), formula=Formula(first.when, depot.name))
    is_by_rule = is_empty and entry.accept_rule
    return found._replace(key_path=entry.at("acceptRule")) if is_by_rule else found


def _why_unmet(board: Board, condition: Condition) -> str | None:
    """Gives the design's reason: empty if it has none, and None if the condition is met."""
    if not condition.parts:
        return None if is_met(board, condition) else condition.reason or ""
    inner = [_why_unmet(board, part) for part in condition.parts]
    if (all if condition.kind == "all" else any)(reason is None for reason in inner):
        return None
    return condition.reason or next(filter(None, inner), "")


def _to_empty_pile(turn: Turn, depot: Depot) -> Objection:
    board, accept = turn.board, depot.accept
    if depot.index in board.rules.redeal.when_stocked:
        return Objection("dealt out")
    if accept.rejects_all or accept.occupied_only:
        return Objection("stays empty")
    if starters := _starters(board, depot):
        return Objection("seed", wanted=starters)
    targets = drops.with_room(board, [depot])
    if any(any(drops.player_drops(board, group, targets)) for group in turn.lifts):
        return Objection("wants a card")
    # Of several checks, one that stops every card is about the place and not the card.
    found = {drops.obstacle(board, group, depot) for group in turn.lifts}
    if len(accept.checks) > 1 and len(found) == 1 and isinstance(check := found.pop(), Check):
        return Objection("nothing fits", reason=check.reason)
    return Objection("nothing fits")


def _starters(board: Board, depot: Depot) -> Cards | None:
    accept, seed = depot.accept, board.seed_of(depot)
    takes_wilds = bool(accept.wild_ranks) and (accept.wild_declares == "transparent" or not seed)
    ranks = [rank] if (rank := seed or accept.rank_is) else []
    suits = [] if accept.suit_is is None else [accept.suit_is]
    return Cards(ranks, suits, takes_wilds) if ranks or suits else None


def _to_lift(board: Board, group: Group) -> Objection | None:
    source, eject, entry = group.source, group.source.eject, group.source.entry
    rule = entry.eject_rule or entry
    gate, unit = _first_given(rule, "gate"), _first_given(rule, "unit", "loose")
    if not (rule.has("unit") or rule.has("loose")):
        unit = _first_given(entry, "looseOrder", "type")
    if eject.is_locked:
        return Objection("locked", gate)
    if action := taps.available_action(board, source):
        return Objection("tap first", entry.actions[source.actions.index(action)].at())
    if not board.is_uncovered(source):
        return Objection("covered", _first_given(entry, "uncoveredBy", "uncoveredByAny"))
    if group in drops.groups(board, source, source.offers_top_only):
        return None
    if eject.lifts_whole_pile and len(group.cards) < len(board.piles[source.index]):
        return Objection("whole pile", unit)
    if eject.lifts_whole_pile or (eject.needs_face_up and not group.cards[0].face_up):
        return Objection("lifts face-down", gate)
    if source.offers_top_only:
        fan = _first_given(entry, "fanDirection", "type")
        return Objection("top only", gate if eject.is_top_only else fan)
    if eject.lifts_singly:
        return Objection("singly", unit)
    return Objection("buried" if len(group.cards) == 1 else "no run", unit)


def _to_drop(board: Board, group: Group, target: Depot) -> Objection:
    [(_, room)] = targets = drops.with_room(board, [target])
    if legal := [drops.drop_text(board, d) for d in drops.player_drops(board, group, targets)]:
        return Objection("spelling", wanted=" or ".join(legal))
    found, rule = drops.obstacle(board, group, target), target.entry.accept_rule
    if found is None:
        return Objection("no room", board.rules.file.at("compoundMoves"), room)
    if isinstance(found, Check):
        failed = demands(target)[found]
        return failed._replace(formula=failed.formula._replace(card=group.cards[0].id))
    if demand := demands(target).get(found):
        return demand
    if rule is None or found == "own pile":
        return Objection(found)
    if found == "disorder":
        pile, seed = board.piles[target.index], board.seed_of(target)
        broken = group_misfit(group.cards, pile, target.accept, seed)
        return Objection(found, _first_given(rule, *_KEYS.get(broken, ())))
    key_path = _first_given(rule, *_KEYS[found])
    if found in ("unseeded", "face-down"):
        return Objection(found, key_path)
    kind, wanted = _what_fits(board, target, found)
    return Objection(kind, key_path, wanted, rule.reason if rule.when is None else None)


def _what_fits(board: Board, target: Depot, misfit: Obstacle) -> tuple[Kind, Cards | None]:
    """Narrows a misfit to what the pile's top card, or its empty place, would take."""
    if misfit not in ("follow", "build", "suit"):
        return misfit, _starters(board, target) if misfit == "seed" else None
    accept, order, top = target.accept, target.accept.order, board.piles[target.index][-1]
    suit, or_wild = board.called.get(target.index, top.suit), bool(accept.wild_ranks)
    if is_wild(top, accept) and accept.wild_declares == "transparent":
        return "on wild", None
    if suit == NO_SUIT or (order.build and top.rank == JOKER):
        return "on joker", None
    if misfit == "follow":
        return misfit, Cards({top.rank} - {JOKER}, [suit], or_wild)
    ranks = reachable(order.build, top.rank) if order.build else ()
    if order.build and not ranks:
        return "only wild" if or_wild else "full", None
    alike = {each for each in range(4) if COLOR_OF[each] == COLOR_OF[suit]}
    suits = {
        "Any": {*range(4)},
        "Same": {suit},
        "SameColor": alike,
        "AlternateColor": {*range(4)} - alike,
        "Different": {*range(4)} - {suit},
    }[order.suit]
    if accept.suit_is is not None and not (suits := suits & {accept.suit_is}):
        return "only wild" if or_wild else "full", None
    return misfit, Cards(ranks, suits if len(suits) < 4 else (), or_wild)
