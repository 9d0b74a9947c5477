"""Opening tables and playing on them, for every game alike."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, WebSocket
from pydantic import BaseModel, Field, JsonValue, TypeAdapter

from decktop.core.errors import NotFound
from decktop.core.playable import Json, Refused
from decktop.server.channel import Channel
from decktop.server.framework import Storable
from decktop.server.lobby import Lobby, Page

Name = Annotated[str, Path(pattern=r"^[a-z0-9][a-z0-9._-]{0,99}$")]


class Opening(BaseModel):
    setup: Storable = Field(None, description="What the game starts from; null only resumes.")


class NumberedMove(BaseModel):
    after: int = Field(strict=True, description="The table's `moves` when this move was chosen.")
    move: Storable


class TableView(BaseModel):
    moves: int = Field(description="How many moves the table has taken.")
    view: JsonValue = Field(description="What the player may see, with the legal moves.")
    frames: list[JsonValue] = Field(description="Views on the way to `view`.")
    now: int = Field(description="Table time, in milliseconds.")
    running: bool = Field(description="Whether table time is running.")


class _LiveMove(NumberedMove):
    type: Literal["move"]


class _Attend(BaseModel):
    type: Literal["attend"]
    attending: bool


_LIVE: TypeAdapter[_LiveMove | _Attend] = TypeAdapter(
    Annotated[_LiveMove | _Attend, Field(discriminator="type")]
)


def table_routes(lobby: Lobby) -> APIRouter:
    routes = APIRouter(prefix="/api/tables/{game}/{name}", tags=["tables"])

    @routes.put("", response_model=TableView)
    async def open_table(game: Name, name: Name, opening: Opening) -> Json:
        """Start the table, or resume it if it exists."""
        return lobby.table(game, name, opening.setup).message(seat=0)

    @routes.get("", response_model=TableView)
    async def see_table(game: Name, name: Name) -> Json:
        return lobby.table(game, name).message(seat=0)

    @routes.post("/moves", response_model=TableView, responses={409: {"description": "Refused"}})
    async def make_move(game: Name, name: Name, numbered: NumberedMove) -> Json:
        """The move is saved before it is answered. A stale or repeated one is refused."""
        table = lobby.table(game, name)
        return table.message(0, table.move(0, numbered.after, numbered.move).frames)

    @routes.websocket("/live")
    async def watch_table(socket: WebSocket, game: Name, name: Name) -> None:
        async with Channel(socket) as channel:
            try:
                table = lobby.table(game, name)
            except (NotFound, Refused) as error:
                channel.refuse(Refused(str(error)))
                return
            watcher = Page(channel.send, hang_up=channel.close)
            try:
                table.join(watcher)
                async for message in channel.messages(_LIVE):
                    if isinstance(message, _Attend):
                        table.attend(watcher, message.attending)
                        continue
                    try:
                        table.move(watcher.seat, message.after, message.move, watcher)
                    except Refused as refusal:
                        channel.refuse(refusal)
            finally:
                table.leave(watcher)

    return routes
