"""A player's records of every game."""

from collections import Counter

from pydantic.alias_generators import to_camel

from decktop.core.playable import Json
from decktop.core.spreadsheet import Cell, csv_file
from decktop.runtime.runtime import Runtime
from decktop.store.statistics import Statistics

_HEADINGS = (
    "Game", "Played", "Won", "Won (%)", "Current streak", "Longest streak", "Best score",
    "Best time (seconds)", "Fewest moves",
)  # fmt: skip


def summaries(runtime: Runtime) -> list[Json]:
    """Gives the figures of each game that has been played, with its latest results."""
    return [_described(each) for each in _titled(runtime)]


def spreadsheet(runtime: Runtime) -> bytes:
    """Gives a CSV file with a row for each game."""
    return csv_file([_HEADINGS, *map(_row, _titled(runtime))])


def _titled(runtime: Runtime) -> list[Statistics]:
    """Gives the figures under the titles that the games' documents now have, sorted by them."""
    store = runtime.parts.store
    titles = {game: spec.documents.titles(store) for game, spec in runtime.games.items()}
    rows = []
    for row in store.statistics():
        title, word = titles.get(row.game, {}).get(row.name, (row.title, ""))
        spec = runtime.games.get(row.game)
        if row.variant:
            title = (spec and spec.variant_title(row.variant)) or row.title
        rows.append((row, spec.documents.worded_title(row.name, title) if spec else title, word))
    counts = Counter(title for _, title, _ in rows)
    titled = (
        row._replace(title=f"{title} ({word})" if word and counts[title] > 1 else title)
        for row, title, word in rows
    )
    return sorted(titled, key=lambda row: row.title.casefold())


def _described(figures: Statistics) -> Json:
    recent = [played._asdict() for played in figures.recent]
    return {to_camel(name): value for name, value in figures._asdict().items()} | {"recent": recent}


def _row(figures: Statistics) -> tuple[Cell, ...]:
    """Gives a row of whole numbers, which read the same whatever a country's decimal sign."""
    return (
        figures.title,
        figures.played,
        figures.won,
        (200 * figures.won + figures.played) // (2 * figures.played),
        figures.streak,
        figures.longest_streak,
        figures.best_score,
        None if figures.best_ms is None else figures.best_ms // 1000,
        figures.fewest_moves,
    )
