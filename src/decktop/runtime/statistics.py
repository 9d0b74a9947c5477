"""A player's records of every game."""

from collections import Counter

from decktop.core.playable import Json
from decktop.core.spreadsheet import Cell, csv_file
from decktop.store import Store
from decktop.store.statistics import Statistics

_HEADINGS = (
    "Game", "Played", "Won", "Won (%)", "Current streak", "Longest streak", "Best score",
    "Best time (seconds)", "Fewest moves",
)  # fmt: skip


def summaries(store: Store) -> list[Json]:
    """Gives the figures of each game that has been played, with its latest results."""
    return [_described(each) for each in _titled(store)]


def spreadsheet(store: Store) -> bytes:
    """Gives a CSV file with a row for each game."""
    return csv_file([_HEADINGS, *map(_row, _titled(store))])


def _titled(store: Store) -> list[Statistics]:
    """One of Your games goes by its title there, and also by its file if another has that title."""
    yours = {entry.id: entry for entry in store.designs.entries()}
    rows = [
        row._replace(title=yours[row.name].title) if row.name in yours else row
        for row in store.statistics()
    ]
    titles = Counter(row.title for row in rows)
    rows = [
        row._replace(title=f"{row.title} ({yours[row.name].file_name})")
        if row.name in yours and titles[row.title] > 1
        else row
        for row in rows
    ]
    return sorted(rows, key=lambda row: row.title.casefold())


def _described(figures: Statistics) -> Json:
    return {
        "game": figures.game,
        "name": figures.name,
        "variant": figures.variant,
        "title": figures.title,
        "played": figures.played,
        "won": figures.won,
        "streak": figures.streak,
        "longestStreak": figures.longest_streak,
        "bestScore": figures.best_score,
        "lowIsBetter": figures.low_is_better,
        "bestMs": figures.best_time_ms,
        "fewestMoves": figures.fewest_moves,
        "recent": [
            {"result": result, "at": at, "score": score, "ms": ms, "moves": moves}
            for result, at, score, ms, moves in figures.recent
        ],
    }


def _row(figures: Statistics) -> tuple[Cell, ...]:
    """Whole numbers only, which read the same whatever a country's decimal sign."""
    return (
        figures.title,
        figures.played,
        figures.won,
        (200 * figures.won + figures.played) // (2 * figures.played),
        figures.streak,
        figures.longest_streak,
        figures.best_score,
        None if figures.best_time_ms is None else figures.best_time_ms // 1000,
        figures.fewest_moves,
    )
