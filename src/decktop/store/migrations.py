"""The steps that bring a database of any earlier release up to date."""

import sqlite3
from collections.abc import Sequence

Migration = str

MIGRATIONS: tuple[Migration, ...] = (
    """
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        moves INTEGER NOT NULL DEFAULT 0,
        time_ms INTEGER NOT NULL DEFAULT 0,
        UNIQUE (game, name)
    );
    CREATE TABLE snapshots (
        table_id INTEGER PRIMARY KEY REFERENCES tables,
        after_event INTEGER NOT NULL,
        setup TEXT NOT NULL,
        state TEXT NOT NULL
    );
    CREATE TABLE events (
        table_id INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        data TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE designs (
        id TEXT PRIMARY KEY,
        file_name TEXT NOT NULL,
        title TEXT NOT NULL,
        family TEXT,
        aliases TEXT NOT NULL,
        content BLOB NOT NULL
    );
    """,
    """
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        board TEXT NOT NULL,
        score INTEGER NOT NULL,
        at TEXT NOT NULL,
        details TEXT NOT NULL
    );
    CREATE INDEX results_by_score ON results (game, board, score DESC, id);
    """,
    """
    CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        address TEXT NOT NULL,
        used_ms INTEGER NOT NULL
    );
    """,
    """
    CREATE TABLE drafts (
        id TEXT PRIMARY KEY,
        title TEXT NOT NULL,
        text TEXT NOT NULL,
        saved_at TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE outcomes (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        variant TEXT NOT NULL,
        title TEXT NOT NULL,
        result TEXT NOT NULL CHECK (result IN ('won', 'lost', 'assisted')),
        score INTEGER,
        low_is_better INTEGER NOT NULL,
        time_ms INTEGER,
        moves INTEGER,
        at TEXT NOT NULL,
        changed_at TEXT NOT NULL,
        is_withdrawn INTEGER NOT NULL
    );
    CREATE INDEX outcomes_in_order
        ON outcomes (is_withdrawn, game, name, variant, at, result, score, time_ms, moves);
    """,
    "ALTER TABLE designs ADD COLUMN cards INTEGER",
    """
    CREATE TABLE pages (
        table_id INTEGER NOT NULL REFERENCES tables,
        key TEXT NOT NULL,
        text TEXT NOT NULL,
        UNIQUE (table_id, key)
    );
    """,
)
"""Script N takes the schema from version N to N + 1. Released scripts never change."""


def migrate(db: sqlite3.Connection, version: int, migrations: Sequence[Migration]) -> None:
    """Runs the migrations after `version`, each in a transaction of its own."""
    for number, script in enumerate(migrations[version:], version + 1):
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
