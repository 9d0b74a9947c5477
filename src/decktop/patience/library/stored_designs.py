"""The design files that the user has added, byte for byte, with the texts that they replaced."""

import json
import sqlite3
from datetime import UTC, datetime
from typing import NamedTuple

from decktop.patience.library.marks import is_same_text

RESTORED = " (restored)"

COLUMNS = "id, file_name, title, family, aliases, cards"
SAVE = f"INSERT OR REPLACE INTO designs ({COLUMNS}, content) VALUES (?, ?, ?, ?, ?, ?, ?)"


class DesignEntry(NamedTuple):
    id: str
    file_name: str
    title: str
    family: str | None
    aliases: list[str]
    cards: int | None


class Version(NamedTuple):
    number: int
    file: str
    title: str
    replaced_at: str
    """In ISO 8601, UTC."""


class StoredDesigns:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def entries(self) -> list[DesignEntry]:
        """Lists the designs by title. Of equal titles, the one saved last comes first."""
        select = f"SELECT {COLUMNS} FROM designs ORDER BY title COLLATE NOCASE, rowid DESC"
        rows = self._db.execute(select)
        return [DesignEntry._make((*row[:4], json.loads(row[4]), row[5])) for row in rows]

    def file(self, id: str) -> tuple[str, bytes] | None:
        select = "SELECT file_name, content FROM designs WHERE id = ?"
        row: tuple[str, bytes] | None = self._db.execute(select, (id,)).fetchone()
        return row

    def save(self, entry: DesignEntry, content: bytes, *, keeps_old: bool = True) -> None:
        """Stores a design. Another text that had its id becomes an earlier version."""
        with self._db as db:
            old = self.file(entry.id)
            if old and keeps_old and not is_same_text(old[1], content):
                db.execute(
                    "INSERT INTO versions SELECT NULL, id, file_name, title, content, ?"
                    " FROM designs WHERE id = ?",
                    (datetime.now(UTC).isoformat(timespec="seconds"), entry.id),
                )
            db.execute("DELETE FROM versions WHERE design = ? AND content = ?", (entry.id, content))
            db.execute(SAVE, (*entry[:4], json.dumps(entry.aliases), entry.cards, content))

    def versions(self, id: str) -> list[Version]:
        """Lists a design's earlier versions, the latest first."""
        select = "SELECT number, file_name, title, replaced_at FROM versions WHERE design = ?"
        return list(map(Version._make, self._db.execute(f"{select} ORDER BY number DESC", (id,))))

    def version(self, id: str, number: int) -> tuple[str, bytes] | None:
        select = "SELECT file_name, content FROM versions WHERE design = ? AND number = ?"
        row: tuple[str, bytes] | None = self._db.execute(select, (id, number)).fetchone()
        return row

    def remove(self, id: str, *, keeps_versions: bool = False) -> bool:
        with self._db as db:
            if not keeps_versions:
                db.execute("DELETE FROM versions WHERE design = ?", (id,))
            return db.execute("DELETE FROM designs WHERE id = ?", (id,)).rowcount > 0
