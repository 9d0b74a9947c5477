"""A survey's rows by deal, in a temporary table.

SQLite keeps that in a file with no name, so a long survey needs no more memory than a short one,
and one that is killed leaves nothing behind.
"""

import sqlite3
from collections.abc import Iterable, Iterator

from decktop.lab.survey.rows import Row
from decktop.patience.budget import Budget

_PAGE = 5000
_PUT = f"INSERT OR REPLACE INTO deals VALUES ({', '.join('?' * len(Row._fields))})"
_SETTLED = (
    "deal BETWEEN ? AND ? AND"
    " (verdict != 'unknown' OR allowed_s >= ? AND allowed_mb >= ? AND allowed_effort >= ?)"
)


class RowIndex:
    def __init__(self) -> None:
        self._db = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        self._db.execute("BEGIN")  # never committed, since nothing in it outlasts the survey
        columns = ", ".join(("deal INTEGER PRIMARY KEY", *Row._fields[1:]))
        self._db.execute(f"CREATE TEMP TABLE deals ({columns})")

    def __contains__(self, deal: int) -> bool:
        return bool(self._db.execute("SELECT 1 FROM deals WHERE deal = ?", (deal,)).fetchone())

    def count_settled(self, deals: int, budget: Budget) -> int:
        """Counts the deals that are decided, or have had as much of each kind of budget already."""
        query = f"SELECT count(*) FROM deals WHERE {_SETTLED}"
        return int(self._db.execute(query, (1, deals, *budget)).fetchone()[0])

    def unsettled(self, deals: int, budget: Budget) -> Iterator[int]:
        query = f"SELECT deal FROM deals WHERE {_SETTLED}"
        for first in range(1, deals + 1, _PAGE):
            last = min(first + _PAGE - 1, deals)
            settled = {deal for (deal,) in self._db.execute(query, (first, last, *budget))}
            yield from (deal for deal in range(first, last + 1) if deal not in settled)

    def rows(self, deals: int = 2**62) -> Iterator[Row]:
        """Returns the rows in the order of their deals."""
        query = "SELECT * FROM deals WHERE deal <= ? ORDER BY deal"
        return map(Row._make, self._db.execute(query, (deals,)))

    def add(self, row: Row) -> None:
        self._db.execute(_PUT, row)

    def _load(self, rows: Iterable[Row]) -> None:
        self._db.executemany(_PUT, rows)

    def close(self) -> None:
        self._db.close()
