"""What may be said at a shared table, and by whom."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, TypeAdapter

from decktop.hitotsu.levels import HitotsuLevel
from decktop.hitotsu.options import HITOTSU_CLASSIC, HITOTSU_ONE_HAND
from decktop.hitotsu.table.messages import HouseRules, Name, Pace, Play, SetPace, Size
from decktop.hitotsu.table.sitting import COMPUTER_MS


class Terms(BaseModel):
    size: Size = HITOTSU_ONE_HAND
    options: HouseRules = Field(default_factory=lambda: HITOTSU_CLASSIC)


class Invitation(Terms):
    name: Name = "Host"
    computer_ms: Pace = Field(COMPUTER_MS, alias="computerMs")


class Sit(BaseModel):
    """Only the door says this, for a newcomer."""

    name: Name
    key: str


class _Exact(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Own(_Exact):
    do: Literal["next", "back", "leave"]


class Rename(_Exact):
    do: Literal["rename"]
    name: Name


class Deal(_Exact):
    do: Literal["again"]
    secret: Annotated[str, Field(pattern="^[0-9a-f]{64}$")] | None = None
    """The game's `SecretSeed`, which the server adds to the host's move."""


class Run(_Exact):
    do: Literal["gather", "resume"]


class AddComputer(_Exact):
    do: Literal["addComputer"]
    level: HitotsuLevel = "classic"


class SetLevel(_Exact):
    do: Literal["level"]
    ticket: StrictInt
    level: HitotsuLevel


class SetTerms(Terms):
    do: Literal["terms"]


class Reseat(_Exact):
    do: Literal["remove", "offer"]
    ticket: StrictInt


class StandIn(_Exact):
    do: Literal["standIn"]
    ticket: StrictInt
    on: StrictBool


PlayersMove = Play | Own | Rename
HostsMove = Deal | Run | AddComputer | SetLevel | SetTerms | SetPace | Reseat | StandIn

MOVE: TypeAdapter[PlayersMove | HostsMove] = TypeAdapter(
    Annotated[PlayersMove | HostsMove, Field(discriminator="do")]
)
SETUP, SIT = TypeAdapter(Invitation), TypeAdapter(Sit)
