"""The moves that a Patience table takes."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.playable import Json, Refused, Transition, checked
from decktop.core.text import Text
from decktop.patience.design.choosing import with_options
from decktop.patience.design.report import DesignError
from decktop.patience.engine import microsoft
from decktop.patience.engine.board import Board, Mistold, Untold
from decktop.patience.engine.dealing import Shuffle
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.reasons import why_not
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.unseen import check_all_used
from decktop.patience.i18n import tr
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.table import balances, hand, own_deals, session, tools
from decktop.patience.table.attempt import Attempt, rules_of
from decktop.patience.table.dumps import Seed
from decktop.patience.table.session import Session

_MAX_FRAMES = 40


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


_Any = _Play | _New | _Undo | _Shuffle | _Command | own_deals.SetUp | tools.ByHand
_MOVE: TypeAdapter[_Any] = TypeAdapter(Annotated[_Any, Field(discriminator="do")])
_TOLD = TypeAdapter(own_deals.Told)


def made(state: Session, asked: Json, now_ms: int) -> Transition[Session]:
    """Makes a move. If it comes to a card beyond its `seen`, it only gives a frame that asks."""
    move = checked(_MOVE, asked, "move")
    try:
        if "seen" in asked and (seen := checked(_TOLD, asked, "move").seen):
            return _told_move(state, move, seen, now_ms)
        return _move(state, move, now_ms)
    except Untold as untold:
        board, asks = own_deals.question(untold)
        return Transition(state, (state._replace(passing=board, asks=asks),))
    except Mistold as error:
        raise Refused(str(error)) from None


def _told_move(state: Session, move: _Any, seen: list[str], now_ms: int) -> Transition[Session]:
    """Has no frames, since the player has watched the move as far as its last question."""
    state = _move(state._replace(attempt=own_deals.told(state.attempt, seen)), move, now_ms).state
    for attempt in (state.attempt, *state.earlier, *state.later):
        check_all_used(attempt.turn.board)
    return Transition(state)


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
            return session.deal(state, own_deals.restarted(state.attempt), now_ms)
        case own_deals.SetUp(text=text):
            attempt = own_deals.set_up(
                state.design, text, session.deal_number(state.seed, state.deals)
            )
            return session.deal(state._replace(deals=state.deals + 1), attempt, now_ms)
        case _Command(do="clearBalance"):
            return Transition(state._replace(attempt=balances.cleared(state.attempt)))
        case _Shuffle(shuffle=shuffle):
            return session.renewed(state._replace(shuffle=_usable(shuffle, state.design)), now_ms)
        case _Undo(count=count):
            if count > max(1, len(state.attempt.past)):
                raise Refused(tr("This deal has not had that many moves."))
            for _ in range(count):
                state = session.undo(state, now_ms)
            return Transition(state)
    return Transition(session.redo(state, now_ms))


def _usable(shuffle: Shuffle, design: str) -> Shuffle:
    if shuffle == "microsoft" and not microsoft.is_one_pack(rules_of(design)):
        raise Refused(tr("Microsoft's deals are for games of one pack."))
    return shuffle


def _new(state: Session, asked: _New, now_ms: int) -> Transition[Session]:
    if (number := asked.deal) is None:
        number = session.deal_number(state.seed, state.deals)
        state = state._replace(deals=state.deals + 1)
    try:
        design = with_options(Text("design", state.design), asked.options).content
        rules_of(design)
    except DesignError as error:
        raise Refused(str(error)) from None
    fresh = Attempt.deal(design, number, _usable(asked.shuffle or state.shuffle, design))
    if asked.resumes and (resumed := session.resumed(state, fresh, now_ms)):
        return Transition(resumed)
    is_dropped = asked.in_place and state.attempt.is_untouched
    return (session.deal_in_place if is_dropped else session.deal)(state, fresh, now_ms)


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


def _pulled_after(pulled: tuple[int, ...], move: Drop | Tap) -> tuple[int, ...]:
    """Updates the cards pulled back from a foundation, until the player sends them there again."""
    if isinstance(move, Tap):
        return pulled
    ids = {card.id for card in move.group.cards}
    if move.target.type == "Foundation":
        return tuple(id for id in pulled if id not in ids)
    return (*pulled, *sorted(ids)) if move.group.source.type == "Foundation" else pulled
