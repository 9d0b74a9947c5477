"""A player's records of every game."""

from fastapi import APIRouter, Response

from decktop.core.playable import Json
from decktop.core.spreadsheet import Cell, csv_file
from decktop.server.files import download
from decktop.server.lobby import Lobby
from decktop.store.statistics import Statistics

_HEADINGS = (
    "Game", "Played", "Won", "Won (%)", "Current streak", "Longest streak", "Best score",
    "Best time (seconds)", "Fewest moves",
)  # fmt: skip


def statistics_routes(lobby: Lobby) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["statistics"])

    @routes.get("/statistics")
    async def read_statistics() -> list[Json]:
        """Of each game that has been played, with its latest results."""
        return [_described(each) for each in lobby.store.statistics()]

    @routes.get("/statistics.csv", response_class=Response)
    async def export_statistics() -> Response:
        """A row for each game."""
        rows = map(_row, lobby.store.statistics())
        return download("Decktop statistics.csv", csv_file([_HEADINGS, *rows]))

    return routes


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
