"""The results of finished games."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from operator import index
from typing import NamedTuple

from decktop.core.playable import Json, Record


class Result(NamedTuple):
    score: int
    at: str
    """In ISO 8601, UTC."""
    details: Json


def insert_result(db: sqlite3.Connection, table_id: int, record: Record) -> None:
    """Stores a result in the transaction of its event, so that it is kept exactly once."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    (game,) = db.execute("SELECT game FROM tables WHERE id = ?", (table_id,)).fetchone()
    merge_result(db, (game, record.board, record.score, now, json.dumps(record.details), record.id))


def merge_result(db: sqlite3.Connection, row: Sequence[Json]) -> None:
    """Adds a result. Of two with one key, the higher score stands."""
    db.execute(
        "INSERT INTO results (game, board, score, at, details, key) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (game, board, key) DO UPDATE"
        " SET score = excluded.score, at = excluded.at, details = excluded.details"
        " WHERE excluded.score > score",
        row,
    )


def best_results(db: sqlite3.Connection, game: str, board: str, count: int) -> list[Result]:
    """Lists a board's results, the highest first and, of equal scores, the earlier."""
    rows = db.execute(
        "SELECT score, at, details FROM results WHERE game = ? AND board = ?"
        " ORDER BY score DESC, id LIMIT ?",
        (game, board, count),
    )
    return [
        Result(index(score), datetime.fromisoformat(at).isoformat(), json.loads(details))
        for score, at, details in rows
    ]
