"""A table on one device, which its people pass round."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, cast

from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, TypeAdapter

from decktop.core.playable import Event, Json, Move, Refused, Resumed, SetAside, Transition, checked
from decktop.hitotsu.dealing import start_hitotsu
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.legal import jumper
from decktop.hitotsu.options import HITOTSU_CLASSIC, HITOTSU_MOST_PLAYERS, HITOTSU_ONE_HAND
from decktop.hitotsu.saved import decode_hitotsu, encode_hitotsu
from decktop.hitotsu.table.messages import HouseRules, Levels, Name, Pace, Play, SetPace, Size
from decktop.hitotsu.table.outcomes import UNKNOWN, Effort, counted
from decktop.hitotsu.table.sitting import COMPUTER_MS, Sitting, game_seed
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


_Any = Play | SetPace | _New | _Load | _Reveal | _Command
_MOVE: TypeAdapter[_Any] = TypeAdapter(Annotated[_Any, Field(discriminator="do")])
_SETUP = TypeAdapter(SetUp)


@dataclass(frozen=True)
class State:
    seed: int
    """From which the seeds of its games come."""
    sitting: Sitting
    holder: int | None = None
    """Who has the device, where there are several people."""
    effort: Effort = UNKNOWN
    has_displaced: bool = False
    """Whether another game was set aside for this one, until a person has moved."""

    @property
    def is_worth_keeping(self) -> bool:
        """Unfinished, and more than a fresh deal at which only computers have moved."""
        is_fresh = self.effort.is_whole and not self.effort.moves and len(self.people) < 2
        return self.sitting.is_under_way and not is_fresh

    @property
    def people(self) -> list[int]:
        computers = self.sitting.game.computers
        return [seat for seat, is_computer in enumerate(computers) if not is_computer]

    @property
    def shown(self) -> int | None:
        """The seat whose cards are on the screen."""
        return self.people[0] if len(self.people) == 1 else self.holder

    @property
    def pass_to(self) -> int | None:
        seat = self.sitting.game.to_play
        return seat if seat in self.people and seat != self.shown else None

    def may_jump(self, seat: int | None) -> bool:
        found = jumper(self.sitting.game)
        return found is not None and found[0] == seat and seat in self.people


class Hitotsu:
    sets_aside = True

    def start(self, setup: Json, seed: int) -> Transition[State]:
        chosen = checked(_SETUP, setup, "setup")
        state = _dealt(seed, int(bool(chosen.model_fields_set)), chosen, COMPUTER_MS)
        return Transition(replace(state, effort=Effort(is_whole=True)), (), state.sitting.alarms(0))

    def update(self, state: State, event: Event, now_ms: int) -> Transition[State]:
        before = state
        if isinstance(event, Move):
            state = _move(state, checked(_MOVE, event.move, "move"))
        elif isinstance(event, Resumed):
            state = replace(state, holder=None)
        elif sitting := state.sitting.after_computer(event):
            state = replace(state, sitting=sitting)
        else:
            return Transition(state, (), state.sitting.still_wanted(event, now_ms))
        if state.pass_to is not None and not state.may_jump(state.holder):
            state = replace(state, holder=None)
        effort, ended = counted(before.sitting, state.sitting, before.effort, now_ms)
        aside = [SetAside()] if self.sets_aside and _displaces(state, before) else []
        state = replace(state, effort=effort, has_displaced=state.has_displaced or bool(aside))
        return Transition(state, (), (*aside, *ended, *state.sitting.alarms(now_ms)))

    def view(self, state: State, seat: int) -> Json:
        return {
            **view(state.sitting, state.shown),
            "passTo": state.pass_to,
            "waitingFor": state.people if state.sitting.is_between_hands else [],
            "canRestart": True,
            **({"hasDisplaced": True} if state.has_displaced else {}),
        }

    def dump(self, state: State) -> Json:
        return {"version": 1, **vars(state), "sitting": state.sitting.dump(keeps_moves=True)}

    def load(self, saved: Json, now_ms: int) -> State:
        effort = Effort(*saved.get("effort", ()))
        sitting, has_displaced = Sitting.load(saved["sitting"]), saved.get("has_displaced", False)
        return State(saved["seed"], sitting, saved["holder"], effort, has_displaced)


def _displaces(state: State, before: State) -> bool:
    return (
        state.sitting.number != before.sitting.number
        and before.is_worth_keeping
        and encode_hitotsu(state.sitting.game) != encode_hitotsu(before.sitting.game)
    )


def _dealt(seed: int, number: int, setup: SetUp, computer_ms: int) -> State:
    deal = game_seed(seed, number) if setup.seed is None else setup.seed
    game = start_hitotsu(setup.size, setup.players, deal, setup.options, setup.computers)
    pace = computer_ms if setup.computer_ms is None else setup.computer_ms
    return State(seed, Sitting(cast(HitotsuGame, game), number, pace, levels=tuple(setup.levels)))


def _move(state: State, move: _Any) -> State:
    sitting, game = state.sitting, state.sitting.game
    match move:
        case Play():
            played = sitting.played(state.shown, move.at, move.move)
            return replace(state, sitting=played, has_displaced=False)
        case SetPace():
            return replace(state, sitting=replace(sitting, computer_ms=move.computer_ms))
        case _New():
            return _dealt(state.seed, sitting.number + 1, move, sitting.computer_ms)
        case _Load():
            if (loaded := decode_hitotsu(move.text)) is None:
                raise Refused("That is not a saved game of Hitotsu.")
            game, at = loaded._replace(news=()), len(loaded.moves)
            return State(state.seed, Sitting(game, sitting.number + 1, sitting.computer_ms, at))
        case _Reveal():
            return _revealed(state, move.seat)
        case _Command(do="cover"):
            return replace(state, holder=None)
        case _Command(do="next"):
            return State(state.seed, sitting.dealt_on())
    same = SetUp.model_construct(
        players=list(game.players),
        computers=list(game.computers),
        levels=list(sitting.levels),
        size=game.size,
        options=game.options,
    )
    return _dealt(state.seed, sitting.number + 1, same, sitting.computer_ms)


def _revealed(state: State, seat: int) -> State:
    if seat not in state.people:
        raise Refused("No person sits there.")
    if seat != state.sitting.game.to_play and not state.may_jump(seat):
        name = shown_name(state.sitting.game.players[seat], seat)
        raise Refused(f"{name} has no card to jump in with.")
    return replace(state, holder=seat)
