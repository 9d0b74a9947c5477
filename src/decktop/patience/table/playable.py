"""Patience on a table: a run of deals of one design, with undo reaching back across them."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from decktop.core.playable import Event, Json, Move, Refused, Resumed, Step, checked
from decktop.core.random import SEEDS, below, stream
from decktop.patience.design.report import DesignError
from decktop.patience.design.wording import wording
from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.reasons import why_not
from decktop.patience.engine.reflexes import undealt
from decktop.patience.engine.taps import Tap
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.table import view
from decktop.patience.table.attempt import Attempt, rules_of
from decktop.patience.table.layout import key_of

DEALS_KEPT = 10
"""How many New Games and Restarts an undo can reach back across."""
_RANDOM_DEALS = 999_999
_MAX_FRAMES = 40


class _Setup(BaseModel, strict=True):
    design: str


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
    deal: Annotated[int, Field(ge=0, lt=SEEDS)] | None = None


class _Command(BaseModel, strict=True):
    do: Literal["redo", "restart"]


_SETUP = TypeAdapter(_Setup)
_Any = _Play | _New | _Undo | _Command
_MOVE: TypeAdapter[_Any] = TypeAdapter(Annotated[_Any, Field(discriminator="do")])


class Sitting(NamedTuple):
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


class Patience:
    def start(self, setup: Json, seed: int) -> Step[Sitting]:
        design = _design(setup)
        return _dealing(Sitting(design, seed, 1, Attempt.deal(design, _deal_number(seed, 0))))

    def update(self, state: Sitting, event: Event, now_ms: int) -> Step[Sitting]:
        if isinstance(event, Resumed) and event.setup is not None:
            return _redesigned(state, _design(event.setup))
        if not isinstance(event, Move):
            return Step(state)
        match checked(_MOVE, event.move, "move"):
            case _Play() as move:
                return _play(state, move, now_ms)
            case _New(deal=None):
                number = _deal_number(state.seed, state.deals)
                return _deal(state._replace(deals=state.deals + 1), state.design, number, now_ms)
            case _New(deal=int(number)):
                return _deal(state, state.design, number, now_ms)
            case _Command(do="restart"):
                return _deal(state, state.attempt.design, state.attempt.turn.board.seed, now_ms)
            case _Undo(count=count):
                if count > max(1, len(state.attempt.past)):
                    raise Refused("This deal has not had that many moves.")
                for _ in range(count):
                    state = _undo(state, now_ms)
                return Step(state)
            case _:
                return Step(_redo(state, now_ms))

    def view(self, state: Sitting, seat: int) -> Json:
        if state.passing:
            return {"piles": view.piles(state.passing)}
        return {
            **view.view(state.attempt),
            "canUndo": bool(state.attempt.past or state.earlier),
            "canRedo": bool(state.attempt.future or state.later),
            "isOutdated": state.attempt.design != state.design,
            "nextKey": key_of(state.design),
        }

    def dump(self, state: Sitting) -> Json:
        attempts = (state.attempt, *state.earlier, *state.later)
        designs = list(dict.fromkeys([state.design, *(attempt.design for attempt in attempts)]))
        return {
            "version": 1,
            "designs": designs,
            "seed": state.seed,
            "deals": state.deals,
            "attempt": state.attempt.dump(designs),
            "earlier": [attempt.dump(designs) for attempt in state.earlier],
            "later": [attempt.dump(designs) for attempt in state.later],
        }

    def load(self, saved: Json) -> Sitting:
        designs = saved["designs"]
        return Sitting(
            designs[0],
            saved["seed"],
            saved["deals"],
            Attempt.load(saved["attempt"], designs),
            tuple(Attempt.load(attempt, designs) for attempt in saved["earlier"]),
            tuple(Attempt.load(attempt, designs) for attempt in saved["later"]),
        )


def _design(setup: Json) -> str:
    design = checked(_SETUP, setup, "setup").design
    try:
        rules_of(design)
    except DesignError as error:
        raise Refused(str(error)) from None
    return design


def _deal_number(seed: int, nth: int) -> int:
    return 1 + below(_RANDOM_DEALS, stream(seed, nth))


def _redesigned(state: Sitting, design: str) -> Step[Sitting]:
    """A game under way keeps its rules; an untouched deal takes the new ones at once."""
    attempt, state = state.attempt, state._replace(design=design)
    if attempt.design == design or attempt.turn.board.moves:
        return Step(state)
    return _dealing(state._replace(attempt=Attempt.deal(design, attempt.turn.board.seed)))


def _dealing(state: Sitting) -> Step[Sitting]:
    board = state.attempt.turn.board
    return Step(state, (state._replace(passing=undealt(board.rules, board.seed)),))


def _deal(state: Sitting, design: str, number: int, now_ms: int) -> Step[Sitting]:
    # Dealing is a new branch of history, so the moves undone before it are not redone after it.
    left = state.attempt.set_aside(now_ms)._replace(future=())
    earlier = (*state.earlier, left)
    if len(earlier) > DEALS_KEPT:
        # Leafing through fresh deals must not push out a game that was begun.
        spare = next((n for n, old in enumerate(earlier[:-1]) if not old.turn.board.moves), 0)
        earlier = earlier[:spare] + earlier[spare + 1 :]
    # What the computer showed of a deal is still known when that deal is begun again.
    is_known = any(old.is_assisted and old.turn.board.seed == number for old in earlier)
    attempt = Attempt.deal(design, number)._replace(is_assisted=is_known)
    return _dealing(state._replace(attempt=attempt, earlier=earlier, later=()))


def _pulled_after(pulled: tuple[int, ...], move: Drop | Tap) -> tuple[int, ...]:
    """A card stays pulled back until the player sends it to a foundation again."""
    if isinstance(move, Tap):
        return pulled
    ids = {card.id for card in move.group.cards}
    if move.target.type == "Foundation":
        return tuple(id for id in pulled if id not in ids)
    return (*pulled, *sorted(ids)) if move.group.source.type == "Foundation" else pulled


def _play(state: Sitting, asked: _Play, now_ms: int) -> Step[Sitting]:
    turn, text = state.attempt.turn, asked.move
    if text not in turn.moves:
        reason = wording(turn.board.rules.file, why_not(turn.board, turn.status, text))
        raise Refused(reason["en"], reason)
    passed = [turn.board]

    def watch(board: Board) -> None:
        if len(passed) <= _MAX_FRAMES and board.piles != passed[-1].piles:
            passed.append(board.copy())

    move = turn.moves[text]
    after, pulled = turn.after(move, watch), _pulled_after(state.attempt.pulled, move)
    while asked.autoplay and (safe := safe_move(after, pulled)):
        after = after.after(after.moves[safe], watch)
    if passed[-1].piles == after.board.piles:
        passed.pop()
    attempt = state.attempt.moved_to(after, isinstance(move, Tap), now_ms)
    attempt = attempt._replace(pulled=pulled, is_assisted=attempt.is_assisted or asked.by_computer)
    state = state._replace(attempt=attempt, later=())
    return Step(state, tuple(state._replace(passing=board) for board in passed[1:]))


def _undo(state: Sitting, now_ms: int) -> Sitting:
    if state.attempt.past:
        return state._replace(attempt=state.attempt.undone(now_ms))
    if not state.earlier:
        raise Refused("There is nothing to undo.")
    later = (*state.later, state.attempt.set_aside(now_ms))
    attempt = state.earlier[-1].timed(now_ms)
    return state._replace(attempt=attempt, earlier=state.earlier[:-1], later=later)


def _redo(state: Sitting, now_ms: int) -> Sitting:
    if state.attempt.future:
        return state._replace(attempt=state.attempt.redone(now_ms))
    if not state.later:
        raise Refused("There is nothing to redo.")
    earlier = (*state.earlier, state.attempt.set_aside(now_ms))
    attempt = state.later[-1].timed(now_ms)
    return state._replace(attempt=attempt, earlier=earlier, later=state.later[:-1])
