"""All that lies behind the guests' door. It has no way to the owner's games, files or scores."""

from fastapi import APIRouter, FastAPI, Request, WebSocket
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Scope

from decktop.api.channel import SocketChannel
from decktop.api.framework import new_app
from decktop.api.limits import RateLimit
from decktop.core.playable import Json
from decktop.hitotsu.page_routes import page_routes
from decktop.hitotsu.table.local import SetUp
from decktop.hitotsu.table.messages import Name
from decktop.hosts.server.sharing import limits
from decktop.hosts.server.sharing.guard import GuestGuard
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.hosts.server.sharing.room import Room, SharedRoom
from decktop.hosts.server.sharing.rooms import Rooms
from decktop.hosts.server.sharing.visits import visit_as_guest, visit_as_host
from decktop.hosts.server.static import WEB, serve_files

_PUBLIC_FOLDERS = (
    "cards/",
    "common/",
    "transport/",
    "games/hitotsu/table/",
    "games/hitotsu/embed/",
    "games/hitotsu/guest/",
)
_PUBLIC_FILES = ("favicon.svg", "desktop/desktop.css", "desktop/controls.css", "desktop/pixel.woff")


class Guest(BaseModel):
    name: Name


class _PublicFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """`path` comes with its dots resolved."""
        name = path.replace("\\", "/")
        if (
            not (name.startswith(_PUBLIC_FOLDERS) and ".." not in name)
            and name not in _PUBLIC_FILES
        ):
            raise HTTPException(404)
        return await super().get_response(path, scope)


def create_guest_app(rooms: Rooms, options: GuestOptions) -> FastAPI:
    app = new_app("Decktop for guests")
    app.add_middleware(GuestGuard, options)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=options.origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_private_network=True,
    )
    for routes in (_shared_routes(rooms), _embed_routes(rooms), page_routes()):
        app.include_router(routes)
    serve_files(app, _PublicFiles(directory=WEB))
    return app


def _channel(socket: WebSocket) -> SocketChannel:
    return SocketChannel(socket, RateLimit(*limits.MESSAGE_RATE), limits.MESSAGE_BYTES)


def _shared_routes(rooms: Rooms) -> APIRouter:
    routes = APIRouter(tags=["shared tables"])

    @routes.get("/", include_in_schema=False)
    async def front_page() -> Response:
        return Response(
            "Decktop is here. Ask your host for a table's link.", media_type="text/plain"
        )

    @routes.get("/t/{id}", include_in_schema=False)
    async def table_page(id: str) -> Response:
        return FileResponse(WEB / "games/hitotsu/guest/index.html")

    @routes.get("/api/shared/{id}")
    async def see_table(id: str) -> dict[str, list[str]]:
        """Who is at the table, the host first."""
        return rooms.find(SharedRoom, id).roll

    @routes.post("/api/shared/{id}/seats", status_code=201)
    async def take_seat(id: str, guest: Guest) -> dict[str, str]:
        """Gives the token that holds the seat."""
        return {"token": rooms.find(SharedRoom, id).seat_guest(guest.name)}

    @routes.websocket("/api/shared/{id}/live")
    async def sit(socket: WebSocket, id: str) -> None:
        async with _channel(socket) as channel:
            await visit_as_guest(channel, lambda: rooms.find(SharedRoom, id))

    return routes


def _embed_routes(rooms: Rooms) -> APIRouter:
    routes = APIRouter(prefix="/api/embed/tables", tags=["tables in other pages"])

    @routes.post("", status_code=201)
    async def open_table(request: Request, setup: SetUp) -> dict[str, str]:
        """Whoever knows the id holds the seat."""
        chosen: Json = setup.model_dump(by_alias=True)
        return {"id": rooms.embed(chosen, request.scope["address"]).saved.name}

    @routes.delete("/{id}", status_code=204)
    async def close_table(id: str) -> None:
        rooms.close(rooms.find(Room, id))

    @routes.websocket("/{id}/live")
    async def sit(socket: WebSocket, id: str) -> None:
        async with _channel(socket) as channel:
            await visit_as_host(channel, lambda: rooms.find(Room, id))

    return routes
