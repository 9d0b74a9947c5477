"""Puts the shared routes and each game's own together."""

from importlib import import_module

from fastapi import FastAPI
from starlette.types import Lifespan

from decktop.api.desktop import desktop_routes
from decktop.api.framework import new_app
from decktop.api.saves import save_routes
from decktop.api.statistics import statistics_routes
from decktop.api.tables import table_routes
from decktop.runtime.runtime import Runtime


def create_app(runtime: Runtime, lifespan: Lifespan[FastAPI] | None = None) -> FastAPI:
    """Makes the app that any host runs. Every route is a coroutine, so it needs no thread."""
    app = new_app("Decktop", lifespan)
    app.state.runtime = runtime
    own = (import_module(spec.routes).routes for spec in runtime.games.values() if spec.routes)
    for routes in (desktop_routes, table_routes, save_routes, statistics_routes, *own):
        app.include_router(routes(runtime))
    return app
