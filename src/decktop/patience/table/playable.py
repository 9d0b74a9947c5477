"""Patience as a `Playable`."""

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.playable import (
    Event,
    Json,
    Move,
    Refused,
    Resumed,
    Transition,
    checked,
    deal_id,
)
from decktop.patience.design.report import DesignError
from decktop.patience.engine import microsoft
from decktop.patience.engine.dealing import undealt
from decktop.patience.table import hand, moves, outcomes, session, view
from decktop.patience.table.attempt import Attempt, play_of, rules_of
from decktop.patience.table.catalogue_words import title_of
from decktop.patience.table.dumps import migrated
from decktop.patience.table.layout import key_of
from decktop.patience.table.session import Session


class _Setup(BaseModel, strict=True):
    design: str
    keeps_records: bool = Field(True, alias="keepsRecords")
    is_chosen_now: bool = Field(False, alias="isChosenNow")
    """Whether its house rules are also for an untouched deal that is on the table."""


_SETUP = TypeAdapter(_Setup)


class Patience:
    def start(self, setup: Json, seed: int) -> Transition[Session]:
        chosen, id = _setup(setup), deal_id(seed)
        attempt = Attempt.deal(chosen.design, session.deal_number(seed, 0))._replace(id=id)
        state = Session(chosen.design, seed, 1, attempt, last_id=id)
        return session.dealing(state._replace(keeps_records=chosen.keeps_records))

    def update(self, state: Session, event: Event, now_ms: int) -> Transition[Session]:
        if isinstance(event, Resumed) and event.setup is not None:
            return _redesigned(state, _setup(event.setup), now_ms)
        if not isinstance(event, Move):
            return Transition(state)
        transition = moves.made(state, event.move, now_ms)
        counted = outcomes.changes(state, transition.state) if state.keeps_records else ()
        return transition._replace(requests=(*counted, *session.set_aside(state, transition.state)))

    def view(self, state: Session, seat: int) -> Json:
        if state.passing:
            piles = view.piles(hand.Scene(state.passing, state.attempt.hand))
            return {"piles": piles, **({"asks": state.asks} if state.asks else {})}
        return {
            **view.view(state.attempt),
            "canUndo": bool(state.attempt.past or state.earlier),
            "canRedo": bool(state.attempt.future or state.later),
            "isFirstDeal": session.is_first_deal(state),
            "isOutdated": play_of(state.attempt.design) != play_of(state.design),
            "nextRules": _next_rules(state),
            "nextKey": key_of(state.design),
            "nextShuffle": state.shuffle,
            "isOnePack": microsoft.is_one_pack(rules_of(state.design)),
        }

    def dump(self, state: Session) -> Json:
        chunks: dict[str, str] = {}
        return {**spelt_out(state, chunks), "version": 2, "pages": chunks}

    def load(self, saved: Json, now_ms: int) -> Session:
        saved = migrated(saved)
        designs = saved["designs"]
        undealt(rules_of(designs[0]), 1, saved["shuffle"])  # refuses a next deal that would fail

        def attempt(each: Json) -> Attempt:
            return Attempt.load(each, designs, saved["pages"]).checked(now_ms)

        return Session(
            designs[0],
            saved["seed"],
            saved["deals"],
            attempt(saved["attempt"]),
            tuple(map(attempt, saved["earlier"])),
            tuple(map(attempt, saved["later"])),
            shuffle=saved["shuffle"],
            keeps_records=saved["keepsRecords"],
            last_id=saved["lastId"],
        )


def spelt_out(state: Session, chunks: dict[str, str] | None = None) -> Json:
    """Gives a dump of version 1, which has every move in it, except those put in `chunks`."""
    attempts = (state.attempt, *state.earlier, *state.later)
    designs = list(dict.fromkeys([state.design, *(attempt.design for attempt in attempts)]))
    return {
        "version": 1,
        "designs": designs,
        "seed": state.seed,
        "deals": state.deals,
        "attempt": state.attempt.dump(designs, chunks),
        "earlier": [attempt.dump(designs, chunks) for attempt in state.earlier],
        "later": [attempt.dump(designs, chunks) for attempt in state.later],
        "shuffle": state.shuffle,
        "keepsRecords": state.keeps_records,
        "lastId": state.last_id,
    }


def _setup(setup: Json) -> _Setup:
    chosen = checked(_SETUP, setup, "setup")
    try:
        rules_of(chosen.design)
    except DesignError as error:
        raise Refused(str(error)) from None
    return chosen


def _next_rules(state: Session) -> str | None:
    """Gives the next deal's title, if its house rules are not this one's."""
    now, then = state.attempt.turn.board.rules, rules_of(state.design)
    return None if now.options.house_rules == then.options.house_rules else title_of(then)


def _redesigned(state: Session, setup: _Setup, now_ms: int) -> Transition[Session]:
    shuffle = state.shuffle if microsoft.is_one_pack(rules_of(setup.design)) else "standard"
    state = state._replace(design=setup.design, shuffle=shuffle, keeps_records=setup.keeps_records)
    # A deal that a link or a saved game brought keeps its house rules and shuffle on reopening.
    is_same = state.attempt.design == state.design
    is_kept = is_same or (_next_rules(state) and not setup.is_chosen_now)
    return Transition(state) if is_kept else session.renewed(state, now_ms)
