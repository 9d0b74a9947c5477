"""Make 24 on a table."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt, StrictStr, TypeAdapter

from decktop.core.playable import (
    Event,
    Json,
    Move,
    Outcome,
    Record,
    Refused,
    SetAside,
    Transition,
    Wake,
    checked,
    deal_id,
    require,
    small,
)
from decktop.make24 import typed
from decktop.make24.deck import PACK, Deck, Level, daily_hand, difficulty
from decktop.make24.hand import Hand, Merge
from decktop.make24.i18n import tr
from decktop.make24.ratios import Operator
from decktop.make24.state import ROUND_MS, Round, State
from decktop.make24.view import view

_DAILIES_KEPT = 7


class _Merge(BaseModel):
    do: Literal["merge"]
    first: StrictInt
    operator: Operator
    second: StrictInt


class _Type(BaseModel):
    do: Literal["type"]
    text: StrictStr


class _Assist(BaseModel):
    do: Literal["undo", "hint", "call"]


class _Choose(BaseModel):
    do: Literal["level"]
    level: Level


class _Daily(BaseModel):
    do: Literal["daily"]
    day: date


class _Command(BaseModel):
    do: Literal["redraw", "timed", "normal"]


_InHand = _Merge | _Type | _Assist
_Any = _InHand | _Choose | _Daily | _Command
_MOVE: TypeAdapter[_Any] = TypeAdapter(Annotated[_Any, Field(discriminator="do")])
_SETUP = TypeAdapter(dict[str, Json])
_SAVED = TypeAdapter(State)


class Make24:
    def start(self, setup: Json, seed: int) -> Transition[State]:
        checked(_SETUP, setup, "setup")
        cards, deck = Deck(seed).deal("solvable")
        return Transition(State(deck, Hand(1, cards), dealt_ms=0))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        running = state.round if state.round and not state.round.is_over else None
        is_late = running is not None and now_ms >= running.deadline_ms
        if isinstance(event, Move):
            if is_late:
                raise Refused(tr("Time is up."))
            move = checked(_MOVE, event.move, "move")
            after, _, requests = _move(state, move, now_ms)
            after, ended = _counted(state, after, move, now_ms)
            if after.hand.number != state.hand.number and _is_worth_keeping(state, move):
                # The only frame that this game gives, so the page knows what was kept.
                return Transition(after, (state,), (*requests, *ended, SetAside()))
            return Transition(after, (), (*requests, *ended))
        if running and is_late:
            return Transition(
                replace(state, round=replace(running, is_over=True)), (), _round_record(state)
            )
        return Transition(state, (), (_deadline_wake(running),) if running else ())

    def view(self, state: State, seat: int) -> Json:
        return view(state)

    def dump(self, state: State) -> Json:
        return {"version": 1, **_SAVED.dump_python(state, mode="json")}

    def load(self, saved: Json, now_ms: int) -> State:
        require(saved.get("version") == 1, "state.version: only 1 is known")
        state = checked(_SAVED, small(saved), "state")
        require(state.deck.cards and _are_cards(state.deck.cards), "state.deck: not a deck")
        for hand in filter(None, (state.hand, state.previous)):
            require(len(hand.cards) == 4 and _are_cards(hand.cards), "state.hand: not four cards")
            hand.history()  # refuses a merge that cannot be made
        require((state.dealt_ms or 0) <= now_ms, "state.dealt_ms: in the future")
        if state.round:
            require(state.round.deadline_ms <= now_ms + ROUND_MS, "state.round: bad deadline")
        return state


def _are_cards(cards: tuple[str, ...]) -> bool:
    return len(set(cards) & set(PACK)) == len(cards)


def _deadline_wake(round: Round) -> Wake:
    return Wake(round.deadline_ms, "deadline")


def _round_record(state: State) -> tuple[Record, ...]:
    """Records the score of a round that ends now, even if it is given up."""
    round = state.round
    if round is None or round.is_over or round.score == 0:
        return ()
    id = deal_id("make24 round", state.deck.seed, round.number, state.level)
    return (Record("timed", round.score, {"level": state.level, "round": round.number}, id),)


def _is_worth_keeping(state: State, move: _Any) -> bool:
    """Whether the player would mind losing it to a new deal. Redraw is how a hand is skipped."""
    hand, is_skip = state.hand, move.do == "redraw"
    is_begun = bool(hand.merges) and not hand.outcome
    if round := state.round:
        return (round.score > 0 or is_begun) and not (round.is_over or is_skip)
    if hand.daily and not (hand.outcome or hand.is_replay):
        return True  # dealt again, it would not score
    return is_begun and not is_skip


def _counted(
    before: State, after: State, move: _Any, now_ms: int
) -> tuple[State, tuple[Outcome, ...]]:
    """Counts the move, and gives the outcome of a hand that it ended or gave up."""
    if after.hand.number != before.hand.number:
        is_given_up = before.moves and not before.hand.outcome and not before.is_locked
        lost = _outcome(before, now_ms) if is_given_up else ()
        return replace(after, dealt_ms=now_ms, moves=0), lost
    after = replace(after, moves=after.moves + (move.do in ("merge", "type", "call")))
    return after, _outcome(after, now_ms) if after.hand.outcome else ()


def _outcome(state: State, now_ms: int) -> tuple[Outcome, ...]:
    hand = state.hand
    if hand.is_replay:
        return ()
    dealt_ms = state.dealt_ms
    outcome = Outcome(
        deal_id("make24", state.deck.seed, hand.daily or state.deck.shuffles, *hand.cards),
        "Make 24",
        "won" if hand.scores else "assisted" if hand.is_solved else "lost",
        time_ms=None if dealt_ms is None else now_ms - dealt_ms,
        moves=None if dealt_ms is None else state.moves,
    )
    return (outcome,)


def _move(state: State, move: _Any, now_ms: int) -> Transition[State]:
    if move.do == "timed":
        round = Round(state.hand.number + 1, now_ms + ROUND_MS)
        return Transition(
            _dealt(replace(state, round=round)), (), (*_round_record(state), _deadline_wake(round))
        )
    if move.do == "normal" and state.round:
        return Transition(_dealt(replace(state, round=None)), (), _round_record(state))
    if move.do == "normal":
        raise Refused(tr("This is Normal Mode already."))
    if isinstance(move, _Choose | _Daily):
        if state.round and not state.is_locked:
            raise Refused(tr("Finish the timed round first, or switch it off."))
        state = replace(state, round=None)
        if isinstance(move, _Daily):
            return Transition(_daily(state, move.day))
        return Transition(_dealt(replace(state, level=move.level)))
    if state.is_locked:
        raise Refused(tr("Time is up."))
    return Transition(_dealt(state) if isinstance(move, _Command) else _in_hand(state, move))


def _dealt(state: State) -> State:
    cards, deck = state.deck.deal(state.level)
    return replace(state, deck=deck, hand=Hand(state.hand.number + 1, cards), previous=state.hand)


def _daily(state: State, day: date) -> State:
    name = day.isoformat()
    if state.hand.daily == name and state.hand.outcome is None:
        return state
    hand = Hand(state.hand.number + 1, daily_hand(day), daily=name, is_replay=name in state.dailies)
    dailies = tuple(dict.fromkeys((*state.dailies, name)))[-_DAILIES_KEPT:]
    return replace(state, hand=hand, previous=state.hand, dailies=dailies)


def _in_hand(state: State, move: _InHand) -> State:
    hand = state.hand
    if hand.outcome:
        raise Refused(tr("This hand is finished. Redraw for the next."))
    match move:
        case _Merge():
            hand = hand.merged(Merge(move.first, move.operator, move.second))
        case _Type():
            hand = replace(hand, typed=typed.accepted(move.text, hand), outcome="made")
        case _Assist(do="undo"):
            hand = hand.undone()
        case _Assist(do="hint"):
            hand = replace(hand, is_hinted=True, shows_hint=True)
        case _ if state.level != "all" or hand.daily:
            raise Refused(tr("This hand has a solution: only solvable hands are being dealt."))
        case _:
            hand = replace(hand, outcome="miscalled" if difficulty(hand.numbers) else "called")
    if state.round:
        round = replace(state.round, score=state.round.score + hand.scores)
        return replace(state, hand=hand, round=round)
    return replace(state, hand=hand, total=state.total + hand.scores)
