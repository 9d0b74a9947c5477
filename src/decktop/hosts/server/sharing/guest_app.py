"""All that the guests' listener serves. It has no way to the owner's games, files or scores."""

from contextlib import suppress
from importlib import import_module
from typing import Any

from fastapi import APIRouter, FastAPI, Request, WebSocket
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Scope

from decktop.api.channel import SocketChannel
from decktop.api.framework import new_app
from decktop.api.limits import RateLimit
from decktop.core.errors import NotFound
from decktop.core.players import Name
from decktop.hosts.server.sharing import limits
from decktop.hosts.server.sharing.guard import GuestGuard
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.hosts.server.static import WEB, serve_files
from decktop.runtime.rooms.live import join_as_guest, join_as_owner
from decktop.runtime.rooms.registry import RoomRegistry
from decktop.runtime.rooms.room import Room, SharedRoom

_COMMON_FILES = (
    *("cards/", "common/", "language/", "transport/", "favicon.svg"),
    *("desktop/desktop.css", "desktop/controls.css", "desktop/pixel.woff"),
)


class Guest(BaseModel):
    name: Name


class _PublicFiles(StaticFiles):
    def __init__(self, *prefixes: str) -> None:
        super().__init__(directory=WEB)
        self._prefixes = prefixes

    async def get_response(self, path: str, scope: Scope) -> Response:
        name = path.replace("\\", "/")
        if ".." in name or not name.startswith(self._prefixes):
            raise HTTPException(404)
        return await super().get_response(path, scope)


def create_guest_app(rooms: RoomRegistry, options: GuestOptions) -> FastAPI:
    app = new_app("Decktop for guests")
    app.add_middleware(GuestGuard, options)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=options.origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_private_network=True,
    )
    offers = [game.guests for game in rooms.games.values()]
    own = (import_module(offer.routes).page_routes() for offer in offers if offer.routes)
    for routes in (_shared_routes(rooms), _embed_routes(rooms), *own):
        app.include_router(routes)
    public = (prefix for offer in offers for prefix in offer.public_files)
    serve_files(app, _PublicFiles(*_COMMON_FILES, *public))
    return app


def _channel(socket: WebSocket) -> SocketChannel:
    return SocketChannel(socket, RateLimit(*limits.MESSAGE_RATE), limits.MESSAGE_BYTES)


def _shared_routes(rooms: RoomRegistry) -> APIRouter:
    routes = APIRouter(tags=["shared tables"])

    @routes.get("/", include_in_schema=False)
    async def front_page() -> Response:
        return PlainTextResponse("Decktop is here. Ask your host for a table's link.")

    @routes.get("/t/{id}", include_in_schema=False)
    async def table_page(id: str) -> Response:
        """Send the guest page of the table's game. Any game's can say that a table has closed."""
        pages = [spec.guests.page for spec in rooms.specs.values()]
        with suppress(NotFound):
            pages = [rooms.specs[rooms.find(SharedRoom, id).saved.game].guests.page]
        if page := next(filter(None, pages), None):
            return FileResponse(WEB / page)
        raise HTTPException(404)

    @routes.get("/api/shared/{id}")
    async def see_table(id: str) -> dict[str, list[str]]:
        """List who is at the table, the owner first."""
        return {"players": [player.name for player in rooms.find(SharedRoom, id).players]}

    @routes.post("/api/shared/{id}/seats", status_code=201)
    async def take_seat(id: str, guest: Guest) -> dict[str, str]:
        """Seat a guest, and give the token that holds the seat."""
        return {"token": rooms.find(SharedRoom, id).seat_guest(guest.name)}

    @routes.websocket("/api/shared/{id}/live")
    async def sit(socket: WebSocket, id: str) -> None:
        async with _channel(socket) as channel:
            await join_as_guest(channel, rooms, id)

    return routes


def _embed_routes(rooms: RoomRegistry) -> APIRouter:
    routes = APIRouter(prefix="/api/embed", tags=["tables in other pages"])

    def add_opening(path: str, game: str, model: Any) -> None:
        @routes.post(path, status_code=201)
        async def open_table(request: Request, setup: model) -> dict[str, str]:
            """Open a table, whose seat is held by whoever knows its id."""
            room = rooms.embed(game, setup.model_dump(by_alias=True), request.scope["address"])
            return {"id": room.saved.name}

    models = {n: it.guests.embedded.setup for n, it in rooms.games.items() if it.guests.embedded}
    for index, (game, model) in enumerate(models.items()):
        add_opening(f"/{game}/tables", game, model)
        if index == 0:
            add_opening("/tables", game, model)

    @routes.delete("/tables/{id}", status_code=204)
    async def close_table(id: str) -> None:
        rooms.close(rooms.find(Room, id))

    @routes.websocket("/tables/{id}/live")
    async def sit(socket: WebSocket, id: str) -> None:
        async with _channel(socket) as channel:
            await join_as_owner(channel, rooms, Room, id)

    return routes
