"""A player's records, added up from how each deal ended."""

import sqlite3
from itertools import chain
from typing import NamedTuple

RECENT = 30
_WON = "result = 'won'"
_OF_ONE = "FROM outcomes WHERE is_withdrawn = 0 AND game = ? AND name = ? AND variant = ?"
# It leaps along the index, where DISTINCT would read every row.
_NEXT_GAME = """
    SELECT game, name, variant FROM outcomes
    WHERE is_withdrawn = 0 AND (game, name, variant) >= (?, ?, ? || char(1))
    ORDER BY game, name, variant LIMIT 1
"""


class Played(NamedTuple):
    result: str
    at: str
    """In ISO 8601, UTC."""
    score: int | None
    ms: int | None
    moves: int | None


class Statistics(NamedTuple):
    game: str
    name: str
    """The name of the table."""
    variant: str
    title: str
    played: int
    won: int
    streak: int
    """Wins since the last deal that was not won."""
    longest_streak: int
    best_score: int | None
    low_is_better: bool
    best_ms: int | None
    fewest_moves: int | None
    recent: list[Played]
    """The oldest first."""


def all_statistics(db: sqlite3.Connection) -> list[Statistics]:
    """Adds up the figures of each game that has been played."""
    found, key = [], ("", "", "")
    while key := db.execute(_NEXT_GAME, key).fetchone():
        found.append(_statistics(db, key))
    return found


def _statistics(db: sqlite3.Connection, key: tuple[str, str, str]) -> Statistics:
    latest = db.execute(
        f"SELECT title, low_is_better, result, at, score, time_ms, moves {_OF_ONE}"
        " ORDER BY place DESC, result DESC LIMIT ?",
        (*key, RECENT),
    ).fetchall()
    title, low_is_better = latest[0][:2]
    # The index holds these columns in the order of play, so each query is one pass over it.
    in_order = db.execute(f"SELECT {_WON} {_OF_ONE} ORDER BY place, result", key)
    wins = bytes(chain.from_iterable(in_order))
    score, time_ms, moves = db.execute(
        f"SELECT {'min' if low_is_better else 'max'}(score), min(time_ms) FILTER (WHERE {_WON}),"
        f" min(moves) FILTER (WHERE {_WON}) {_OF_ONE}",
        key,
    ).fetchone()
    if score is None:  # a game that scores by rounds keeps them on its score boards
        (score,) = db.execute("SELECT max(score) FROM results WHERE game = ?", key[:1]).fetchone()
    streaks = wins.split(b"\0")
    return Statistics(
        *key,
        title,
        played=len(wins),
        won=wins.count(1),
        streak=len(streaks[-1]),
        longest_streak=len(max(streaks)),
        best_score=score,
        low_is_better=bool(low_is_better),
        best_ms=time_ms,
        fewest_moves=moves,
        recent=[Played(*row[2:]) for row in reversed(latest)],
    )
