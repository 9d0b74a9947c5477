"""A player's records of every game."""

from fastapi import APIRouter, Request, Response

from decktop.api.files import download
from decktop.api.language import for_reader
from decktop.core.playable import Json
from decktop.runtime import statistics
from decktop.runtime.runtime import Runtime


def statistics_routes(runtime: Runtime) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["statistics"])

    @routes.get("/statistics")
    async def read_statistics(request: Request) -> list[Json]:
        """The figures of each game that has been played, with its latest results."""
        return [for_reader(request, each) for each in statistics.summaries(runtime)]

    @routes.get("/statistics.csv", response_class=Response)
    async def export_statistics() -> Response:
        """A row for each game."""
        return download("Decktop statistics.csv", statistics.spreadsheet(runtime))

    return routes
