"""The scripts that bring a database of any earlier release up to date."""

import json
import sqlite3
from collections.abc import Sequence

MIGRATIONS: tuple[str, ...] = (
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
    """
    UPDATE designs SET content = as_unicode(content) WHERE typeof(content) = 'blob';
    CREATE TABLE versions (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        design TEXT NOT NULL,
        file_name TEXT NOT NULL,
        title TEXT NOT NULL,
        content BLOB NOT NULL,
        replaced_at TEXT NOT NULL
    );
    CREATE INDEX versions_by_design ON versions (design);
    ALTER TABLE drafts ADD COLUMN design TEXT;
    ALTER TABLE results ADD COLUMN key TEXT;
    CREATE UNIQUE INDEX results_by_key ON results (game, board, key);
    ALTER TABLE outcomes ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
    UPDATE outcomes
        SET place = ifnull(strftime('%s', substr(at, 1, 19)) * 1000000 + substr(at, 21, 6), 0);
    DROP INDEX outcomes_in_order;
    CREATE INDEX outcomes_in_order
        ON outcomes (is_withdrawn, game, name, variant, place, result, score, time_ms, moves);
    """,
    "ALTER TABLE rooms RENAME COLUMN used_ms TO idle_ms; UPDATE rooms SET idle_ms = 0",
)
"""Script N takes the schema from version N to N + 1. Released scripts never change."""


def migrate(db: sqlite3.Connection, version: int, migrations: Sequence[str]) -> None:
    """Runs the migrations after `version`, each in a transaction of its own."""
    db.create_function("as_unicode", 1, _as_unicode)
    for number, script in enumerate(migrations[version:], version + 1):
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")


def empty_database(version: int) -> sqlite3.Connection:
    """Makes a database in memory with that version's schema, to compare another with."""
    db = sqlite3.connect(":memory:")
    migrate(db, 0, MIGRATIONS[:version])
    return db


def _as_unicode(content: bytes) -> bytes:
    """Rewrites as UTF-8 a design that only 0.1.0 could read, to the text that it read there."""
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding, "surrogateescape" if encoding == "utf-8" else "strict")
    except UnicodeDecodeError:
        return content
    windows_1252 = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
    read = text.replace("\r\r\n", "\r\n").lstrip("\ufeff").rstrip("\x1a").translate(windows_1252)
    return content if read == text else read.encode()
