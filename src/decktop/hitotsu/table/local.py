"""A table on one device, which its people pass round."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal, cast

from pydantic import BaseModel, Field, Strict, StrictBool, StrictInt, StrictStr, TypeAdapter
from pydantic.alias_generators import to_camel

from decktop.core.playable import (
    Count,
    Event,
    Json,
    Move,
    Refused,
    Resumed,
    SetAside,
    Transition,
    checked,
    require,
    small,
)
from decktop.core.players import Name
from decktop.core.text import Text
from decktop.hitotsu.dealing import start_hitotsu
from decktop.hitotsu.game import HitotsuGame, Moment
from decktop.hitotsu.i18n import tr
from decktop.hitotsu.legal import jumper
from decktop.hitotsu.options import HITOTSU_CLASSIC, HITOTSU_MOST_PLAYERS, HITOTSU_ONE_HAND
from decktop.hitotsu.saved_text import decode_hitotsu, encode_hitotsu, read_saved
from decktop.hitotsu.table import migration
from decktop.hitotsu.table.match import COMPUTER_MS, Match, game_seed, replay_move
from decktop.hitotsu.table.messages import HouseRules, Levels, Pace, Play, SetPace, Size
from decktop.hitotsu.table.outcomes import UNKNOWN, Effort, counted
from decktop.hitotsu.table.view import shown_name, view


class SetUp(BaseModel):
    players: list[Name] = Field(
        ["You", "Aki", "Bo", "Cleo"], min_length=2, max_length=HITOTSU_MOST_PLAYERS
    )
    computers: list[StrictBool] = Field(
        [False, *[True] * (HITOTSU_MOST_PLAYERS - 1)], fail_fast=True
    )
    levels: Levels = []
    size: Size = HITOTSU_ONE_HAND
    options: HouseRules = Field(default_factory=lambda: HITOTSU_CLASSIC)
    seed: Annotated[StrictInt, Field(gt=-(2**53), lt=2**53)] | None = None
    computer_ms: Pace | None = Field(None, alias="computerMs")


class _New(SetUp):
    do: Literal["new"]


class _Load(BaseModel):
    do: Literal["load"]
    text: StrictStr


class _Reveal(BaseModel):
    do: Literal["reveal"]
    seat: StrictInt


class _Command(BaseModel):
    do: Literal["next", "again", "cover"]


class _Saved(BaseModel, strict=True, extra="forbid", alias_generator=to_camel):
    """A dump. Its game is saved text, so that the rules themselves check it."""

    seed: Count
    text: Annotated[str, Field(max_length=2**21)]
    number: Count
    computer_ms: Pace
    levels: Levels
    is_between_hands: bool
    shows_last_move: bool
    holder: int | None
    effort: Annotated[tuple[Count, Count, bool], Strict(False)]
    has_displaced: bool


_Any = Play | SetPace | _New | _Load | _Reveal | _Command
_MOVE: TypeAdapter[_Any] = TypeAdapter(Annotated[_Any, Field(discriminator="do")])
_SETUP, _SAVED = TypeAdapter(SetUp), TypeAdapter(_Saved)


@dataclass(frozen=True)
class State:
    seed: int
    """The table's seed, from which those of its games come."""
    match: Match
    holder: int | None = None
    """Who has the device, where there are several people."""
    effort: Effort = UNKNOWN
    has_displaced: bool = False
    """Whether another game was set aside for this one, until a person has moved."""

    @property
    def is_worth_keeping(self) -> bool:
        """Says whether the game is unfinished, and more than a deal with only computers' moves."""
        is_fresh = self.effort.is_whole and not self.effort.moves and len(self.people) < 2
        return self.match.is_under_way and not is_fresh

    @property
    def people(self) -> list[int]:
        computers = self.match.game.computers
        return [seat for seat, is_computer in enumerate(computers) if not is_computer]

    @property
    def shown(self) -> int | None:
        """The seat whose cards are on the screen."""
        return self.people[0] if len(self.people) == 1 else self.holder

    @property
    def pass_to(self) -> int | None:
        seat = self.match.game.to_play
        return seat if seat in self.people and seat != self.shown else None

    def may_jump(self, seat: int | None) -> bool:
        found = jumper(self.match.game)
        return found is not None and found[0] == seat and seat in self.people


class Hitotsu:
    sets_aside = True

    def start(self, setup: Json, seed: int) -> Transition[State]:
        chosen = checked(_SETUP, setup, "setup")
        state = _dealt(seed, int(bool(chosen.model_fields_set)), chosen, COMPUTER_MS)
        return Transition(replace(state, effort=Effort(is_whole=True)), (), state.match.alarms(0))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        before = state
        if isinstance(event, Move):
            state = _move(state, checked(_MOVE, event.move, "move"))
        elif isinstance(event, Resumed):
            state = replace(state, holder=None)
        elif match := state.match.after_computer(event):
            state = replace(state, match=match)
        else:
            return Transition(state, (), state.match.still_wanted(event, now_ms))
        if state.pass_to is not None and not state.may_jump(state.holder):
            state = replace(state, holder=None)
        effort, ended = counted(before.match, state.match, before.effort, now_ms)
        aside = [SetAside()] if self.sets_aside and _displaces(state, before) else []
        state = replace(state, effort=effort, has_displaced=state.has_displaced or bool(aside))
        return Transition(state, (), (*aside, *ended, *state.match.alarms(now_ms)))

    def view(self, state: State, seat: int) -> Json:
        return {
            **view(state.match, state.shown),
            "passTo": state.pass_to,
            "waitingFor": state.people if state.match.is_between_hands else [],
            "canRestart": True,
            **({"hasDisplaced": True} if state.has_displaced else {}),
        }

    def dump(self, state: State) -> Json:
        match = state.match
        return {
            "version": migration.VERSION,
            "seed": state.seed,
            "text": encode_hitotsu(match.game),
            "number": match.number,
            "computerMs": match.computer_ms,
            "levels": list(match.levels),
            "isBetweenHands": match.is_between_hands,
            "showsLastMove": match.mover is not None,
            "holder": state.holder,
            "effort": list(state.effort),
            "hasDisplaced": state.has_displaced,
        }

    def load(self, saved: Json, now_ms: int) -> State:
        if saved.get("version") == 1:
            saved = self.dump(from_position(saved))
        saved = migration.migrated(saved, {None: migration.saved_file_1})
        given = checked(_SAVED, small(saved), "state")
        game, mover = read_saved(Text("state.text", given.text), replay_move), None
        if given.shows_last_move and game.moves:
            mover = Moment._make(game.moves.notes(1)[0]).seat
        else:
            game = game._replace(news=())
        levels = tuple(given.levels)
        match = Match(game, given.number, given.computer_ms, len(game.moves), mover, levels)
        if match.is_between_hands and not given.is_between_hands:
            match = match.dealt_on()
        state = State(given.seed, match, given.holder, Effort(*given.effort), given.has_displaced)
        require(state.holder in (None, *state.people), "state.holder: no person sits there")
        require(state.effort.since_ms <= now_ms, "state.effort: it is ahead of the table")
        return state


def from_position(saved: Json) -> State:
    """Reads a dump that holds the position in place of the saved text, and does not check it."""
    given = migration.migrated(saved, {1: migration.position_1})
    match, effort = Match.load(given["match"]), Effort(*given["effort"])
    return State(**given | {"match": match, "effort": effort})


def _displaces(state: State, before: State) -> bool:
    return (
        state.match.number != before.match.number
        and before.is_worth_keeping
        and encode_hitotsu(state.match.game) != encode_hitotsu(before.match.game)
    )


def _dealt(seed: int, number: int, setup: SetUp, computer_ms: int) -> State:
    deal = game_seed(seed, number) if setup.seed is None else setup.seed
    game = start_hitotsu(setup.size, setup.players, deal, setup.options, setup.computers)
    pace = computer_ms if setup.computer_ms is None else setup.computer_ms
    return State(seed, Match(cast(HitotsuGame, game), number, pace, levels=tuple(setup.levels)))


def _move(state: State, move: _Any) -> State:
    match, game = state.match, state.match.game
    match move:
        case Play():
            played = match.played(state.shown, move.at, move.move)
            return replace(state, match=played, has_displaced=False)
        case SetPace():
            return replace(state, match=replace(match, computer_ms=move.computer_ms))
        case _New():
            return _dealt(state.seed, match.number + 1, move, match.computer_ms)
        case _Load():
            if (loaded := decode_hitotsu(move.text)) is None:
                raise Refused(tr("That is not a saved game of Hitotsu."))
            game, at = loaded._replace(news=()), len(loaded.moves)
            return State(state.seed, Match(game, match.number + 1, match.computer_ms, at))
        case _Reveal():
            return _revealed(state, move.seat)
        case _Command(do="cover"):
            return replace(state, holder=None)
        case _Command(do="next"):
            return State(state.seed, match.dealt_on())
    same = SetUp.model_construct(
        players=list(game.players),
        computers=list(game.computers),
        levels=list(match.levels),
        size=game.size,
        options=game.options,
    )
    return _dealt(state.seed, match.number + 1, same, match.computer_ms)


def _revealed(state: State, seat: int) -> State:
    if seat not in state.people:
        raise Refused(tr("No person sits there."))
    if seat != state.match.game.to_play and not state.may_jump(seat):
        who = shown_name(state.match.game.players[seat], seat)
        if unnamed := re.fullmatch(r"Player (\d)", who):
            who = tr("Player {n}", n=unnamed[1])
        raise Refused(tr("{who} has no card to jump in with.", who=who))
    return replace(state, holder=seat)
