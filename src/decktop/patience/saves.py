"""Patience travels with its design and its history. Every position that undo reaches is checked."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, Strict, TypeAdapter

from decktop.core.playable import COUNTS, Count, Effects, Json, checked, require
from decktop.core.random import SEEDS
from decktop.patience import catalogue
from decktop.patience.cards import NO_SUIT, RANK_NAMES, Card
from decktop.patience.design.rules import Rules
from decktop.patience.engine.dealing import Shuffle, undealt
from decktop.patience.expr.evaluate import clamped
from decktop.patience.library.designs import DesignLibrary
from decktop.patience.library.marks import YOURS
from decktop.patience.table.attempt import Attempt, rules_of
from decktop.patience.table.playable import DEALS_KEPT, Patience, Session
from decktop.patience.table.saving import Flat, flatten, pile_of
from decktop.runtime.spec import SaveFormat
from decktop.store import Store

_Seed = Annotated[int, Field(ge=0, lt=SEEDS)]
_BY_DEPOT = {"recycles": COUNTS, "seeds": range(1, len(RANK_NAMES) + 1), "called": range(NO_SUIT)}


class _Attempt(BaseModel, strict=True, extra="forbid"):
    design: Count
    seed: _Seed
    board: dict[str, Any]
    moves: Count
    undos: Count
    past: list[dict[str, Any]] = Field(fail_fast=True)
    future: list[dict[str, Any]] = Field(fail_fast=True)
    clock: Annotated[tuple[Count, Count | None], Strict(False)]
    trail: list[str] = Field(fail_fast=True)
    is_assisted: bool = Field(alias="isAssisted")
    pulled: list[Count] = Field(fail_fast=True)
    shuffle: Shuffle
    id: str


class _Packed(BaseModel, strict=True, extra="forbid"):
    version: Literal[1]
    designs: Annotated[list[str], Field(min_length=1, max_length=DEALS_KEPT + 2)]
    seed: _Seed
    deals: Count
    attempt: _Attempt
    earlier: Annotated[list[_Attempt], Field(max_length=DEALS_KEPT)]
    later: Annotated[list[_Attempt], Field(max_length=DEALS_KEPT)]
    shuffle: Shuffle
    keeps_records: bool = Field(alias="keepsRecords")
    last_id: str = Field(alias="lastId")


_PACKED = TypeAdapter(_Packed)


class PatienceSaves(SaveFormat[Session]):
    def title(self, state: Session) -> str:
        return state.attempt.turn.board.rules.file.name

    def export(self, state: Session) -> Json:
        return Patience().flat(state)

    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> Session:
        checked(_PACKED, saved, "state")
        state = self.playable.load(saved, now_ms)
        undealt(rules_of(state.design), 1, state.shuffle)  # refuses a next deal that would fail
        for attempt in (state.attempt, *state.earlier, *state.later):
            require((attempt.clock.since_ms or 0) <= now_ms, "state: a clock is ahead of the table")
            _check_history(attempt)
        return state

    def table(self, name: str) -> str:
        """A game from a larger catalogue than this one becomes one of Your games."""
        return name if name in catalogue() or name.startswith(YOURS) else f"{YOURS}{name}"[:100]

    def setup(self, state: Session) -> Json:
        return {"design": state.design}

    def on_opened(self, state: Session, table: str, store: Store) -> None:
        DesignLibrary(store).adopt(table, state.design)


def _check_history(attempt: Attempt) -> None:
    board = attempt.turn.board
    rules, now = board.rules, flatten(board)
    _check_change(rules, flatten(undealt(rules, board.seed, attempt.shuffle)), now)
    for changes in (attempt.past, attempt.future):
        flat = dict(now)
        for change in filter(None, reversed(changes)):
            _check_change(rules, flat, change)
            flat |= change


def _check_change(rules: Rules, sound: Flat, change: Flat) -> None:
    """Looks only at what changes, so the work grows with the file and not with the board."""
    require(change.keys() <= sound.keys(), "state: a move names a pile that the design lacks")
    old, new = (
        [card for key in change if key.isdigit() for card in pile_of(flat[key])]
        for flat in (sound, change)
    )
    is_whole = _cards(old) == _cards(new)
    require(is_whole, "state: a position does not hold the design's cards")
    origins = [card.origin for card in new if card.origin is not None]
    are_sound = _within(origins, range(len(rules.depots))) and all(
        _fits(rules, key, value) for key, value in change.items() if not key.isdigit()
    )
    require(are_sound, "state: a position's counters do not fit the design")


def _cards(cards: list[Card]) -> tuple[list[int], list[tuple[int, int]]]:
    return sorted(card.id for card in cards), sorted((card.rank, card.suit) for card in cards)


def _fits(rules: Rules, key: str, given: Json) -> bool:
    if key == "state":
        return len(given) == len(rules.state) and all(
            type(value) is type(entry.start)
            and -(2**63) <= value < 2**63
            and value in (entry.start, clamped(value, entry.low, entry.high))
            for value, entry in zip(given, rules.state, strict=True)
        )
    if key not in _BY_DEPOT:
        return _within([given], COUNTS)
    depots, values = [*dict(given)], [*dict(given).values()]
    return _within(depots, range(len(rules.depots))) and _within(values, _BY_DEPOT[key])


def _within(values: list[Any], bounds: range) -> bool:
    return all(type(value) is int and value in bounds for value in values)
