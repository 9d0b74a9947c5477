"""The owner's door: everything that the desktop's page can ask for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from decktop.server.desktop import Desktop
from decktop.server.framework import WEB, new_app, serve_files
from decktop.server.games import GAMES
from decktop.server.lobby import Lobby, monotonic_ms
from decktop.server.routes.desktop import desktop_routes
from decktop.server.routes.saved_games import saved_game_routes
from decktop.server.routes.statistics import statistics_routes
from decktop.server.routes.tables import table_routes
from decktop.server.routes.watching import watch_routes
from decktop.server.sharing.host import Sharing, sharing_routes
from decktop.server.sign_in import OwnersDoor, sign_in_routes
from decktop.server.table import Clock
from decktop.store import Store


def create_app(
    store: Store, token: str, desktop: Desktop, sharing: Sharing, clock: Clock = monotonic_ms
) -> FastAPI:
    """Every route is a coroutine, so the store and the tables live on one thread."""
    lobby = Lobby(GAMES, store, clock)

    def show_damage() -> None:
        if store.damage.notes:
            desktop.notify("Some of what Decktop had stored is damaged.", store.damage.notes[-20:])

    store.damage.on_note = show_damage
    show_damage()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with sharing.running():
            yield
        lobby.close()

    app = new_app("Decktop", lifespan)
    app.add_middleware(OwnersDoor, token)
    app.include_router(sign_in_routes(token))
    app.include_router(desktop_routes(desktop, store))
    app.include_router(watch_routes(lobby, desktop))
    for routes in (table_routes, saved_game_routes, statistics_routes):
        app.include_router(routes(lobby))
    app.include_router(sharing_routes(sharing))
    for offer in GAMES.values():
        if offer.routes:
            app.include_router(offer.routes(lobby))
    serve_files(app, StaticFiles(directory=WEB, html=True))
    app.state.closing = asyncio.Event()  # for long requests, which would hold up quitting
    return app
