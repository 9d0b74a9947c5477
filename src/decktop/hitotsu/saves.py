"""Hitotsu travels as its saved text, and is replayed move by move."""

import secrets
from typing import Annotated, cast

from pydantic import BaseModel, Field, Strict, TypeAdapter

from decktop.core.playable import Count, Effects, Json, checked, require
from decktop.core.random import SEEDS
from decktop.core.text import Text
from decktop.hitotsu.dealing import start_hitotsu
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.saved import encode_hitotsu, read_saved
from decktop.hitotsu.table.local import State
from decktop.hitotsu.table.messages import Levels, Pace
from decktop.hitotsu.table.outcomes import Effort
from decktop.hitotsu.table.sitting import Sitting
from decktop.runtime.spec import SaveFormat


class _Packed(BaseModel, strict=True, extra="forbid"):
    text: Annotated[str, Field(max_length=2**20)]
    seed: Count = 0
    """In files of 0.1.0, and not used."""
    number: Count
    computer_ms: Pace = Field(alias="computerMs")
    levels: Levels = []
    is_between_hands: bool = Field(alias="isBetweenHands")
    effort: Annotated[tuple[Count, Count, bool], Strict(False)]


_PACKED = TypeAdapter(_Packed)


class HitotsuSaves(SaveFormat[State]):
    def export(self, state: State) -> Json:
        return {
            "text": encode_hitotsu(state.sitting.game),
            "number": state.sitting.number,
            "computerMs": state.sitting.computer_ms,
            "levels": list(state.sitting.levels),
            "isBetweenHands": state.sitting.is_between_hands,
            "effort": list(state.effort),
        }

    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> State:
        given = checked(_PACKED, saved, "state")
        game = read_saved(Text("state.text", given.text))
        # Saved text deals on after a hand, where a table stops to show it, so the table replays it.
        start = start_hitotsu(game.size, game.players, game.seed, game.options, game.computers)
        sitting = Sitting(
            cast(HitotsuGame, start), given.number, given.computer_ms, levels=tuple(given.levels)
        )
        for move in game.moves:
            sitting = sitting.dealt_on() if sitting.is_between_hands else sitting
            seat = cast(int | None, move.get("seat", sitting.game.to_play))
            sitting = sitting.played(seat, sitting.at, move)
        if sitting.is_between_hands and not given.is_between_hands:
            sitting = sitting.dealt_on()
        effort = Effort(*given.effort)
        require(effort.since_ms <= now_ms, "state.effort: it is ahead of the table")
        # A fresh seed, or the next game would be the one that followed this game before.
        return State(secrets.randbelow(SEEDS), sitting, effort=effort)
