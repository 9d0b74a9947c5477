"""How each deal ended: one row a deal, whose id is the same on every machine.

A win stands for good. Any other row gives way to a later word on its deal, and one that is
withdrawn stays behind, so that merging an older copy does not bring it back.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from decktop.core.playable import Json, Outcome

COLUMNS = (
    "id", "game", "name", "variant", "title", "result", "score", "low_is_better", "time_ms",
    "moves", "at", "changed_at", "is_withdrawn",
)  # fmt: skip

_MERGE = f"""
    INSERT INTO outcomes ({", ".join(COLUMNS)}) VALUES ({", ".join("?" * len(COLUMNS))})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{c} = excluded.{c}" for c in COLUMNS[1:])}
    WHERE result != 'won' AND (excluded.result = 'won' OR excluded.changed_at > changed_at)
"""
_IMPROVE = """
    UPDATE outcomes SET score = :score
    WHERE id = :id AND result = 'won' AND iif(low_is_better, :score < score, :score > score)
"""


def merge_outcomes(db: sqlite3.Connection, rows: Iterable[Sequence[Json]]) -> None:
    """Takes in rows of `COLUMNS`, in the caller's transaction. Doing so twice changes nothing."""
    for row in rows:
        db.execute(_MERGE, row)
        if (named := dict(zip(COLUMNS, row, strict=True)))["result"] == "won":
            db.execute(_IMPROVE, named)


def count_outcome(db: sqlite3.Connection, table_id: int, outcome: Outcome) -> None:
    """Within the transaction of the event that led to it."""
    game, name = db.execute("SELECT game, name FROM tables WHERE id = ?", (table_id,)).fetchone()
    # An end that is undone and redone keeps its place among the others.
    same = "SELECT at FROM outcomes WHERE id = ? AND result = ? AND moves IS ?"
    now = _now()
    (at,) = db.execute(same, (outcome.id, outcome.result, outcome.moves)).fetchone() or (now,)
    db.execute("DELETE FROM outcomes WHERE id = ? AND result != 'won'", (outcome.id,))
    row = vars(outcome) | {"game": game, "name": name, "at": at, "changed_at": now}
    merge_outcomes(db, [[(row | {"is_withdrawn": False})[column] for column in COLUMNS]])


def withdraw_outcome(db: sqlite3.Connection, id: str) -> None:
    update = "UPDATE outcomes SET is_withdrawn = 1, changed_at = ? WHERE id = ? AND result != 'won'"
    db.execute(update, (_now(), id))


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
