"""Says why a move is not legal. Only what the player can see goes into a reason."""

import re

from decktop.core.errors import did_you_mean, quoted
from decktop.patience.cards import COLOR_OF, JOKER, NO_SUIT, RED, SUIT_NAMES, Card, rank_name
from decktop.patience.design.rules import Check, Condition, Depot, Order
from decktop.patience.engine import drops, taps
from decktop.patience.engine.board import Board
from decktop.patience.engine.conditions import is_met
from decktop.patience.engine.drops import Drop, Group, Objection
from decktop.patience.engine.fitting import follows, is_wild, reachable
from decktop.patience.engine.turn import Turn

_MOVE = re.compile(r"([^>:=@]+)(?:(?:([:@])([0-9]{1,9}))?>([^>:=@]+)(?:=([CDHS]))?)?")

_OBJECTIONS = {
    Objection.CLOSED: "No card can be placed there.",
    Objection.WRONG_SOURCE: "That place takes no cards from this pile.",
    Objection.OWN_PILE: "A card must move to another pile.",
    Objection.OCCUPIED: "That place is taken.",
    Objection.EMPTY: "That place stays empty.",
    Objection.SINGLE: "That place takes one card at a time.",
    Objection.FACE_DOWN: "Face-down cards cannot go there.",
    Objection.OUT_OF_ORDER: "These cards are not in the order that pile needs.",
}


def why_not(board: Board, status: str, move: str) -> str:
    """A sentence, or one of the design's own reasons as it is written (perhaps as `$key`)."""
    if status != "playing":
        return f"The game is {status}."
    meant = read_move(board, move)
    if isinstance(meant, str):
        return meant
    if isinstance(meant, Depot):
        return _why_no_tap(board, meant)
    return why_no_lift(board, meant.group) or _why_no_drop(board, meant.group, meant.target)


def read_move(board: Board, move: str) -> Depot | Drop | str:
    """The depot tapped or the drop tried, legal or not; or why the text is neither."""
    parts = _MOVE.fullmatch(move)
    if not parts:
        return "A move is written like stock, waste>pile-1, pile-1:3>pile-2 or hand@4>pile-1."
    by_name, depots = board.scope.places.by_name, board.rules.depots
    for name in filter(None, (parts[1], parts[4])):
        if name not in by_name:
            return f"No depot is called {quoted(name)}{did_you_mean(name, by_name) or '.'}"
        if depots[by_name[name]].off_table:
            return f"The depot {quoted(name)} is off the table."
    source = depots[by_name[parts[1]]]
    if not parts[4]:
        return source
    pile, number = board.piles[source.index], int(parts[3] or 1)
    if not pile:
        return "That pile is empty."
    if not 1 <= number <= len(pile):
        return f"That pile has {_cards(len(pile))}."
    start, count = (number - 1, 1) if parts[2] == "@" else (len(pile) - number, number)
    return Drop(Group(source, start, pile[start : start + count]), depots[by_name[parts[4]]])


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _why_no_tap(board: Board, depot: Depot) -> str:
    redeal, draw = board.rules.redeal, depot.draw
    if taps.available_action(board, depot):
        return "That would change nothing."
    if taps.redeals_here(board, depot):
        if taps.redeals_left(board) == 0:
            return "No redeals are left."
        if redeal.when and (reason := _why_unmet(board, redeal.when)) is not None:
            return reason or "The cards cannot be dealt just now."
        return "A redeal would change nothing."
    if draw and draw.when and not draw.when(board, depot.index):
        return "No card can be drawn just now."
    if draw and draw.recycle and taps.recycles_left(board, depot) == 0:
        return "No redeals are left."
    if (draw or depot.index in redeal.when_stocked) and not board.piles[depot.index]:
        return "No cards are left to deal."
    if not board.piles[depot.index]:
        return _what_fills(board, depot)
    return "Tapping this pile does nothing just now."


def _why_unmet(board: Board, condition: Condition) -> str | None:
    """None if it is met; empty if the design gives no reason."""
    if not condition.parts:
        return None if is_met(board, condition) else condition.reason or ""
    inner = [_why_unmet(board, part) for part in condition.parts]
    if (all if condition.kind == "all" else any)(reason is None for reason in inner):
        return None
    return condition.reason or next(filter(None, inner), "")


def _what_fills(board: Board, depot: Depot) -> str:
    accept = depot.accept
    if accept.rejects_all or accept.occupied_only:
        return _OBJECTIONS[Objection.EMPTY]
    if rank := board.seed_of(depot) or accept.rank_is:
        takes_wilds = accept.wild_declares == "transparent" or not board.seed_of(depot)
        return f"Only {_a(rank_name(rank))}{_or_wild(depot) * takes_wilds} can start this pile."
    targets, lifts = drops.with_room(board, [depot]), Turn(board).lifts
    if any(any(drops.player_drops(board, group, targets)) for group in lifts):
        return "Choose a card to move there."
    # Of several checks, one that stops every card is about the place and not the card.
    found = {drops.objection(board, group, depot) for group in lifts}
    if len(accept.checks) > 1 and len(found) == 1 and isinstance(check := found.pop(), Check):
        return check.reason or "No card can go there just now."
    return "No card can go there just now."


def _or_wild(depot: Depot) -> str:
    return " or a wild card" if depot.accept.wild_ranks else ""


def why_no_lift(board: Board, group: Group) -> str | None:
    source, (gate, unit, _) = group.source, group.source.eject
    if gate == "Locked":
        return "Cards cannot be taken from this pile."
    if taps.available_action(board, source):
        return "This pile must be tapped first."
    if not board.is_uncovered(source):
        return "That card is still covered."
    if group in drops.groups(board, source, top_only=source.fan == "None"):
        return None
    if unit == "Pile" and len(group.cards) < len(board.piles[source.index]):
        return "This pile moves only as a whole."
    if unit == "Pile" or (gate == "FaceUp" and not group.cards[0].face_up):
        return "Face-down cards cannot be moved."
    if gate == "TopOnly" or source.fan == "None":
        return "Only the top card of this pile can move."
    if unit == "Single":
        return "Cards leave this pile one at a time."
    if len(group.cards) == 1:
        return "The cards on top of that one would have to move with it."
    return "Those cards are not a run, so they cannot move together."


def _why_no_drop(board: Board, group: Group, target: Depot) -> str:
    targets = drops.with_room(board, [target])
    if legal := [drops.drop_text(board, d) for d in drops.player_drops(board, group, targets)]:
        return f"Write it as {' or '.join(legal)}."
    found, accept = drops.objection(board, group, target), target.accept
    if isinstance(found, Check):
        return found.reason or "The rules do not allow that card there."
    if found is Objection.TOO_FEW:
        return f"That place takes at least {_cards(accept.min_count)} together."
    if found is Objection.WRONG_RANK and accept.rank_is:
        return f"Only {_a(rank_name(accept.rank_is))}{_or_wild(target)} can go there."
    if found is Objection.MISFIT:
        written = target.entry.accept_rule
        own = written.reason if written and written.when is None else None
        return own or _what_fits(board, group.cards[0], target)
    if found:
        return _OBJECTIONS[found]
    return f"There is room to move only {_cards(targets[0][1])}."


def _what_fits(board: Board, card: Card, target: Depot) -> str:
    pile, order = board.piles[target.index], target.accept.order
    if card.rank == JOKER:
        return "A joker cannot go there."
    if not pile:
        return _what_fills(board, target)
    top, call = pile[-1], board.called.get(target.index)
    if not top.face_up:
        return "That card cannot go on a face-down card."
    suit = top.suit if call is None else call
    if is_wild(top, target.accept) and target.accept.wild_declares == "transparent":
        return "That card does not follow the one that the wild card stands for."
    if suit == NO_SUIT or (order.build and top.rank == JOKER):
        return "That card cannot go on a joker."
    if order.follow and not follows(card, top.rank, suit, Order(follow=True)):
        same_rank = "" if top.rank == JOKER else f" or {_a(rank_name(top.rank))}"
        return f"That pile takes a card of {SUIT_NAMES[suit]}{same_rank}{_or_wild(target)}."
    ranks = sorted(reachable(order.build, top.rank)) if order.build else None
    if ranks == []:
        return f"{'Only a wild card' if _or_wild(target) else 'Nothing more'} can go on that pile."
    wanted = " or ".join(map(rank_name, ranks)) if ranks else "card"
    if order.suit == "Same":
        wanted = f"{wanted} of {SUIT_NAMES[suit]}"
    elif order.suit != "Any":
        is_red = (COLOR_OF[suit] == RED) == (order.suit == "SameColor")
        wanted = f"{'red' if is_red else 'black'} {wanted}"
    return f"That pile takes {_a(wanted)}{_or_wild(target)}."


def _a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "AE" else f"a {noun}"
