"""The design files that the user has added, byte for byte, with the texts that they replaced."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import blake2b
from typing import NamedTuple

from decktop.store.damage import Damage
from decktop.store.design_marks import is_same_text

RESTORED = " (restored)"

_COLUMNS = "id, file_name, title, family, aliases, cards"
_SAVE = f"INSERT OR REPLACE INTO designs ({_COLUMNS}, content) VALUES (?, ?, ?, ?, ?, ?, ?)"


class DesignEntry(NamedTuple):
    id: str
    file_name: str
    title: str
    family: str | None
    aliases: list[str]
    cards: int | None


class Version(NamedTuple):
    number: int
    file_name: str
    title: str
    replaced_at: str
    """In ISO 8601, UTC."""


class Designs:
    def __init__(self, db: sqlite3.Connection, damage: Damage) -> None:
        self._db, self._damage = db, damage

    def entries(self) -> list[DesignEntry]:
        """By title; of equal titles, the one saved last comes first."""
        select = f"SELECT {_COLUMNS} FROM designs ORDER BY title COLLATE NOCASE, rowid DESC"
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
            db.execute(_SAVE, (*entry[:4], json.dumps(entry.aliases), entry.cards, content))

    def versions(self, id: str) -> list[Version]:
        """The latest first."""
        select = "SELECT number, file_name, title, replaced_at FROM versions WHERE design = ?"
        return list(map(Version._make, self._db.execute(f"{select} ORDER BY number DESC", (id,))))

    def version(self, id: str, number: int) -> tuple[str, bytes] | None:
        select = "SELECT file_name, content FROM versions WHERE design = ? AND number = ?"
        row: tuple[str, bytes] | None = self._db.execute(select, (id, number)).fetchone()
        return row

    def set_aside(self, id: str, name: str, content: bytes) -> None:
        """As a file again, which can be mended and added."""
        path = self._damage.copy_file("design.cardz", content)
        with self._db as db:
            db.execute("DELETE FROM designs WHERE id = ?", (id,))
        self._damage.tell(f"Your design {name} could not be read, and went to {path}")

    def remove(self, id: str) -> bool:
        with self._db as db:
            db.execute("DELETE FROM versions WHERE design = ?", (id,))
            return db.execute("DELETE FROM designs WHERE id = ?", (id,)).rowcount > 0


class Restored(NamedTuple):
    their_id: str
    id: str
    """The one that it has here, which its games and results follow."""
    their_title: str
    is_new: bool


def merge_designs(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> Iterator[Restored]:
    """Takes in a backup's designs and their versions, in the caller's transaction."""
    rows = theirs.execute(f"SELECT {_COLUMNS}, content FROM designs ORDER BY rowid")
    for their_id, file_name, title, *about, content in rows:
        id, is_new = _place(ours, their_id, content)
        if is_new:
            ours.execute(
                _SAVE, (id, file_name, title + RESTORED * (id != their_id), *about, content)
            )
        select = "SELECT file_name, title, content, replaced_at FROM versions WHERE design = ?"
        held = {*_texts(ours, "designs", id), *_texts(ours, "versions", id)}
        for row in theirs.execute(f"{select} ORDER BY number", (their_id,)):
            if row[2] not in held:
                ours.execute("INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?)", (id, *row))
        yield Restored(their_id, id, title, is_new)


def _place(db: sqlite3.Connection, id: str, content: bytes) -> tuple[str, bool]:
    """The id for a backup's design, and whether it has yet to be stored there."""
    held = _texts(db, "designs", id)
    while held:
        if any(is_same_text(text, content) for text in held):
            return id, False
        id = id_beside(id, content)
        # A copy that an earlier restore made may have been edited since.
        held = _texts(db, "designs", id)
        held += _texts(db, "versions", id) if held else []
    return id, True


def id_beside(id: str, content: str | bytes) -> str:
    """An id for other content than `id` holds, which is the same at every restore."""
    return f"{id[:54]}-{blake2b(repr((id, content)).encode(), digest_size=4).hexdigest()}"


def _texts(db: sqlite3.Connection, table: str, id: str) -> list[bytes]:
    select = f"SELECT content FROM {table} WHERE {'id' if table == 'designs' else 'design'} = ?"
    return [content for (content,) in db.execute(select, (id,))]
