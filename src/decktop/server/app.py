"""The owner's door: everything that the desktop's page can ask for."""

import mimetypes
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from decktop.core.errors import FileError, NotFound, printable
from decktop.core.playable import Refused
from decktop.server.desktop_routes import Desktop, desktop_routes
from decktop.server.games import GAMES
from decktop.server.guards import OwnersDoor
from decktop.server.lobby import Lobby, monotonic_ms
from decktop.server.table import Clock
from decktop.server.table_routes import table_routes
from decktop.store import Store

_WEB = Path(__file__).parent.parent / "web"
# Windows takes these from its registry, where they are often wrong, and modules then do not load.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


def create_app(store: Store, desktop: Desktop, clock: Clock = monotonic_ms) -> FastAPI:
    """Every route is a coroutine, so the store and the tables live on one thread."""
    lobby = Lobby(GAMES, store, clock)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        lobby.close()

    app = FastAPI(
        title="Decktop",
        version=version("decktop"),
        lifespan=lifespan,
        docs_url=None,  # both of these pages load scripts from another site
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(OwnersDoor)
    for kind in _STATUS:
        app.add_exception_handler(kind, _explain)
    app.include_router(desktop_routes(desktop, store))
    app.include_router(table_routes(lobby))
    for offer in GAMES.values():
        if offer.routes:
            app.include_router(offer.routes(lobby))
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.router.add_websocket_route("/{path:path}", _close)
    app.mount("/", StaticFiles(directory=_WEB, html=True))
    return app


async def _close(socket: WebSocket) -> None:
    """The static files would fail on a WebSocket that no route took."""
    await socket.close()


_STATUS: dict[type[Exception], int] = {
    NotFound: 404,
    Refused: 409,
    FileError: 422,
    RequestValidationError: 422,
    sqlite3.Error: 507,
}


async def _explain(_: Request, error: Exception) -> JSONResponse:
    status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
    if isinstance(error, FileError):
        faults = list(map(str, error.faults))
        return JSONResponse({"detail": "The file has faults.", "faults": faults}, status)
    if isinstance(error, RequestValidationError):
        detail = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    elif isinstance(error, sqlite3.Error):
        detail = f"The data folder cannot be used: {error}"
    else:
        detail = str(error)
    return JSONResponse({"detail": printable(detail)}, status)
