"""Patience travels with its design and its history. Every position that undo reaches is checked."""

from collections import Counter
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, Strict, TypeAdapter

from decktop.core.errors import NotFound
from decktop.core.playable import Json, checked
from decktop.core.random import SEEDS
from decktop.patience import catalogue
from decktop.patience.cards import NO_SUIT, RANK_NAMES
from decktop.patience.engine.board import Board
from decktop.patience.engine.reflexes import Shuffle, undealt
from decktop.patience.expr.evaluate import clamped
from decktop.patience.table.attempt import Attempt, rules_of
from decktop.patience.table.playable import DEALS_KEPT, Patience, Sitting
from decktop.patience.table.saving import flatten, restore
from decktop.server.games.shelf import YOURS, Shelf
from decktop.server.keeping.carriers.base import Carrier, require
from decktop.server.keeping.saved_file import COUNTS, Count
from decktop.server.lobby import Lobby
from decktop.store.designs import DesignEntry

_Seed = Annotated[int, Field(ge=0, lt=SEEDS)]


class _Attempt(BaseModel, strict=True, extra="forbid"):
    design: Count
    seed: _Seed
    board: dict[str, Any]
    moves: Count
    undos: Count
    past: list[dict[str, Any]]
    future: list[dict[str, Any]]
    clock: Annotated[tuple[Count, Count | None], Strict(False)]
    trail: list[str]
    is_assisted: bool = Field(alias="isAssisted")
    pulled: list[Count]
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


class PatienceCarrier(Carrier[Sitting]):
    def describe(self, state: Sitting) -> tuple[str, str]:
        board = state.attempt.turn.board
        return board.rules.file.name, f"deal {board.seed}, move {board.moves}"

    def pack(self, state: Sitting) -> Json:
        return Patience().flat(state)

    async def unpack(self, packed: Json, time_ms: int, lobby: Lobby) -> Sitting:
        checked(_PACKED, packed, "state")
        state = Patience().load(packed)
        undealt(rules_of(state.design), 1, state.shuffle)  # refuses a next deal that would fail
        for attempt in (state.attempt, *state.earlier, *state.later):
            require(
                (attempt.clock.since_ms or 0) <= time_ms, "state: a clock is ahead of the table"
            )
            _check_history(attempt)
        return state

    def table(self, name: str) -> str:
        """A game from a larger catalogue than this one becomes one of Your games."""
        return name if name in catalogue() or name.startswith(YOURS) else f"{YOURS}{name}"[:100]

    def window_key(self, table: str) -> str:
        return table

    def setup(self, state: Sitting) -> Json:
        return {"design": state.design}

    def settle(self, state: Sitting, table: str, lobby: Lobby) -> None:
        """Adds the design if it is lacking. Another version of it is left as it is."""
        with suppress(NotFound):
            Shelf(lobby.store.designs).file(table)
            return
        rules, file_name = rules_of(state.design), f"{table.removeprefix(YOURS)}.cardz"
        about = rules.file.name, rules.file.family, list(rules.file.aliases), rules.scope.card_count
        lobby.store.designs.save(DesignEntry(table, file_name, *about), state.design.encode())


def _check_history(attempt: Attempt) -> None:
    board = attempt.turn.board
    pack, keys = _cards(undealt(board.rules, board.seed, attempt.shuffle)), flatten(board).keys()
    _check_board(board, pack)
    for changes in (attempt.past, attempt.future):
        flat = flatten(board)
        for change in reversed(changes):
            require(change.keys() <= keys, "state: a move names a pile that the design lacks")
            flat |= change
            _check_board(restore(board.rules, board.seed, flat, 0, 0), pack)


def _cards(board: Board) -> tuple[list[int], Counter[tuple[int, int]]]:
    cards = [card for pile in board.piles for card in pile]
    return sorted(card.id for card in cards), Counter((card.rank, card.suit) for card in cards)


def _check_board(board: Board, pack: object) -> None:
    depots = range(len(board.piles))
    require(_cards(board) == pack, "state: a position does not hold the design's cards")
    origins = {card.origin for pile in board.piles for card in pile} - {None}
    places = [*origins, *board.recycles, *board.seeds, *board.called]
    are_sound = (
        _within(places, depots)
        and _within([board.redeals, board.shuffles, *board.recycles.values()], COUNTS)
        and _within([*board.seeds.values()], range(1, len(RANK_NAMES) + 1))
        and _within([*board.called.values()], range(NO_SUIT))
        and len(board.state) == len(board.rules.state)
        and all(
            type(value) is type(entry.start)
            and -(2**63) <= value < 2**63
            and value in (entry.start, clamped(value, entry.low, entry.high))
            for value, entry in zip(board.state, board.rules.state, strict=True)
        )
    )
    require(are_sound, "state: a position's counters do not fit the design")


def _within(values: list[Any], bounds: range) -> bool:
    return all(type(value) is int and value in bounds for value in values)
