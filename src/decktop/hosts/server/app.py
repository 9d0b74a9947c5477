"""The owner's app: the shared one, behind the token, with what only a server can do."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from decktop.api.app import create_app
from decktop.hosts.server.sharing.routes import Sharing, sharing_routes
from decktop.hosts.server.sign_in import OwnerGuard, sign_in_routes
from decktop.hosts.server.static import WEB, serve_files
from decktop.runtime.runtime import Runtime


def create_owner_app(
    runtime: Runtime, token: str, sharing: Sharing, stop: Callable[[], None]
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with sharing.running():
            yield
        runtime.close()

    app = create_app(runtime, lifespan)
    app.add_middleware(OwnerGuard, token)
    app.include_router(sign_in_routes(token))
    app.include_router(sharing_routes(sharing))

    @app.post("/api/desktop/quit", status_code=204, tags=["desktop"])
    async def quit_decktop() -> None:
        runtime.desktop.broadcast({"type": "quit"})
        stop()

    serve_files(app, StaticFiles(directory=WEB))
    return app
