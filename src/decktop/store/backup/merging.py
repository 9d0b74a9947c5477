"""Merges a backup's database into the user's. It loses nothing, and a second time adds nothing."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from decktop.core.i18n import tr
from decktop.core.language import joined
from decktop.core.playable import MALFORMED, Json
from decktop.store import outcomes
from decktop.store.results import merge_result
from decktop.store.set_aside import delete_table
from decktop.store.tables import CHILD_TABLES, Tables, aside_name, home_of

Fingerprint = Callable[[Tables, str, str], Json]
"""Gives a value that two tables with the same game share, or None if it cannot be played."""


@dataclass
class Report:
    """What a restore has done."""

    added: Counter[str]
    notes: list[str] = field(default_factory=list)
    """Where both sides had something under one name, and what became of it."""

    def kept_both(self, clash: str, new_name: str) -> None:
        """Notes a thing's new name. `clash` is a sentence that says what both sides had."""
        kept = tr('Yours stays; the backup\'s is "{name}".', name=new_name)
        self.notes.append(joined([clash, kept]))


@dataclass
class Merge:
    """Merges the store's own SQL tables. Those of a game's documents are the game's to merge."""

    ours: sqlite3.Connection
    theirs: sqlite3.Connection
    report: Report
    fingerprint: Fingerprint
    title: Callable[[Tables, str, str], str]
    """Names a game that can be played."""
    renamed: Mapping[tuple[str, str], str]
    """The name that a backup's table has here, by its game and name, where that differs."""

    def run(self) -> None:
        """Merges in the caller's transaction."""
        self._tables()
        self.report.added["results"] -= self._count_results()
        self._results()
        self._outcomes()
        self.report.added["results"] += self._count_results()
        self._settings()

    def _count_results(self) -> int:
        select = "SELECT (SELECT count(*) FROM results) + (SELECT count(*) FROM outcomes)"
        return int(self.ours.execute(select).fetchone()[0])

    def _tables(self) -> None:
        rooms = {row[:2]: row for row in self.theirs.execute("SELECT * FROM rooms")}
        rows = self.theirs.execute("SELECT * FROM tables ORDER BY instr(name, '~'), id")
        for id, game, name, moves, time_ms in rows.fetchall():
            if room := rooms.get((name, game)):
                insert = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?)"
                is_new = self.ours.execute(insert, room).rowcount
                place = name if is_new and not Tables(self.ours).find(game, name) else None
            else:
                place = self._table_for(game, name, moves)
            if place:
                insert = "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?)"
                new_id = self.ours.execute(insert, (game, place, moves, time_ms)).lastrowid
                for table in CHILD_TABLES:
                    its_rows = f"SELECT * FROM {table} WHERE table_id = ?"
                    for _, *row in self.theirs.execute(its_rows, (id,)):
                        insert = f"INSERT INTO {table} VALUES (?{', ?' * len(row)})"
                        self.ours.execute(insert, (new_id, *row))
                self.report.added["games"] += 1

    def _table_for(self, game: str, name: str, moves: int) -> str | None:
        """Names the place for a backup's game, or gives None if that game is here already."""
        home = home_of(name)
        is_aside = home != name
        home = self.renamed.get((game, home), home)
        rows = self.ours.execute("SELECT name, moves FROM tables WHERE game = ?", (game,))
        kin = {each: its_moves for each, its_moves in rows if home_of(each) == home}
        ours, theirs = Tables(self.ours), Tables(self.theirs)
        fingerprint = self.fingerprint(theirs, game, name)
        identify = _stored if fingerprint is None else self.fingerprint
        arriving = fingerprint or _stored(theirs, game, name)
        if any(identify(ours, game, each) == arriving for each in kin):
            return None
        if is_aside:
            return aside_name(home) if name in kin else home + name.removeprefix(home_of(name))
        if fingerprint is None:
            table = f"{game}/{home}"
            self.report.notes.append(
                tr(
                    "The game on {table} cannot be played, and is set aside.",
                    table=table,
                )
            )
            return aside_name(home)
        # A table with no move made gives way to the other.
        if home in kin and moves == 0:
            return None
        if kin.get(home):
            self.report.notes.append(
                tr(
                    "Both had a game of {title}. Yours stays;"
                    " the backup's is in File > Games Set Aside.",
                    title=self.title(theirs, game, name),
                )
            )
            return aside_name(home)
        delete_table(self.ours, game, home)
        return home

    def _results(self) -> None:
        """Merges by counting rows, since older ones have no key and two can be alike."""
        select = "SELECT game, board, score, at, details, key FROM results ORDER BY id"
        here = Counter(self.ours.execute(select))
        for row in self.theirs.execute(select):
            here[row] -= 1
            if here[row] < 0:
                merge_result(self.ours, row)

    def _outcomes(self) -> None:
        rows = self.theirs.execute(f"SELECT {', '.join(outcomes.COLUMNS)} FROM outcomes")
        for id, game, name, *rest in rows:
            name_here = self.renamed.get((game, name), name)
            outcomes.merge_outcome(self.ours, (id, game, name_here, *rest))

    def _settings(self) -> None:
        """Adds the settings that are lacking. A list of names, such as favourites, gains theirs."""
        new_names = {name: new for (_, name), new in self.renamed.items()}
        here, do_differ = dict(self.ours.execute("SELECT * FROM settings")), False
        for key, text in self.theirs.execute("SELECT * FROM settings"):
            theirs = json.loads(text)
            if _is_names(theirs):
                theirs = [new_names.get(name, name) for name in theirs]
            merged = ours = json.loads(here[key]) if key in here else theirs
            if _is_names(ours) and _is_names(theirs):
                merged = [*ours, *(name for name in theirs if name not in ours)]
            elif ours != theirs:
                do_differ = True
            if key not in here or merged != ours:
                row = (key, json.dumps(merged))
                self.ours.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row)
                self.report.added["settings"] += 1
        if do_differ:
            self.report.notes.append(tr("Where settings differ, yours stay."))


def _stored(tables: Tables, game: str, name: str) -> Json:
    with suppress(*MALFORMED):
        saved = tables.find(game, name)
        return saved and (saved.snapshot, saved.events)
    return None


def _is_names(value: Json) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)
