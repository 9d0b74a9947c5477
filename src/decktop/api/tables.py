"""Opening tables and playing on them, for every game alike."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, WebSocket
from pydantic import BaseModel, Field, JsonValue

from decktop.api.channel import SocketChannel
from decktop.api.language import for_reader
from decktop.core.playable import Json
from decktop.runtime import live
from decktop.runtime.live import NumberedMove, Storable
from decktop.runtime.runtime import Runtime
from decktop.runtime.save_file import TABLE_NAME

Name = Annotated[str, Path(pattern=TABLE_NAME)]


class Opening(BaseModel):
    setup: Storable = Field(None, description="What the game starts from; null only resumes.")


class TableView(BaseModel):
    moves: int = Field(description="How many moves the table has taken.")
    view: JsonValue = Field(description="What the player may see, with the legal moves.")
    frames: list[JsonValue] = Field(description="Views on the way to `view`.")
    now: int = Field(description="Table time, in milliseconds.")
    running: bool = Field(description="Whether table time is running.")


def table_routes(runtime: Runtime) -> APIRouter:
    lobby = runtime.lobby
    routes = APIRouter(prefix="/api/tables/{game}/{name}", tags=["tables"])

    @routes.put("", response_model=TableView)
    async def open_table(request: Request, game: Name, name: Name, opening: Opening) -> Json:
        """Start the table, or resume it if it exists."""
        return for_reader(request, lobby.table(game, name, opening.setup).message(seat=0))

    @routes.get("", response_model=TableView)
    async def see_table(request: Request, game: Name, name: Name) -> Json:
        return for_reader(request, lobby.table(game, name).message(seat=0))

    @routes.post("/moves", response_model=TableView, responses={409: {"description": "Refused"}})
    async def make_move(request: Request, game: Name, name: Name, numbered: NumberedMove) -> Json:
        """The move is saved before it is answered. A stale or repeated one is refused."""
        table = lobby.table(game, name)
        frames = table.move(0, numbered.after, numbered.move).frames
        return for_reader(request, table.message(0, frames))

    @routes.websocket("/live")
    async def watch_table(socket: WebSocket, game: Name, name: Name) -> None:
        async with SocketChannel(socket) as channel:
            await live.watch_table(channel, lobby, game, name)

    return routes
