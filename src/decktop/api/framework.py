"""Sets FastAPI up, and turns our errors into answers."""

import sqlite3

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect
from starlette.routing import Match
from starlette.types import Lifespan

from decktop import __version__
from decktop.api.language import for_reader
from decktop.core.errors import Busy, Fault, FileError, NotFound, printable
from decktop.core.i18n import tr
from decktop.core.language import Message
from decktop.core.playable import Refused
from decktop.store import StoreError

_STATUS: dict[type[Exception], int] = {
    ClientDisconnect: 400,
    NotFound: 404,
    Refused: 409,
    FileError: 422,
    RequestValidationError: 422,
    Busy: 429,
    sqlite3.Error: 507,
    StoreError: 507,
}


_METHODS = ("DELETE", "GET", "POST", "PUT")
_PROBLEMS_NAMED = 5


class Problem(BaseModel):
    detail: str
    faults: list[str] = Field([], description="Of a file that was refused, each with its place.")


def new_app(title: str, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    app = FastAPI(
        title=title,
        version=__version__,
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


async def _wrong_method(request: Request, _: Exception) -> JSONResponse:
    """Names all of a path's methods, where Starlette would name only its first route's."""

    def is_taken(method: str) -> bool:
        scope = {**request.scope, "method": method}
        return any(route.matches(scope)[0] is Match.FULL for route in request.app.router.routes)

    allowed = ", ".join(filter(is_taken, _METHODS)) or "GET, HEAD"
    return JSONResponse({"detail": f"This address takes only {allowed}."}, 405, {"Allow": allowed})


async def _explain(request: Request, error: Exception) -> JSONResponse:
    status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
    if isinstance(error, FileError):
        problem = {"detail": tr("The file has faults."), "faults": [*map(_worded, error.faults)]}
        return JSONResponse(for_reader(request, problem), status)
    if isinstance(error, RequestValidationError):
        problems = error.errors()[:_PROBLEMS_NAMED]
        detail = "; ".join(f"{'.'.join(map(str, e['loc']))[:100]}: {e['msg']}" for e in problems)
    elif isinstance(error, sqlite3.Error):
        detail = tr("Decktop's storage cannot be used: {error}", error=str(error))
    else:
        detail = str(error)
    return JSONResponse({"detail": for_reader(request, printable(detail))}, status)


def _worded(fault: Fault) -> str:
    """Gives a player's fault as a message. A designer's stays English."""
    if not isinstance(fault.message, Message):
        return str(fault)
    return printable(tr("{place}: error: {why}", place=fault.place, why=fault.message))
