"""Games under way: for each table a log of events, and a snapshot of a recent state."""

import json
import secrets
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from operator import index
from typing import NamedTuple

from decktop.core.playable import (
    MALFORMED,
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
CHILD_TABLES = ("events", "pages", "snapshots")
"""The SQL tables whose rows belong to one row of `tables`."""

ASIDE_MARK = "~"
"""Marks the name of a table that is set aside. No route accepts such a name."""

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
    """Those that came after the snapshot, as far as they can be read."""
    is_whole: bool = True
    """Whether that is all of them."""


def home_of(name: str) -> str:
    """Gives the name of the table that a game was played on, even if it is set aside."""
    return name.partition(ASIDE_MARK)[0]


def aside_name(name: str) -> str:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return ASIDE_MARK.join((home_of(name), now, secrets.token_hex(4)))


def _dumps(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def _readable(rows: list[Json], after_event: int) -> list[Logged]:
    events = []
    with suppress(*MALFORMED):
        for expected, (number, time_ms, kind, data) in enumerate(rows, after_event + 1):
            if number != expected:
                break
            event = _EVENTS[kind.decode()](**json.loads(data))
            events.append(Logged(number, index(time_ms), event))
    return events


def write_snapshot(db: sqlite3.Connection, id: int, snapshot: Snapshot) -> None:
    """Stores a snapshot in the caller's transaction. Of its chunks, only new ones are written."""
    state, chunks = snapshot.state, snapshot.state.get("pages", {})
    stored = {key for (key,) in db.execute("SELECT key FROM pages WHERE table_id = ?", (id,))}
    for key in stored - chunks.keys():
        db.execute("DELETE FROM pages WHERE table_id = ? AND key = ?", (id, key))
    for key in chunks.keys() - stored:
        db.execute("INSERT INTO pages VALUES (?, ?, ?)", (id, key, chunks[key]))
    state = {**state, "pages": {}} if chunks else state
    row = (id, snapshot.after_event, _dumps(snapshot.setup), _dumps(state))
    db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)


def insert_table(
    db: sqlite3.Connection, game: str, name: str, moves: int, time_ms: int, snapshot: Snapshot
) -> int:
    """Adds a table in the caller's transaction, and gives its id."""
    insert = "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?)"
    id = db.execute(insert, (game, name, moves, time_ms)).lastrowid or 0
    write_snapshot(db, id, snapshot)
    return id


class Tables:
    """Stores the tables. Each method is one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def create(self, game: str, name: str, snapshot: Snapshot) -> SavedTable:
        with self._db as db:
            return SavedTable(insert_table(db, game, name, 0, 0, snapshot), 0, 0, snapshot, [])

    def find(self, game: str, name: str) -> SavedTable | None:
        """Reads a table. Raises one of `MALFORMED` if its snapshot is damaged or missing."""
        row = self._db.execute(
            "SELECT id, moves, time_ms, after_event, CAST(setup AS BLOB), CAST(state AS BLOB)"
            " FROM tables LEFT JOIN snapshots ON table_id = id WHERE game = ? AND name = ?",
            (game, name),
        ).fetchone()
        if row is None:
            return None
        id, moves, time_ms, after_event, setup, state = row
        rows = self._db.execute(
            "SELECT number, time_ms, CAST(kind AS BLOB), CAST(data AS BLOB) FROM events"
            " WHERE table_id = ? AND number > ? ORDER BY number",
            (id, after_event),
        ).fetchall()
        snapshot = Snapshot(index(after_event), json.loads(setup), json.loads(state))
        if "pages" in snapshot.state:
            select = "SELECT CAST(key AS BLOB), CAST(text AS BLOB) FROM pages WHERE table_id = ?"
            chunks = self._db.execute(select, (id,))
            snapshot.state["pages"] = {key.decode(): text.decode() for key, text in chunks}
        events = _readable(rows, after_event)
        is_whole = len(events) == len(rows)
        return SavedTable(id, index(moves), index(time_ms), snapshot, events, is_whole)

    def append(
        self,
        id: int,
        logged: Logged,
        moves: int,
        snapshot: Snapshot | None,
        requests: Iterable[Request],
        aside: Snapshot | None,
    ) -> None:
        """Logs an event, with the results that it led to and any game that it sets aside."""
        number, time_ms, event = logged
        with self._db as db:
            if aside:
                select = "SELECT game, name, moves FROM tables WHERE id = ?"
                game, name, old_moves = db.execute(select, (id,)).fetchone()
                insert_table(db, game, aside_name(name), old_moves, time_ms, aside)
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
                write_snapshot(db, id, snapshot)

    def checkpoint(self, id: int, time_ms: int, snapshot: Snapshot | None) -> None:
        with self._db as db:
            db.execute("UPDATE tables SET time_ms = ? WHERE id = ?", (time_ms, id))
            if snapshot:
                write_snapshot(db, id, snapshot)
