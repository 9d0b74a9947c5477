"""The parts of moves and set-ups that every table checks alike."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictInt

from decktop.hitotsu.levels import HitotsuLevel
from decktop.hitotsu.options import (
    HITOTSU_MOST_PLAYERS,
    HITOTSU_SIZES,
    HitotsuOptions,
    options_fault,
    read_hitotsu_options,
)


def _house_rules(value: object) -> HitotsuOptions:
    if (options := read_hitotsu_options(value)) is None:
        raise ValueError(options_fault(value))
    return options


def _size(size: int) -> int:
    if size not in HITOTSU_SIZES:
        raise ValueError("must be 1, 200 or 500")
    return size


HouseRules = Annotated[Any, AfterValidator(_house_rules)]
Size = Annotated[StrictInt, AfterValidator(_size)]
Levels = Annotated[list[HitotsuLevel | None], Field(max_length=HITOTSU_MOST_PLAYERS)]
Pace = Annotated[StrictInt, Field(ge=0, le=60_000)]


class Play(BaseModel, extra="forbid"):
    do: Literal["play"]
    at: StrictInt
    move: dict[str, Any]


class SetPace(BaseModel):
    do: Literal["pace"]
    computer_ms: Pace = Field(alias="computerMs")
