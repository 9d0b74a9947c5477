"""Merges a backup's database into the user's. It loses nothing, and a second time adds nothing."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from decktop.core.errors import quoted
from decktop.core.playable import Json
from decktop.store import outcomes
from decktop.store.designs import RESTORED, id_beside, merge_designs
from decktop.store.results import merge_result
from decktop.store.rows import UNREADABLE
from decktop.store.set_aside import delete_table
from decktop.store.tables import PARTS, Tables, aside_name, home_of

KNOWN_TABLES = {
    "designs",
    "versions",
    "drafts",
    "tables",
    *PARTS,
    "rooms",
    "results",
    "outcomes",
    "settings",
}

Essence = Callable[[Tables, str, str], Json]
"""Of the game on a table: equal for two that hold the same, and None if it cannot be played."""


@dataclass
class Report:
    added: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    """Where both sides had something under one name, and what became of it."""


class Merge:
    def __init__(
        self, ours: sqlite3.Connection, theirs: sqlite3.Connection, essence: Essence, report: Report
    ) -> None:
        self._ours, self._theirs, self._essence, self._report = ours, theirs, essence, report
        self._new_ids: dict[str, str] = {}
        """Of the designs that were kept beside another, for all that names them to follow."""

    def run(self) -> None:
        """Within the caller's transaction."""
        self._designs()
        self._drafts()
        self._tables()
        self._results()
        self._outcomes()
        self._settings()

    def _insert(self, table: str, *row: Json) -> None:
        self._ours.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def _designs(self) -> None:
        for their_id, id, title, is_new in merge_designs(self._ours, self._theirs):
            self._new_ids[their_id] = id
            if is_new:
                self._report.added["designs"] += 1
            if is_new and id != their_id:
                self._report.notes.append(kept_both("design", title, title + RESTORED))

    def _table_here(self, game: str, name: str) -> str:
        return self._new_ids.get(name, name) if game == "patience" else name

    def _drafts(self) -> None:
        held = dict(self._ours.execute("SELECT id, text FROM drafts"))
        for their_id, title, text, saved_at, design in self._theirs.execute("SELECT * FROM drafts"):
            id = their_id
            while held.get(id, text) != text:
                id = id_beside(id, text)
            if id in held:
                continue
            new_title = title + RESTORED * (id != their_id)
            if id != their_id:
                self._report.notes.append(kept_both("draft", title, new_title))
            self._insert("drafts", id, new_title, text, saved_at, self._new_ids.get(design, design))
            self._report.added["drafts"] += 1
            held[id] = text

    def _tables(self) -> None:
        rooms = {row[:2]: row for row in self._theirs.execute("SELECT * FROM rooms")}
        rows = self._theirs.execute("SELECT * FROM tables ORDER BY instr(name, '~'), id")
        for id, game, name, moves, time_ms in rows.fetchall():
            if room := rooms.get((name, game)):
                insert = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?)"
                is_new = self._ours.execute(insert, room).rowcount
                place = name if is_new and not Tables(self._ours).find(game, name) else None
            else:
                place = self._table_for(game, name, moves)
            if place:
                insert = "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?)"
                new_id = self._ours.execute(insert, (game, place, moves, time_ms)).lastrowid
                for table in PARTS:
                    its_rows = f"SELECT * FROM {table} WHERE table_id = ?"
                    for _, *row in self._theirs.execute(its_rows, (id,)):
                        self._insert(table, new_id, *row)
                self._report.added["games"] += 1

    def _table_for(self, game: str, name: str, moves: int) -> str | None:
        """None if its game is here already. A table with no move made gives way to one with."""
        home = home_of(name)
        is_aside = home != name
        home = self._table_here(game, home)
        rows = self._ours.execute("SELECT name, moves FROM tables WHERE game = ?", (game,))
        kin = {each: its_moves for each, its_moves in rows if home_of(each) == home}
        ours, theirs = Tables(self._ours), Tables(self._theirs)
        essence = self._essence(theirs, game, name)
        identify = _stored if essence is None else self._essence
        arriving = essence or _stored(theirs, game, name)
        if any(identify(ours, game, each) == arriving for each in kin):
            return None
        if is_aside:
            return aside_name(home) if name in kin else home + name.removeprefix(home_of(name))
        if essence is None:
            self._report.notes.append(
                f"The game on {game}/{home} cannot be played, and is set aside."
            )
            return aside_name(home)
        if home in kin and moves == 0:
            return None
        if kin.get(home):
            self._report.notes.append(
                f"Both had a game on the table {game}/{home}. Yours stays;"
                " the backup's is in File > Games Set Aside."
            )
            return aside_name(home)
        delete_table(self._ours, game, home)
        return home

    def _results(self) -> None:
        """Older ones have no key, and two can be alike, so it is their counts that are merged."""
        select = "SELECT game, board, score, at, details, key FROM results ORDER BY id"
        count = "SELECT count(*) FROM results"
        here, (before,) = Counter(self._ours.execute(select)), self._ours.execute(count).fetchone()
        for row in self._theirs.execute(select):
            here[row] -= 1
            if here[row] < 0:
                merge_result(self._ours, row)
        self._report.added["results"] += self._ours.execute(count).fetchone()[0] - before

    def _outcomes(self) -> None:
        count = "SELECT count(*) FROM outcomes"
        (before,) = self._ours.execute(count).fetchone()
        rows = self._theirs.execute(f"SELECT {', '.join(outcomes.COLUMNS)} FROM outcomes")
        outcomes.merge_outcomes(
            self._ours,
            ((id, game, self._table_here(game, name), *rest) for id, game, name, *rest in rows),
        )
        self._report.added["results"] += self._ours.execute(count).fetchone()[0] - before

    def _settings(self) -> None:
        """The user's own stand. Lists of names, such as favourites, gain the backup's."""
        here, differing = dict(self._ours.execute("SELECT * FROM settings")), []
        for key, text in self._theirs.execute("SELECT * FROM settings"):
            theirs = json.loads(text)
            if _is_names(theirs):
                theirs = [self._new_ids.get(name, name) for name in theirs]
            merged = ours = json.loads(here[key]) if key in here else theirs
            if _is_names(ours) and _is_names(theirs):
                merged = [*ours, *(name for name in theirs if name not in ours)]
            elif ours != theirs:
                differing.append(key)
            if key not in here or merged != ours:
                row = (key, json.dumps(merged))
                self._ours.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)
                self._report.added["settings"] += 1
        if differing:
            names = ", ".join(sorted(differing)[:8]) + ", ..." * (len(differing) > 8)
            self._report.notes.append(f"Where settings differ, yours stay: {names}.")


def _stored(tables: Tables, game: str, name: str) -> Json:
    with suppress(*UNREADABLE):
        saved = tables.find(game, name)
        return saved and (saved.snapshot, saved.events)
    return None


def kept_both(kind: str, name: str, new_name: str) -> str:
    return f'Both had a {kind} {quoted(name)}. Yours stays; the backup\'s is "{new_name}".'


def _is_names(value: Json) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)
