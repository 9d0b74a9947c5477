"""Puts the shared routes and each game's own together."""

from importlib import import_module

from fastapi import FastAPI
from starlette.types import Lifespan, Receive, Scope, Send

from decktop.api.backups import backup_routes
from decktop.api.desktop import desktop_routes
from decktop.api.framework import new_app
from decktop.api.saves import save_routes
from decktop.api.statistics import statistics_routes
from decktop.api.tables import table_routes
from decktop.runtime.runtime import Runtime


def create_app(
    runtime: Runtime, lifespan: Lifespan[FastAPI] | None = None, *, is_lazy: bool = False
) -> FastAPI:
    """Makes the app that any host runs. Every route is a coroutine, so it needs no thread.

    A lazy app loads a game's routes only when a request has matched none of those that it has.
    """
    app = new_app("Decktop", lifespan)
    app.state.runtime = runtime
    for routes in (desktop_routes, table_routes, save_routes, backup_routes, statistics_routes):
        app.include_router(routes(runtime))
    waiting = [*runtime.games]

    def include(game: str) -> None:
        if module := runtime.games[game].routes:
            app.include_router(import_module(module).routes(runtime))
        waiting.remove(game)

    async def try_another_game(scope: Scope, receive: Receive, send: Send) -> None:
        if not waiting:
            return await app.router.not_found(scope, receive, send)
        include(next((game for game in waiting if game in scope["path"].split("/")), waiting[0]))
        return await app.router(scope, receive, send)

    app.router.default = try_another_game
    for game in () if is_lazy else runtime.games:
        include(game)
    return app
