"""The user's designs, versions and drafts, for the start, the statistics and a restore."""

import json
import sqlite3
from contextlib import suppress
from datetime import datetime
from typing import ClassVar

from decktop.core.errors import FileError, quoted
from decktop.core.text import decode
from decktop.patience import shelves
from decktop.patience.i18n import ntr, tr
from decktop.patience.library.drafts import id_beside
from decktop.patience.library.marks import is_same_text
from decktop.patience.library.stored_designs import COLUMNS, RESTORED, SAVE, StoredDesigns
from decktop.patience.table.attempt import rules_of
from decktop.patience.table.catalogue_words import shelved_title
from decktop.runtime.documents import Documents, Restore
from decktop.store import Store
from decktop.store.rows import Parsers


class PatienceDocuments(Documents):
    sql_tables: ClassVar[Parsers] = {
        "designs": {"aliases": lambda text: "".join(json.loads(text))},
        "versions": {"replaced_at": datetime.fromisoformat},
        "drafts": {"saved_at": datetime.fromisoformat},
    }
    kinds = ("designs", "drafts")

    def counted(self, kind: str, n: int) -> str:
        return {
            "designs": ntr("{n} design", "{n} designs", n),
            "drafts": ntr("{n} draft", "{n} drafts", n),
        }[kind]

    def prepare(self, store: Store) -> None:
        """Also counts the cards of designs that were stored without a count, which SQL cannot."""
        super().prepare(store)
        select = "SELECT id, content FROM designs WHERE cards IS NULL"
        for id, content in store.db.execute(select).fetchall():
            with suppress(FileError, sqlite3.Error), store.db as db:
                cards = rules_of(decode(content, id).content).scope.card_count
                db.execute("UPDATE designs SET cards = ? WHERE id = ?", (cards, id))

    def titles(self, store: Store) -> dict[str, tuple[str, str]]:
        return {each.id: (each.title, each.file_name) for each in StoredDesigns(store.db).entries()}

    def worded_title(self, name: str, title: str) -> str:
        return shelved_title(title) if name in shelves.index() else title

    def merge(self, restore: Restore) -> dict[str, str]:
        new_ids = _merge_designs(restore)
        _merge_drafts(restore, new_ids)
        return new_ids


def _merge_designs(restore: Restore) -> dict[str, str]:
    """Takes in designs and their versions, and gives the id that each has here."""
    ours, theirs, new_ids = restore.ours, restore.theirs, {}
    rows = theirs.execute(f"SELECT {COLUMNS}, content FROM designs ORDER BY rowid")
    for their_id, file_name, title, *about, content in rows:
        id = new_ids[their_id] = _id_for(ours, their_id, content)
        if not _texts(ours, "designs", id):
            new_title = _added(restore, "design", title, id != their_id)
            ours.execute(SAVE, (id, file_name, new_title, *about, content))
        select = "SELECT file_name, title, content, replaced_at FROM versions WHERE design = ?"
        held = {*_texts(ours, "designs", id), *_texts(ours, "versions", id)}
        for row in theirs.execute(f"{select} ORDER BY number", (their_id,)):
            if row[2] not in held:
                ours.execute("INSERT INTO versions VALUES (NULL, ?, ?, ?, ?, ?)", (id, *row))
    return new_ids


def _merge_drafts(restore: Restore, new_ids: dict[str, str]) -> None:
    held = dict(restore.ours.execute("SELECT id, text FROM drafts"))
    for their_id, title, text, saved_at, design in restore.theirs.execute("SELECT * FROM drafts"):
        id = their_id
        while held.get(id, text) != text:
            id = id_beside(id, text)
        if id not in held:
            new_title, held[id] = _added(restore, "draft", title, id != their_id), text
            row = (id, new_title, text, saved_at, new_ids.get(design, design))
            restore.ours.execute("INSERT INTO drafts VALUES (?, ?, ?, ?, ?)", row)


def _added(restore: Restore, kind: str, title: str, is_beside_ours: bool) -> str:
    """Reports a new design or draft, and gives its title here."""
    restore.report.added[f"{kind}s"] += 1
    if is_beside_ours:
        clash = (
            tr("Both had a design {name}.", name=quoted(title))
            if kind == "design"
            else tr("Both had a draft {name}.", name=quoted(title))
        )
        restore.report.kept_both(clash, title + RESTORED)
    return title + RESTORED * is_beside_ours


def _id_for(db: sqlite3.Connection, id: str, content: bytes) -> str:
    """Finds the id that holds a backup's design already, or else a free one."""
    held = _texts(db, "designs", id)
    while held and not any(is_same_text(text, content) for text in held):
        id = id_beside(id, content)
        # A copy that an earlier restore made may have been edited since.
        held = _texts(db, "designs", id)
        held += _texts(db, "versions", id) if held else []
    return id


def _texts(db: sqlite3.Connection, table: str, id: str) -> list[bytes]:
    select = f"SELECT content FROM {table} WHERE {'id' if table == 'designs' else 'design'} = ?"
    return [content for (content,) in db.execute(select, (id,))]
