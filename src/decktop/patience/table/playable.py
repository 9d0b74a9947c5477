"""Patience on a table: a run of deals of one design, with undo reaching back across them."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.playable import (
    Event,
    Json,
    Move,
    Outcome,
    Refused,
    Resumed,
    SetAside,
    Transition,
    Withdraw,
    checked,
    deal_id,
)
from decktop.core.random import below, stream
from decktop.core.text import Text
from decktop.patience.design.choosing import with_options
from decktop.patience.design.report import DesignError
from decktop.patience.engine import microsoft
from decktop.patience.engine.board import Board, Mistold, Untold
from decktop.patience.engine.dealing import Shuffle, undealt
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.reasons import why_not
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.unseen import check_all_used
from decktop.patience.i18n import tr
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.table import balances, hand, own_deals, tools, view
from decktop.patience.table.attempt import Attempt, play_of, rules_of
from decktop.patience.table.catalogue_words import title_of
from decktop.patience.table.dumps import DEALS_KEPT, Seed, migrated
from decktop.patience.table.history import History
from decktop.patience.table.layout import key_of
from decktop.patience.table.outcomes import outcome

_RANDOM_DEALS = 999_999
_MAX_FRAMES = 40


class _Setup(BaseModel, strict=True):
    design: str
    keeps_records: bool = Field(True, alias="keepsRecords")
    is_chosen_now: bool = Field(False, alias="isChosenNow")
    """Whether its house rules are also for an untouched deal that is on the table."""


class _Play(BaseModel, strict=True):
    do: Literal["play"]
    move: str
    autoplay: bool = False
    """Whether safe cards follow it home."""
    by_computer: bool = Field(False, alias="byComputer")


class _Undo(BaseModel, strict=True):
    do: Literal["undo"]
    count: Annotated[int, Field(ge=1)] = 1
    """More than one must lie within this deal."""


class _New(BaseModel, strict=True):
    do: Literal["new"]
    deal: Seed | None = None
    shuffle: Shuffle | None = None
    """For this deal alone, in place of the table's."""
    options: dict[str, str | int | bool] = {}
    """For this deal alone, in place of the table's choices."""
    resumes: bool = False
    """Whether an unfinished game of this deal, on the table or within undo's reach, goes on."""
    in_place: bool = Field(False, alias="inPlace")
    """Whether an untouched deal on the table is dropped, and not kept for undo."""


class _Shuffle(BaseModel, strict=True):
    do: Literal["shuffle"]
    shuffle: Shuffle


class _Command(BaseModel, strict=True):
    do: Literal["redo", "restart", "clearBalance"]


_SETUP, _TOLD = TypeAdapter(_Setup), TypeAdapter(own_deals.Told)
_Any = _Play | _New | _Undo | _Shuffle | _Command | own_deals.SetUp | tools.ByHand
_MOVE: TypeAdapter[_Any] = TypeAdapter(Annotated[_Any, Field(discriminator="do")])


class Session(NamedTuple):
    """The state of a table: the deal on it, and those that undo and redo reach."""

    design: str
    """The design for the next deal; the one being played may be older."""
    seed: int
    deals: int
    """How many deal numbers have been drawn from `seed`."""
    attempt: Attempt
    earlier: tuple[Attempt, ...] = ()
    later: tuple[Attempt, ...] = ()
    passing: Board | None = None
    """In a frame: the board on the way to `attempt`'s."""
    shuffle: Shuffle = "standard"
    """The shuffle for the next deal."""
    keeps_records: bool = True
    last_id: str = ""
    """The id of the attempt that was dealt last."""
    asks: Json = None
    """In a frame: the unseen card at which a move has stopped."""


class Patience:
    def start(self, setup: Json, seed: int) -> Transition[Session]:
        chosen, id = _setup(setup), deal_id(seed)
        attempt = Attempt.deal(chosen.design, _deal_number(seed, 0))._replace(id=id)
        state = Session(chosen.design, seed, 1, attempt, last_id=id)
        return _dealing(state._replace(keeps_records=chosen.keeps_records))

    def update(self, state: Session, event: Event, now_ms: int) -> Transition[Session]:
        if isinstance(event, Resumed) and event.setup is not None:
            return _redesigned(state, _setup(event.setup), now_ms)
        if not isinstance(event, Move):
            return Transition(state)
        move, told = checked(_MOVE, event.move, "move"), checked(_TOLD, event.move, "move")
        transition = _told_move(state, move, told.seen, now_ms)
        counted = _counted(state, transition.state) if state.keeps_records else ()
        return transition._replace(requests=(*counted, *_set_aside(state, transition.state)))

    def view(self, state: Session, seat: int) -> Json:
        if state.passing:
            piles = view.piles(hand.Scene(state.passing, state.attempt.hand))
            return {"piles": piles, **({"asks": state.asks} if state.asks else {})}
        return {
            **view.view(state.attempt),
            "canUndo": bool(state.attempt.past or state.earlier),
            "canRedo": bool(state.attempt.future or state.later),
            "isFirstDeal": _is_first_deal(state),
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


def _told_move(state: Session, move: _Any, seen: list[str], now_ms: int) -> Transition[Session]:
    """Makes a move. If it comes to a card beyond `seen`, it only gives a frame that asks."""
    try:
        made = _move(state._replace(attempt=own_deals.told(state.attempt, seen)), move, now_ms)
        for attempt in (made.state.attempt, *made.state.earlier, *made.state.later):
            check_all_used(attempt.turn.board)
    except Untold as untold:
        board, asks = own_deals.question(untold)
        return Transition(state, (state._replace(passing=board, asks=asks),))
    except Mistold as error:
        raise Refused(str(error)) from None
    # The player has watched the move as far as its last question.
    return made._replace(frames=()) if seen else made


def _move(state: Session, move: _Any, now_ms: int) -> Transition[Session]:
    if isinstance(move, tools.ByHand):
        attempt = state.attempt.moved_by_hand(tools.after(state.attempt.scene, move), now_ms)
        return Transition(state._replace(attempt=attempt, later=()))
    match move:
        case _Play():
            return _play(state, move, now_ms)
        case _New():
            return _new(state, move, now_ms)
        case _Command(do="restart"):
            return _deal(state, state.attempt.restarted(), now_ms)
        case own_deals.SetUp(text=text):
            attempt = own_deals.set_up(state.design, text, _deal_number(state.seed, state.deals))
            return _deal(state._replace(deals=state.deals + 1), attempt, now_ms)
        case _Command(do="clearBalance"):
            return Transition(state._replace(attempt=balances.cleared(state.attempt)))
        case _Shuffle(shuffle=shuffle):
            return _renewed(state._replace(shuffle=_usable(shuffle, state.design)), now_ms)
        case _Undo(count=count):
            if count > max(1, len(state.attempt.past)):
                raise Refused(tr("This deal has not had that many moves."))
            for _ in range(count):
                state = _undo(state, now_ms)
            return Transition(state)
    return Transition(_redo(state, now_ms))


def _usable(shuffle: Shuffle, design: str) -> Shuffle:
    if shuffle == "microsoft" and not microsoft.is_one_pack(rules_of(design)):
        raise Refused(tr("Microsoft's deals are for games of one pack."))
    return shuffle


def _new(state: Session, asked: _New, now_ms: int) -> Transition[Session]:
    if (number := asked.deal) is None:
        number = _deal_number(state.seed, state.deals)
        state = state._replace(deals=state.deals + 1)
    try:
        design = with_options(Text("design", state.design), asked.options).content
        rules_of(design)
    except DesignError as error:
        raise Refused(str(error)) from None
    fresh = Attempt.deal(design, number, _usable(asked.shuffle or state.shuffle, design))
    if asked.resumes and (resumed := _resumed(state, fresh, now_ms)):
        return Transition(resumed)
    is_dropped = asked.in_place and state.attempt.is_untouched
    return (_in_place if is_dropped else _deal)(state, fresh, now_ms)


def _resumed(state: Session, fresh: Attempt, now_ms: int) -> Session | None:
    """Brings back the latest unfinished game of the fresh attempt's deal, if there is one."""

    def is_wanted(attempt: Attempt) -> bool:
        return attempt.deal_key == fresh.deal_key and attempt.turn.status == "playing"

    if is_wanted(state.attempt):
        return state
    found = next((old for old in reversed(state.earlier) if old.past and is_wanted(old)), None)
    if found is None:
        return None
    left = state.attempt.set_aside(now_ms)._replace(future=History())
    earlier = (*(old for old in state.earlier if old is not found), left)
    found = balances.taken_up(found, balances.closing(left))
    return state._replace(attempt=found.knowing(earlier).timed(now_ms), earlier=earlier, later=())


def _next_rules(state: Session) -> str | None:
    """Gives the next deal's title, if its house rules are not this one's."""
    now, then = state.attempt.turn.board.rules, rules_of(state.design)
    return None if now.options.house_rules == then.options.house_rules else title_of(then)


def _is_first_deal(state: Session) -> bool:
    """Tells whether the table still has the deal that it started with, untouched."""
    board = state.attempt.turn.board
    is_used = board.moves or state.earlier or state.later
    return not is_used and board.seed == _deal_number(state.seed, 0)


def _set_aside(before: Session, after: Session) -> tuple[SetAside, ...]:
    """Keeps the unfinished games that a move has put beyond the reach of undo and redo."""
    kept = {attempt.id for attempt in (after.attempt, *after.earlier, *after.later)}
    dropped = (old for old in (*before.earlier, *reversed(before.later)) if old.id not in kept)
    games = [game for game in map(Attempt.at_latest_move, dropped) if game.is_unfinished]
    if not games:
        return ()
    return (SetAside(before._replace(attempt=games[-1], earlier=tuple(games[:-1]), later=())),)


def _counted(before: Session, after: Session) -> tuple[Outcome | Withdraw, ...]:
    """Lists a move's changes to the statistics, for the deals that it left and came to."""

    def standing(state: Session, id: str) -> Outcome | None:
        if state.attempt.id == id:
            return outcome(state.attempt, is_left=False)
        return next((outcome(old, is_left=True) for old in state.earlier if old.id == id), None)

    ids = dict.fromkeys((before.attempt.id, after.attempt.id))
    changes = ((id, standing(before, id), standing(after, id)) for id in ids)
    return tuple(new or Withdraw(id) for id, old, new in changes if new != old)


def _deal_number(seed: int, nth: int) -> int:
    return 1 + below(_RANDOM_DEALS, stream(seed, nth))


def _redesigned(state: Session, setup: _Setup, now_ms: int) -> Transition[Session]:
    shuffle = state.shuffle if microsoft.is_one_pack(rules_of(setup.design)) else "standard"
    state = state._replace(design=setup.design, shuffle=shuffle, keeps_records=setup.keeps_records)
    # A deal that a link or a saved game brought keeps its house rules and shuffle on reopening.
    is_same = state.attempt.design == state.design
    is_kept = is_same or (_next_rules(state) and not setup.is_chosen_now)
    return Transition(state) if is_kept else _renewed(state, now_ms)


def _renewed(state: Session, now_ms: int) -> Transition[Session]:
    """Deals an untouched deal again by new rules or a new shuffle. One under way is left."""
    old = state.attempt
    if (old.design, old.shuffle) == (state.design, state.shuffle) or not old.is_untouched:
        return Transition(state)
    return _in_place(state, Attempt.deal(state.design, old.turn.board.seed, state.shuffle), now_ms)


def _in_place(state: Session, attempt: Attempt, now_ms: int) -> Transition[Session]:
    """Drops an untouched deal for another, so that it costs nothing."""
    return _begun(state, attempt._replace(carried=state.attempt.carried), now_ms)


def _begun(state: Session, attempt: Attempt, now_ms: int) -> Transition[Session]:
    # The time parts the ids of two copies of a table that go their own ways.
    id = deal_id(state.last_id, attempt.turn.board.seed, now_ms)
    attempt = attempt._replace(id=id).knowing((*state.earlier, state.attempt))
    return _dealing(state._replace(attempt=attempt, last_id=id))


def _dealing(state: Session) -> Transition[Session]:
    board, shuffle = state.attempt.turn.board, state.attempt.shuffle
    return Transition(state, (state._replace(passing=undealt(board.rules, board.seed, shuffle)),))


def _deal(state: Session, attempt: Attempt, now_ms: int) -> Transition[Session]:
    # Dealing is a new branch of history, so the moves undone before it are not redone after it.
    left = state.attempt.set_aside(now_ms)._replace(future=History())
    earlier = (*state.earlier, left)
    if len(earlier) > DEALS_KEPT:
        # Leafing through fresh deals must not push out a game that was begun.
        spare = next((n for n, old in enumerate(earlier[:-1]) if old.is_untouched), 0)
        earlier = earlier[:spare] + earlier[spare + 1 :]
    attempt = attempt._replace(carried=balances.closing(left))
    return _begun(state._replace(earlier=earlier, later=()), attempt, now_ms)


def _pulled_after(pulled: tuple[int, ...], move: Drop | Tap) -> tuple[int, ...]:
    """Updates the cards pulled back from a foundation, until the player sends them there again."""
    if isinstance(move, Tap):
        return pulled
    ids = {card.id for card in move.group.cards}
    if move.target.type == "Foundation":
        return tuple(id for id in pulled if id not in ids)
    return (*pulled, *sorted(ids)) if move.group.source.type == "Foundation" else pulled


def _play(state: Session, asked: _Play, now_ms: int) -> Transition[Session]:
    turn, text = state.attempt.turn, asked.move
    if text not in turn.moves:
        if hand.is_off(state.attempt.scene):
            raise Refused(tr("A tap does nothing there."))
        reason = why_not(turn, text)
        raise Refused(reason["en"], reason)
    passed = [turn.board]

    def watch(board: Board) -> None:
        if len(passed) <= _MAX_FRAMES and board.piles != passed[-1].piles:
            passed.append(board.copy())

    move = turn.moves[text]
    after, pulled = turn.after(move, watch), _pulled_after(state.attempt.pulled, move)
    autoplays = asked.autoplay and not isinstance(turn, hand.Unjudged)
    while autoplays and (safe := safe_move(after, pulled)):
        cut, after = after.board.cut, after.after(after.moves[safe], watch)
        after.board.cut = cut or after.board.cut
    if passed[-1].piles == after.board.piles:
        passed.pop()
    attempt = state.attempt.moved_to(after, isinstance(move, Tap), now_ms)
    attempt = attempt._replace(pulled=pulled, is_assisted=attempt.is_assisted or asked.by_computer)
    state = state._replace(attempt=attempt, later=())
    return Transition(state, tuple(state._replace(passing=board) for board in passed[1:]))


def _undo(state: Session, now_ms: int) -> Session:
    if state.attempt.past:
        return state._replace(attempt=state.attempt.undone(now_ms))
    if not state.earlier:
        raise Refused(tr("There is nothing to undo."))
    later = (*state.later, state.attempt.set_aside(now_ms))
    attempt = state.earlier[-1].knowing(later).timed(now_ms)
    return state._replace(attempt=attempt, earlier=state.earlier[:-1], later=later)


def _redo(state: Session, now_ms: int) -> Session:
    if state.attempt.future:
        return state._replace(attempt=state.attempt.redone(now_ms))
    if not state.later:
        raise Refused(tr("There is nothing to redo."))
    earlier = (*state.earlier, state.attempt.set_aside(now_ms))
    attempt = state.later[-1].knowing(earlier).timed(now_ms)
    return state._replace(attempt=attempt, earlier=earlier, later=state.later[:-1])
