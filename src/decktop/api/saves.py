"""A game in progress as a file, and the games that were set aside for others."""

from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from decktop.api.files import FILE_BODY, FileName, download
from decktop.api.language import for_reader
from decktop.api.tables import Name
from decktop.core.playable import Json
from decktop.runtime.runtime import Runtime
from decktop.store.set_aside import Aside


class OpenedGame(BaseModel):
    kind: str
    key: str = Field(description="With `kind`, the window that shows the game.")
    note: str = Field(description="Says so if another game was set aside for it.")


class GameSetAside(BaseModel):
    game: str
    name: str
    title: str
    progress: str
    at: datetime


def save_routes(runtime: Runtime) -> APIRouter:
    saves = runtime.saves
    routes = APIRouter(prefix="/api", tags=["tables"])

    @routes.get("/tables/{game}/{name}/file", response_class=Response)
    async def save_game(game: Name, name: Name) -> Response:
        """The game as one file, hidden cards included."""
        return download(*saves.save(game, name))

    @routes.post("/saved-games", response_model=OpenedGame, openapi_extra=FILE_BODY)
    async def open_saved_game(request: Request, file: FileName = "saved game") -> Json:
        """Put a saved game on its table. A file that is refused gets its `faults`."""
        return for_reader(request, dict(await saves.open(await request.body(), file)))

    @routes.get("/set-aside", response_model=list[GameSetAside])
    async def list_set_aside(request: Request) -> Json:
        listing = [
            {**aside._asdict(), "title": title, "progress": progress, "at": aside.at}
            for aside, title, progress in saves.listing()
        ]
        return for_reader(request, listing)

    @routes.post("/set-aside/{game}/{name}", response_model=OpenedGame)
    async def bring_back(request: Request, game: str, name: str) -> Json:
        """Put it back on its table, and set aside the game that is there."""
        return for_reader(request, dict(await saves.bring_back(Aside(game, name))))

    @routes.delete("/set-aside/{game}/{name}", status_code=204)
    async def discard(game: str, name: str) -> None:
        saves.discard(Aside(game, name))

    return routes
