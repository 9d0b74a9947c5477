"""Designs that are being written in the studio, sound or not."""

import sqlite3
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from typing import NamedTuple


class DraftEntry(NamedTuple):
    id: str
    title: str
    saved_at: str
    """In ISO 8601, UTC. It differs with every save, so it is the draft's version too."""
    design: str | None
    """The id of the one of Your games that it was begun from, or last saved as."""


def id_beside(id: str, content: str | bytes) -> str:
    """Makes an id for other content than `id` holds, which is the same each time."""
    return f"{id[:54]}-{blake2b(repr((id, content)).encode(), digest_size=4).hexdigest()}"


class Drafts:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def entries(self) -> list[DraftEntry]:
        """Lists the drafts, the latest first."""
        select = "SELECT id, title, saved_at, design FROM drafts ORDER BY saved_at DESC, id"
        return list(map(DraftEntry._make, self._db.execute(select)))

    def read(self, id: str) -> tuple[DraftEntry, str] | None:
        select = "SELECT id, title, saved_at, design, text FROM drafts WHERE id = ?"
        row = self._db.execute(select, (id,)).fetchone()
        return (DraftEntry._make(row[:4]), row[4]) if row else None

    def save(
        self, id: str, title: str, text: str, after: str | None, design: str | None
    ) -> DraftEntry:
        """Stores a draft, whose `saved_at` was `after` when the writer last saw it.

        If someone else has saved since, their text stays, and this one gets a new id.
        A save that is sent again, because its answer was lost, changes nothing more.
        """
        now = datetime.now(UTC)
        if stored := self.read(id):
            entry, stored_text = stored
            if stored_text == text and entry.saved_at != after:
                return entry
            if entry.saved_at != after:
                return self.save(id_beside(id, text), title, text, None, design)
            now = max(now, datetime.fromisoformat(entry.saved_at) + timedelta(microseconds=1))
        entry = DraftEntry(id, title, now.isoformat(timespec="microseconds"), design)
        with self._db as db:
            columns = "id, title, saved_at, design, text"
            db.execute(
                f"INSERT OR REPLACE INTO drafts ({columns}) VALUES (?, ?, ?, ?, ?)", (*entry, text)
            )
        return entry

    def remove(self, id: str) -> bool:
        with self._db as db:
            return db.execute("DELETE FROM drafts WHERE id = ?", (id,)).rowcount > 0
