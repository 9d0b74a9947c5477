"""The choices worth weighing, each described by numbers of about 0 to 1.

The network's weights belong to these numbers in this order: train again after any change.
"""

from typing import cast

from decktop.hitotsu.cards import (
    DRAW_TWO,
    HITOTSU_COLOURS,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    is_number,
)
from decktop.hitotsu.expert.beliefs import Guess, chance_of_none, givers, guesses
from decktop.hitotsu.expert.bluffs import chance_of_challenge
from decktop.hitotsu.expert.effects import FOLLOWS, effects
from decktop.hitotsu.expert.knowledge import Knowledge
from decktop.hitotsu.expert.runs import left_after_run
from decktop.hitotsu.expert.sets import (
    ACTIONS,
    BIT,
    COLOUR,
    DRAW_CARDS,
    EVERY,
    FACE,
    KIND,
    POINTS,
    WILDS,
    points_in,
    set_of,
)
from decktop.hitotsu.moves import Fields, HitotsuMove, card_in
from decktop.hitotsu.seats import HitotsuView

Choice = HitotsuMove | None
"""None lets a jump go by."""

_SUITS = [COLOUR[colour] for colour in HITOTSU_COLOURS]
_LONG_HAND = 7
_SORTS = (SKIP, REVERSE, DRAW_TWO, WILD, WILD_FOUR)
_SORT = {face: [float(face == sort) for sort in _SORTS] for face in (*FACE, "")}


def choices(known: Knowledge) -> list[Choice]:
    """Lists the legal moves, less twins' doubles, missed calls and the challenge."""
    view = known.view
    found: dict[object, Choice] = {}
    for move in cast(tuple[Fields, ...], view.legal):
        card = card_in(move)
        # The way with the call is listed first, as taking a penalty is before challenging it.
        key = card and (card[:2], move.get("colour"), move.get("swap"))
        found.setdefault(key, cast(HitotsuMove, move))
    moves = list(found.values())
    if len(view.hand) == 1:
        return moves[:1]
    if not known.is_in_turn:
        return [*moves, None]
    cards = [move["play"] for move in cast(list[Fields], moves) if "play" in move]
    return moves if known.pending or _may_hold_back(view, cards) else moves[: len(cards)] or moves


def _may_hold_back(view: HitotsuView, playable: list[str]) -> bool:
    """Says whether to consider drawing instead. A long hand always plays, so every hand ends."""
    is_ending = len(view.hand) <= 3 or view.counts[view.next] == 1
    return len(view.hand) <= _LONG_HAND and (is_ending or not any(map(is_number, playable)))


class Position:
    """A seat's position, with the work that all its choices share done once."""

    def __init__(self, known: Knowledge) -> None:
        self._known, view = known, known.view
        self._seats = len(view.counts)
        self._effects = effects(self._seats, known.options)
        self._keepers = sum([FACE[face] for face, does in self._effects.items() if not does.steps])
        self._movers = FACE["7"] | FACE["0"] if known.options["sevenZero"] else 0
        self._hand = set_of(view.hand)
        self._points = sum([POINTS[card] for card in view.hand])
        self._guesses = guesses(known)
        self._hands_left: dict[str, tuple[list[float], int]] = {}
        may_be_challenged = known.options["wildFour"] == "challenge" and not known.pending
        self._is_bluff = may_be_challenged and bool(self._hand & COLOUR[view.colour])
        has_four = may_be_challenged and self._hand & FACE[WILD_FOUR]
        self._challenge = chance_of_challenge(known) if has_four else 0.0
        self._table = self._describe_table()

    def describe(self, choice: Choice) -> list[float]:
        known, move = self._known, cast(Fields, choice or {})
        me, card = known.view.seat, card_in(move) or ""
        bit, face = BIT.get(card, 0), card[1:2]
        facing = move.get("colour", card[0]) + face if card else known.facing
        steps, penalty = self._effects[face] if card else (1, 0)
        hands, is_moving = self._guesses, bool(bit & self._movers)
        if is_moving:
            hands = [[could for could in hand if could != bit] for hand in hands]
            change = {"with": move["swap"]} if "swap" in move else {"direction": known.direction}
            hands = [hands[giver] for giver in givers(self._seats, me, change)]
        held = len(hands[me]) - (bool(card) and not is_moving) + ("draw" in move)
        follower = hands[(me + (steps or 1) * known.direction) % self._seats]
        if card not in self._hands_left:
            self._hands_left[card] = self._describe_hand(card)
        left, reach = self._hands_left[card]
        is_four = face == WILD_FOUR
        return [
            *self._table,
            *left,
            *_SORT[face],
            *self._describe_play(self._hand ^ bit, reach, facing, follower),
            not card,
            "draw" in move,
            POINTS.get(card, 0) / 30,
            not steps,
            (known.pending + penalty) / 4 if penalty else 0,
            facing[0] != known.facing[0],
            is_four and self._is_bluff,
            is_four and self._is_bluff * self._challenge,
            is_four and (not self._is_bluff) * self._challenge,
            bool(card) and known.options["jumpIn"] and bool(KIND[card[:2]] & self._hand & ~bit),
            is_moving,
            is_moving and (len(known.view.hand) - 1 - held) / 4,
            is_moving and 1 - chance_of_none(hands[me], WILDS),
            is_moving and 1 - chance_of_none(hands[me], self._movers),
            is_moving and chance_of_none(hands[me], FOLLOWS[facing]),
            held == 1,
            held == 2,
            2 / (held + 1),
            min(held, 20) / 8,
        ]

    def _describe_table(self) -> list[float]:
        known, view, options = self._known, self._known.view, self._known.options
        others = [seat for seat in range(self._seats) if seat != view.seat]
        unseen, following = known.unseen, self._guesses[view.next]
        points = 0.0
        for could in dict.fromkeys(following):
            points += following.count(could) * points_in(could) / could.bit_count()
        return [
            self._seats == 2,
            self._seats / 8,
            options["stacking"] != "off",
            options["stacking"] == "any",
            options["sevenZero"],
            options["drawToMatch"],
            options["wildFour"] == "strict",
            not known.is_in_turn,
            view.drawn is not None,
            min(known.pending, 12) / 4,
            min(known.needs[view.seat], 200) / 200,
            min(200, *[known.needs[seat] for seat in others]) / 200,
            min(points, 300) / 100,
            2 / (len(following) + 1),
            2 / (view.counts[(view.seat - known.direction) % self._seats] + 1),
            2 / (min([view.counts[seat] for seat in others]) + 1),
            chance_of_none(following, WILDS),
            chance_of_none(following, DRAW_CARDS),
            8 * (unseen & WILDS).bit_count() / (unseen.bit_count() + 8),
            self._challenge,
        ]

    def _describe_hand(self, played: str) -> tuple[list[float], int]:
        """Describes the hand without that card, and the top cards it can follow without a wild."""
        hand = self._hand ^ BIT.get(played, 0)
        reach = faces = bridges = 0
        for card in self._known.view.hand:
            if card != played and card[0] != WILD:
                reach |= FOLLOWS[card[:2]]
                bridges += bool(faces & BIT[card])
                faces |= FACE[card[1]]
        lengths = [(hand & suit).bit_count() for suit in _SUITS]
        after_run = left_after_run(hand, EVERY, self._keepers)
        return [
            min(self._points - POINTS.get(played, 0), 300) / 100,
            (hand & FACE[WILD]).bit_count() / 2,
            (hand & FACE[WILD_FOUR]).bit_count() / 2,
            bool(hand & WILDS),
            (hand & FACE[DRAW_TWO]).bit_count() / 2,
            (hand & (FACE[SKIP] | FACE[REVERSE])).bit_count() / 2,
            (hand & self._movers).bit_count() / 2,
            2 / ((hand & ~WILDS & ~self._keepers).bit_count() + 1),
            (4 - lengths.count(0)) / 3,
            lengths.count(1) / 3,
            min(max(lengths), 8) / 4,
            min(bridges, 6) / 2,
            after_run == 0,
            2 / (after_run + 2),
        ], reach & ~WILDS

    def _describe_play(self, hand: int, reach: int, facing: str, follower: Guess) -> list[float]:
        """Describes how that top card suits the next player and this hand."""
        follows, colour, unseen = FOLLOWS[facing], COLOUR[facing[0]], self._known.unseen
        plain = follows & ~WILDS
        stuck, replies, answered, attacks, in_colour = 1.0, 0.0, 0.0, 0.0, 0.0
        for could in follower:
            if fitting := could & plain:
                share = 1 / could.bit_count()
                chance = fitting.bit_count() * share
                stuck *= 1 - chance
                replies += chance
                answered += (fitting & reach).bit_count() * share
                attacks += (fitting & ACTIONS).bit_count() * share
                in_colour += (fitting & colour).bit_count() * share
        must_draw = chance_of_none(follower, follows)
        after_run = left_after_run(hand, follows, self._keepers)
        count, stock = len(follower), unseen.bit_count() + 1
        return [
            stuck,
            must_draw,
            min(replies, 4) / 2,
            min(attacks, 2),
            in_colour / replies if replies else 1,
            answered / replies if replies else 1,
            (count == 1) * (1 - must_draw),
            (count == 2) * (1 - must_draw),
            count == 1,
            2 / (count + 1),
            min(count, 20) / 8,
            3 * (unseen & plain).bit_count() / stock,
            (unseen & reach).bit_count() / stock,
            bool(hand & colour),
            min((hand & colour).bit_count(), 8) / 3,
            (hand & colour & ACTIONS).bit_count() / 2,
            bool(hand & colour & DRAW_CARDS),
            bool(hand & plain & ~colour),
            bool(hand & follows),
            after_run == 0,
            after_run == 1,
            2 / (after_run + 2),
            min(hand.bit_count() - after_run, 6) / 3,
        ]
