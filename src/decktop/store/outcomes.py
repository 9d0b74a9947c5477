"""How each deal ended: one row a deal, whose id is the same on every machine.

A win stands for good. Any other row gives way to a later word on its deal, and one that is
withdrawn stays behind, so that merging an older copy does not bring it back.

A row's `place` orders it among its game's. It is the time in microseconds, so that two machines'
rows interleave, but always past the last place, so that setting the clock back reorders nothing.
"""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from decktop.core.playable import Json, Outcome

COLUMNS = (
    "id", "game", "name", "variant", "title", "result", "score", "low_is_better", "time_ms",
    "moves", "at", "changed_at", "is_withdrawn", "place",
)  # fmt: skip

_MERGE = f"""
    INSERT INTO outcomes ({", ".join(COLUMNS)}) VALUES ({", ".join("?" * len(COLUMNS))})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{c} = excluded.{c}" for c in COLUMNS[3:])}
    WHERE result != 'won' AND (excluded.result = 'won' OR excluded.changed_at > changed_at)
"""
_IMPROVE = """
    UPDATE outcomes SET score = :score
    WHERE id = :id AND result = 'won' AND iif(low_is_better, :score < score, :score > score)
"""


def merge_outcome(db: sqlite3.Connection, row: Sequence[Json]) -> None:
    """Takes in a row of `COLUMNS`, in the caller's transaction. Doing so twice changes nothing."""
    db.execute(_MERGE, row)
    if (named := dict(zip(COLUMNS, row, strict=True)))["result"] == "won":
        db.execute(_IMPROVE, named)


def count_outcome(db: sqlite3.Connection, table_id: int, outcome: Outcome) -> None:
    """Records how a deal ended, in the transaction of the event that led to it."""
    game, name = db.execute("SELECT game, name FROM tables WHERE id = ?", (table_id,)).fetchone()
    # An end that is undone and redone keeps its place among the others.
    same = "SELECT at, place FROM outcomes WHERE id = ? AND result = ? AND moves IS ?"
    kept = db.execute(same, (outcome.id, outcome.result, outcome.moves)).fetchone()
    at, place = kept or (_iso(datetime.now(UTC)), _next_place(db, game, name, outcome.variant))
    row = vars(outcome) | {"game": game, "name": name, "at": at, "place": place}
    row |= {"changed_at": _changed_at(db, outcome.id), "is_withdrawn": False}
    db.execute("DELETE FROM outcomes WHERE id = ? AND result != 'won'", (outcome.id,))
    merge_outcome(db, [row[column] for column in COLUMNS])


def withdraw_outcome(db: sqlite3.Connection, id: str) -> None:
    update = "UPDATE outcomes SET is_withdrawn = 1, changed_at = ? WHERE id = ? AND result != 'won'"
    db.execute(update, (_changed_at(db, id), id))


def _next_place(db: sqlite3.Connection, *key: str) -> int:
    # The bound passes over a damaged value, and leaves room to count on.
    select = (
        "SELECT ifnull(max(place), 0) FROM outcomes"
        " WHERE is_withdrawn = ? AND game = ? AND name = ? AND variant = ? AND place < 1 << 62"
    )
    last = max(db.execute(select, (is_withdrawn, *key)).fetchone()[0] for is_withdrawn in (0, 1))
    return max(time.time_ns() // 1000, int(last) + 1)


def _changed_at(db: sqlite3.Connection, id: str) -> str:
    """Gives the time now, or just after the row's last change if the clock has gone back."""
    now = datetime.now(UTC)
    for (last,) in db.execute("SELECT CAST(changed_at AS BLOB) FROM outcomes WHERE id = ?", (id,)):
        with suppress(OverflowError, TypeError, ValueError):
            now = max(now, datetime.fromisoformat(last.decode()) + timedelta(microseconds=1))
    return _iso(now)


def _iso(moment: datetime) -> str:
    return moment.isoformat(timespec="microseconds")
