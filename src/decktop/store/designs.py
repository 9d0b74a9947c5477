"""The design files that the user has added, kept byte for byte."""

import json
import sqlite3
from typing import NamedTuple

from decktop.store.damage import Damage


class DesignEntry(NamedTuple):
    id: str
    file_name: str
    title: str
    family: str | None
    aliases: list[str]
    cards: int | None


class Designs:
    def __init__(self, db: sqlite3.Connection, damage: Damage) -> None:
        self._db, self._damage = db, damage

    def entries(self) -> list[DesignEntry]:
        rows = self._db.execute(
            "SELECT id, file_name, title, family, aliases, cards FROM designs"
            " ORDER BY title COLLATE NOCASE, id"
        )
        return [DesignEntry._make((*row[:4], json.loads(row[4]), row[5])) for row in rows]

    def file(self, id: str) -> tuple[str, bytes] | None:
        select = "SELECT file_name, content FROM designs WHERE id = ?"
        row: tuple[str, bytes] | None = self._db.execute(select, (id,)).fetchone()
        return row

    def save(self, entry: DesignEntry, content: bytes) -> None:
        with self._db as db:
            row = (*entry[:4], json.dumps(entry.aliases), content, entry.cards)
            db.execute("INSERT OR REPLACE INTO designs VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def set_aside(self, id: str, name: str, content: bytes) -> None:
        """As a file again, which can be mended and added."""
        path = self._damage.copy_file("design.cardz", content)
        self.remove(id)
        self._damage.tell(f"Your design {name} could not be read, and went to {path}")

    def remove(self, id: str) -> bool:
        with self._db as db:
            return db.execute("DELETE FROM designs WHERE id = ?", (id,)).rowcount > 0
