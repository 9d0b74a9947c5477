"""The tables that guests can reach: who opened each, and how long it has been idle."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from decktop.store.set_aside import delete_table


class SavedRoom(NamedTuple):
    name: str
    game: str
    address: str
    idle_ms: int
    """Counts only the time for which the server ran."""


class Rooms:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def all(self) -> list[SavedRoom]:
        rows = self._db.execute("SELECT name, game, address, idle_ms FROM rooms ORDER BY rowid")
        return [SavedRoom(*row) for row in rows]

    def save(self, rooms: Iterable[SavedRoom]) -> None:
        """Saves rooms, and drops the events that snapshots cover, lest guests fill the disk."""
        with self._db as db:
            for room in rooms:
                db.execute(
                    "INSERT INTO rooms VALUES (?, ?, ?, ?)"
                    " ON CONFLICT (name) DO UPDATE SET idle_ms = excluded.idle_ms",
                    room,
                )
                covered = db.execute(
                    "SELECT id, after_event FROM tables JOIN snapshots ON table_id = id"
                    " WHERE name = ? AND game = ?",
                    room[:2],
                )
                db.executemany(
                    "DELETE FROM events WHERE table_id = ? AND number <= ?", covered.fetchall()
                )

    def age(self, rooms: Iterable[SavedRoom]) -> None:
        """Saves only the idle time, of rooms in which nothing has happened."""
        with self._db as db:
            rows = ((room.idle_ms, room.name) for room in rooms)
            db.executemany("UPDATE rooms SET idle_ms = ? WHERE name = ?", rows)

    def delete(self, room: SavedRoom) -> None:
        """Deletes a room with its table."""
        with self._db as db:
            delete_table(db, room.game, room.name)
            db.execute("DELETE FROM rooms WHERE name = ?", (room.name,))
