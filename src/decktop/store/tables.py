"""Games under way: for each table a log of events, and a snapshot of a recent state."""

import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from decktop.core.playable import (
    Event,
    Json,
    Move,
    Outcome,
    Record,
    Reply,
    Request,
    Resumed,
    Withdraw,
    Woke,
)
from decktop.store.outcomes import count_outcome, withdraw_outcome
from decktop.store.results import insert_result

_KINDS: dict[type[Event], str] = {Move: "move", Woke: "woke", Resumed: "resumed", Reply: "reply"}
_EVENTS = {kind: event for event, kind in _KINDS.items()}


class Snapshot(NamedTuple):
    after_event: int
    setup: Json
    state: Json


class Logged(NamedTuple):
    number: int
    time_ms: int
    event: Event


class SavedTable(NamedTuple):
    id: int
    moves: int
    time_ms: int
    snapshot: Snapshot
    events: list[Logged]
    """Those that came after the snapshot."""


def _dumps(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


class Tables:
    """Each method is one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def create(self, game: str, name: str, snapshot: Snapshot) -> SavedTable:
        with self._db as db:
            insert = "INSERT INTO tables (game, name) VALUES (?, ?)"
            id = db.execute(insert, (game, name)).lastrowid or 0
            self._write_snapshot(id, snapshot)
        return SavedTable(id, 0, 0, snapshot, [])

    def find(self, game: str, name: str) -> SavedTable | None:
        row = self._db.execute(
            "SELECT id, moves, time_ms, after_event, setup, state"
            " FROM tables JOIN snapshots ON table_id = id WHERE game = ? AND name = ?",
            (game, name),
        ).fetchone()
        if row is None:
            return None
        id, moves, time_ms, after_event, setup, state = row
        rows = self._db.execute(
            "SELECT number, time_ms, kind, data FROM events"
            " WHERE table_id = ? AND number > ? ORDER BY number",
            (id, after_event),
        )
        events = [Logged(n, at, _EVENTS[kind](**json.loads(data))) for n, at, kind, data in rows]
        snapshot = Snapshot(after_event, json.loads(setup), json.loads(state))
        return SavedTable(id, moves, time_ms, snapshot, events)

    def append(
        self,
        id: int,
        logged: Logged,
        moves: int,
        snapshot: Snapshot | None,
        requests: Iterable[Request],
    ) -> None:
        number, time_ms, event = logged
        with self._db as db:
            row = (id, number, time_ms, _KINDS[type(event)], _dumps(vars(event)))
            db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?)", row)
            update = "UPDATE tables SET moves = ?, time_ms = ? WHERE id = ?"
            db.execute(update, (moves, time_ms, id))
            for request in requests:
                if isinstance(request, Record):
                    insert_result(db, id, request)
                elif isinstance(request, Outcome):
                    count_outcome(db, id, request)
                elif isinstance(request, Withdraw):
                    withdraw_outcome(db, request.id)
            if snapshot:
                self._write_snapshot(id, snapshot)

    def checkpoint(self, id: int, time_ms: int, snapshot: Snapshot | None) -> None:
        with self._db as db:
            db.execute("UPDATE tables SET time_ms = ? WHERE id = ?", (time_ms, id))
            if snapshot:
                self._write_snapshot(id, snapshot)

    def _write_snapshot(self, id: int, snapshot: Snapshot) -> None:
        row = (id, snapshot.after_event, _dumps(snapshot.setup), _dumps(snapshot.state))
        self._db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)
