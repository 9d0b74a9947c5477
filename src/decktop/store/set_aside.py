"""Games that another has taken the place of. Each stays a table, under a name no route accepts."""

import sqlite3
from typing import NamedTuple

from decktop.core.playable import Json
from decktop.store.tables import (
    ASIDE_MARK,
    CHILD_TABLES,
    Snapshot,
    aside_name,
    home_of,
    insert_table,
)

_RENAME = "UPDATE tables SET name = ? WHERE game = ? AND name = ?"


class Aside(NamedTuple):
    game: str
    name: str

    @property
    def home(self) -> str:
        """The name of the table that it was played on."""
        return home_of(self.name)

    @property
    def at(self) -> str:
        return self.name.split(ASIDE_MARK)[1]


class GamesSetAside:
    """Stores the games set aside. Each method is one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def all(self) -> list[Aside]:
        """Lists them, the latest first."""
        select = "SELECT game, name FROM tables WHERE instr(name, ?) ORDER BY id DESC"
        found = [Aside(*row) for row in self._db.execute(select, (ASIDE_MARK,))]
        return sorted(found, key=lambda aside: aside.at, reverse=True)

    def replace(
        self, game: str, name: str, time_ms: int, setup: Json, state: Json, keeps_old: bool
    ) -> None:
        """Puts a state on a table, whose game is set aside or else deleted."""
        with self._db as db:
            aside = aside_name(name)
            select = "SELECT moves FROM tables WHERE game = ? AND name = ?"
            (moves,) = db.execute(select, (game, name)).fetchone() or (0,)
            db.execute(_RENAME, (aside, game, name))
            # One more, so that a move which was on its way to the old game is stale.
            insert_table(db, game, name, moves + 1, time_ms, Snapshot(0, setup, state))
            if not keeps_old:
                delete_table(db, game, aside)

    def add(self, game: str, name: str) -> None:
        with self._db as db:
            db.execute(_RENAME, (aside_name(name), game, name))

    def delete(self, game: str, name: str) -> None:
        with self._db as db:
            delete_table(db, game, name)


def delete_table(db: sqlite3.Connection, game: str, name: str) -> None:
    """Deletes a table and all its rows, in the caller's transaction."""
    its_id = "(SELECT id FROM tables WHERE game = ? AND name = ?)"
    for table, column in (*((part, "table_id") for part in CHILD_TABLES), ("tables", "id")):
        db.execute(f"DELETE FROM {table} WHERE {column} = {its_id}", (game, name))
