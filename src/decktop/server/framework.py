"""FastAPI and uvicorn, set up alike for both doors."""

import json
import mimetypes
import sqlite3
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import uvicorn
from fastapi import FastAPI, Request, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import AfterValidator, BaseModel, Field, JsonValue
from starlette.requests import ClientDisconnect
from starlette.routing import Match
from starlette.types import Lifespan

from decktop.core.errors import Busy, FileError, NotFound, printable
from decktop.core.playable import Refused
from decktop.server.durability import FlushBeforeSend
from decktop.server.guards import MAX_MESSAGE_BYTES
from decktop.store import Store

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
    ClientDisconnect: 400,
    NotFound: 404,
    Refused: 409,
    FileError: 422,
    RequestValidationError: 422,
    Busy: 429,
    sqlite3.Error: 507,
}


_METHODS = ("DELETE", "GET", "POST", "PUT")
_PROBLEMS_NAMED = 5


def _whole_characters(value: JsonValue) -> JsonValue:
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise ValueError(r"a text holds half of a \u pair, which is no character") from None
    return value


Storable = Annotated[JsonValue, AfterValidator(_whole_characters)]
"""Any JSON that can be sent back. Python's parser lets in what UTF-8 cannot write."""


class Problem(BaseModel):
    detail: str
    faults: list[str] = Field([], description="Of a file that was refused, each with its place.")


def new_app(title: str, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    app = FastAPI(
        title=title,
        version=version("decktop"),
        lifespan=lifespan,
        docs_url=None,  # both of these pages load scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        responses={"default": {"model": Problem, "description": "Why nothing was done"}},
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for kind in _STATUS:
        app.add_exception_handler(kind, _explain)
    app.add_exception_handler(405, _wrong_method)
    return app


def serve_files(app: FastAPI, files: StaticFiles) -> None:
    """Takes every path that no route has. A mount would also take a route's other methods."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.router.add_websocket_route("/{path:path}", _close)
    app.router.default = files


def configure(app: FastAPI, store: Store) -> uvicorn.Config:
    return uvicorn.Config(
        FlushBeforeSend(app, store),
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


async def _wrong_method(request: Request, _: Exception) -> JSONResponse:
    """Starlette would name the methods of only the first route with that path."""

    def is_taken(method: str) -> bool:
        scope = {**request.scope, "method": method}
        return any(route.matches(scope)[0] is Match.FULL for route in request.app.router.routes)

    allowed = ", ".join(filter(is_taken, _METHODS)) or "GET, HEAD"
    return JSONResponse({"detail": f"This address takes only {allowed}."}, 405, {"Allow": allowed})


async def _explain(_: Request, error: Exception) -> JSONResponse:
    status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
    if isinstance(error, FileError):
        faults = list(map(str, error.faults))
        return JSONResponse({"detail": "The file has faults.", "faults": faults}, status)
    if isinstance(error, RequestValidationError):
        problems = error.errors()[:_PROBLEMS_NAMED]
        detail = "; ".join(f"{'.'.join(map(str, e['loc']))[:100]}: {e['msg']}" for e in problems)
    elif isinstance(error, sqlite3.Error):
        detail = f"The data folder cannot be used: {error}"
    else:
        detail = str(error)
    return JSONResponse({"detail": printable(detail)}, status)
