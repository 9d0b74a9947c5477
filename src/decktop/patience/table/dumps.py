"""The shape of Patience's dump, and the migration of older ones."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, Strict, TypeAdapter

from decktop.core.playable import Count, Json, checked, deal_id
from decktop.core.random import SEEDS
from decktop.patience.engine.dealing import Shuffle

DEALS_KEPT = 10
"""How many New Games and Restarts an undo can reach back across."""

Seed = Annotated[int, Field(ge=0, lt=SEEDS)]
_Amount = Annotated[int, Field(gt=-(2**100), lt=2**100)]
_History = Annotated[list[str | dict[str, Any]], Field(fail_fast=True)]


class _Attempt(BaseModel, strict=True, extra="forbid"):
    design: Count
    seed: Seed
    board: dict[str, Any]
    moves: Count
    undos: Count
    past: _History
    future: _History
    clock: Annotated[tuple[Count, Count | None], Strict(False)]
    trail: list[str] = Field(fail_fast=True)
    is_assisted: bool = Field(alias="isAssisted")
    pulled: list[Count] = Field(fail_fast=True)
    shuffle: Shuffle
    id: str
    carried: dict[str, _Amount] = {}
    opening: dict[str, Any] | None = None
    is_by_hand: bool = Field(False, alias="isByHand")
    stake: Annotated[tuple[Count, _Amount], Strict(False)] = (0, 0)


class _Dump(BaseModel, strict=True, extra="forbid"):
    version: Literal[2]
    designs: list[str] = Field(min_length=1, max_length=DEALS_KEPT + 2)
    seed: Seed
    deals: Count
    attempt: _Attempt
    earlier: list[_Attempt] = Field(max_length=DEALS_KEPT)
    later: list[_Attempt] = Field(max_length=DEALS_KEPT)
    shuffle: Shuffle
    keeps_records: bool = Field(alias="keepsRecords")
    last_id: str = Field(alias="lastId")
    chunks: dict[str, str] = Field(alias="pages")


_DUMP = TypeAdapter(_Dump)


def migrated(saved: Json) -> Json:
    """Brings a dump up to version 2, and checks its shape. Raises one of `MALFORMED`."""
    if saved["version"] == 1:
        saved = _from_version_1(saved)
    checked(_DUMP, saved, "state")
    return saved


def _from_version_1(saved: Json) -> Json:
    """Adds the chunks that this version lacks, and the members that its earliest dumps did."""

    def attempt(each: Json, *place: int | str) -> Json:
        id = deal_id(saved["seed"], each["seed"], *place)
        return {"isAssisted": False, "pulled": [], "shuffle": "standard", "id": id, **each}

    return {
        "shuffle": "standard",
        "keepsRecords": True,
        "lastId": deal_id(saved["seed"]),
        **saved,
        "version": 2,
        "attempt": attempt(saved["attempt"]),
        "earlier": [attempt(each, "earlier", n) for n, each in enumerate(saved["earlier"])],
        "later": [attempt(each, "later", n) for n, each in enumerate(saved["later"])],
        "pages": {},
    }
