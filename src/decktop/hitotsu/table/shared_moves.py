"""The moves of a shared table, and who may make them."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, TypeAdapter

from decktop.core.players import Name
from decktop.hitotsu.levels import HitotsuLevel
from decktop.hitotsu.options import HITOTSU_CLASSIC, HITOTSU_ONE_HAND
from decktop.hitotsu.table.match import COMPUTER_MS
from decktop.hitotsu.table.messages import HouseRules, Pace, Play, SetPace, Size


class Rules(BaseModel):
    size: Size = HITOTSU_ONE_HAND
    options: HouseRules = Field(default_factory=lambda: HITOTSU_CLASSIC)


class Invitation(Rules):
    name: Name = "Host"
    computer_ms: Pace = Field(COMPUTER_MS, alias="computerMs")


class Sit(BaseModel):
    """A newcomer's request for a seat, which only the server makes."""

    name: Name
    key: str


class PlayersCommand(BaseModel, extra="forbid"):
    do: Literal["next", "back", "leave"]


class Rename(BaseModel, extra="forbid"):
    do: Literal["rename"]
    name: Name


class Deal(BaseModel, extra="forbid"):
    do: Literal["again"]
    secret: Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None = None
    """The game's `SecretSeed`, which the server adds to the owner's move."""


class OwnersCommand(BaseModel, extra="forbid"):
    do: Literal["gather", "resume"]


class AddComputer(BaseModel, extra="forbid"):
    do: Literal["addComputer"]
    level: HitotsuLevel = "classic"


class SetLevel(BaseModel, extra="forbid"):
    do: Literal["level"]
    player_id: StrictInt = Field(alias="ticket")
    level: HitotsuLevel


class SetRules(Rules):
    do: Literal["terms"]


class Reseat(BaseModel, extra="forbid"):
    do: Literal["remove", "offer"]
    player_id: StrictInt = Field(alias="ticket")


class StandIn(BaseModel, extra="forbid"):
    do: Literal["standIn"]
    player_id: StrictInt = Field(alias="ticket")
    on: StrictBool


PlayersMove = Play | PlayersCommand | Rename
OwnersMove = Deal | OwnersCommand | AddComputer | SetLevel | SetRules | SetPace | Reseat | StandIn

MOVE: TypeAdapter[PlayersMove | OwnersMove] = TypeAdapter(
    Annotated[PlayersMove | OwnersMove, Field(discriminator="do")]
)
SETUP, SIT = TypeAdapter(Invitation), TypeAdapter(Sit)
