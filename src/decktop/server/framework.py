"""FastAPI and uvicorn, set up alike for both doors."""

import mimetypes
import sqlite3
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Lifespan

from decktop.core.errors import Busy, FileError, NotFound, printable
from decktop.core.playable import Refused
from decktop.server.guards import MAX_MESSAGE_BYTES

WEB = Path(__file__).parent.parent / "web"
# Windows takes these from its registry, where they are often wrong, and modules then do not load.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".ts": "text/plain",
}
_STATUS: dict[type[Exception], int] = {
    NotFound: 404,
    Refused: 409,
    FileError: 422,
    RequestValidationError: 422,
    Busy: 429,
    sqlite3.Error: 507,
}


def new_app(title: str, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    app = FastAPI(
        title=title,
        version=version("decktop"),
        lifespan=lifespan,
        docs_url=None,  # both of these pages load scripts from another site
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for kind in _STATUS:
        app.add_exception_handler(kind, _explain)
    return app


def serve_files(app: FastAPI, files: StaticFiles) -> None:
    """Takes every path that is left, so it comes last."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.router.add_websocket_route("/{path:path}", _close)
    app.mount("/", files)


def configure(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )


async def _close(socket: WebSocket) -> None:
    """The static files would fail on a WebSocket that no route took."""
    await socket.close()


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
