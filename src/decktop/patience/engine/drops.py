"""Lifting a group of cards, judging where it may land, and landing it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from decktop.patience.cards import JOKER, SUIT_LETTERS, Card, Pile, face_up_stretch
from decktop.patience.design.rules import Check, Depot, Order
from decktop.patience.engine.board import Board, turned
from decktop.patience.engine.fitting import (
    Misfit,
    group_misfit,
    is_wild,
    misfit,
    order_misfit,
    wild_to_swap,
)
from decktop.patience.engine.usual_deal import shows_unseen
from decktop.patience.limits import MAX_CARDS


class Group(NamedTuple):
    source: Depot
    start: int
    """The position of its bottom card in the source's pile."""
    cards: Pile


class Drop(NamedTuple):
    group: Group
    target: Depot
    call: int | None = None
    swap_with: int | None = None
    """The position, in the target's pile, of the card that it trades places with."""


Obstacle = Misfit | Literal[
    "closed", "source", "own pile", "occupied", "stays empty", "unseeded", "single", "too few",
    "capacity", "face-down", "rank", "own suit", "disorder",
]  # fmt: skip
"""Why a group may not land. Listing meets one on most tries, so it is only a word."""


def groups(board: Board, depot: Depot, top_only: bool = False) -> list[Group]:
    """Lists what the depot's eject rule lets go, from the lowest card up."""
    pile, eject = board.piles[depot.index], depot.eject
    if not pile or eject.is_locked or (depot.covers and not board.is_uncovered(depot)):
        return []
    lowest, found = len(pile) - 1, []
    if not (top_only or eject.is_top_only):
        lowest = _run_start(pile, eject.run) if eject.lifts_runs else 0
    for start in range(lowest, len(pile)):
        if not pile[start].face_up and eject.needs_face_up:
            continue
        if eject.lifts_whole_pile:
            return [Group(depot, 0, pile)]
        cards = pile[start : start + 1] if eject.lifts_singly else pile[start:]
        found.append(Group(depot, start, cards))
    return found


def _run_start(pile: Pile, order: Order) -> int:
    start = len(pile) - 1
    while start > 0:
        lower, upper = pile[start - 1], pile[start]
        if not (lower.face_up and upper.face_up) or JOKER in (lower.rank, upper.rank):
            break
        if order_misfit(upper, lower.rank, lower.suit, order):
            break
        start -= 1
    return start


def obstacle(board: Board, group: Group, target: Depot) -> Obstacle | Check | None:
    """Finds the first demand of the target's accept rule that the group does not meet."""
    source, start, cards = group
    accept, pile = target.accept, board.piles[target.index]
    # `is_closed` and `allows` are spelt out, since this is the innermost loop of listing.
    if target.draw or accept.rejects_all:
        return "closed"
    if accept.sources is not None and source.index not in accept.sources:
        return "source"
    if source is target:
        pile = pile[:start] + pile[start + len(cards) :]
        if not target.land_under or not pile or pile[-1].face_up:
            return "own pile"
    if not accept.is_restrictive:
        return None
    if pile:
        if accept.empty_only:
            return "occupied"
    elif accept.occupied_only:
        return "stays empty"
    elif accept.seed_from_deal and target.index not in board.seeds:
        return "unseeded"
    if len(cards) > 1 and not accept.takes_groups:
        return "single"
    if len(cards) < accept.min_count:
        return "too few"
    if accept.capacity and len(pile) + len(cards) > accept.capacity:
        return "capacity"
    if found := _obstacle_in_faces(board, group, target, pile):
        return found
    for check in accept.checks:
        if not check.when(board, *_drop_names(board, group, target)):
            return check
    return None


def _obstacle_in_faces(board: Board, group: Group, target: Depot, pile: Pile) -> Obstacle | None:
    accept, cards = target.accept, group.cards
    for card in cards:
        if not card.face_up:
            return None if accept.allow_face_down else "face-down"
    if accept.rank_is and {card.rank for card in cards} - accept.wild_ranks - {accept.rank_is}:
        return "rank"
    if accept.suit_is is not None:
        for card in cards:
            if card.suit != accept.suit_is and card.rank not in accept.wild_ranks:
                return "own suit"
    seed = board.seed_of(target)
    if found := misfit(cards[0], pile, accept, seed, board.called.get(target.index)):
        return found
    checks_order = len(cards) > 1 and (group.source.eject.unit is None or accept.min_count)
    return "disorder" if checks_order and group_misfit(cards, pile, accept, seed) else None


def _drop_names(
    board: Board, group: Group, target: Depot
) -> tuple[int, Card, Pile, int, Card | None]:
    pile = board.piles[target.index]
    return target.index, group.cards[0], group.cards, group.source.index, pile[-1] if pile else None


def _swap_position(board: Board, group: Group, target: Depot) -> int | None:
    accept, pile, card = target.accept, board.piles[target.index], group.cards[0]
    if len(group.cards) > 1 or not card.face_up or group.source is target:
        return None
    if target.is_closed or not accept.allows(group.source.index):
        return None
    if isinstance(accept.swap, bool):
        return wild_to_swap(card, pile, accept, board.seed_of(target))
    picked = accept.swap(board, *_drop_names(board, group, target))
    return next((n for n, each in enumerate(pile) if picked and each.id == picked.id), None)


def with_room(board: Board, targets: Iterable[Depot]) -> list[tuple[Depot, int]]:
    """Pairs each target with the most cards that the player may carry to it at once."""
    if board.rules.file.compound_moves == "Free":
        return [(target, MAX_CARDS) for target in targets]
    free = [depot.type for depot in board.rules.in_reach if not board.piles[depot.index]]
    cells, columns = free.count("Cell"), free.count("Tableau")

    def room(target: Depot) -> int:
        own = None if board.piles[target.index] else target.type
        return (1 + cells - (own == "Cell")) << (columns - (own == "Tableau"))

    return [(target, room(target)) for target in targets]


def is_full(board: Board, target: Depot) -> bool:
    """Tells whether it can take nothing more, which spares asking it about every group."""
    return target.accept.empty_only and not target.accept.swap and bool(board.piles[target.index])


def player_drops(board: Board, group: Group, targets: Iterable[tuple[Depot, int]]) -> list[Drop]:
    """Lists the legal ways to drop a group on `targets`, which come from `with_room`."""
    drops, count = [], len(group.cards)
    for target, room in targets:
        accept = target.accept
        if accept.swap and (position := _swap_position(board, group, target)) is not None:
            drops.append(Drop(group, target, swap_with=position))
        elif count > room or obstacle(board, group, target):
            continue
        elif accept.wild_ranks and must_call(group, target):
            for call in range(4):
                drops.append(Drop(group, target, call))
        else:
            drops.append(Drop(group, target))
    return drops


def must_call(group: Group, target: Depot) -> bool:
    accept = target.accept
    calls = accept.wild_declares == "suit" and not target.land_under
    return calls and is_wild(group.cards[-1], accept)


def group_text(board: Board, group: Group) -> str:
    source, start, cards = group
    if len(cards) > 1:
        return f"{source.name}:{len(cards)}"
    is_top = start == len(board.piles[source.index]) - 1
    return source.name if is_top else f"{source.name}@{start + 1}"


def drop_text(board: Board, drop: Drop) -> str:
    call = "" if drop.call is None else f"={SUIT_LETTERS[drop.call]}"
    return f"{group_text(board, drop.group)}>{drop.target.name}{call}"


def land(board: Board, drop: Drop) -> None:
    (source, start, cards), target = drop.group, drop.target
    cards = board.take(source.index, start, len(cards))
    if drop.swap_with is not None:
        board.put(source.index, board.take(target.index, drop.swap_with, 1), start)
        board.put(target.index, cards, drop.swap_with)
        return
    had_cards = bool(board.piles[target.index])
    if target.land_face != "Keep":
        cards = turned(cards, target.land_face == "Up")
    board.put(target.index, cards, 0 if target.land_under else None)
    if source.auto_flip_top or (board.unseen and shows_unseen(board, source.index)):
        board.turn_up(source.index)
    if target.land_under and had_cards:
        board.turn_up(target.index)
    _collapse(board, target)
    if drop.call is not None:
        board.called[target.index] = drop.call


def _collapse(board: Board, target: Depot) -> None:
    """Turns over the face-up cards that make the total of a `sum` build."""
    build, pile = target.accept.order.build, board.piles[target.index]
    if build and build.total is not None:
        shown = face_up_stretch(pile)
        if sum(card.rank for card in shown) == build.total:
            board.piles[target.index] = pile[: -len(shown)] + turned(shown, False)
