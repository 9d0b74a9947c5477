"""Patience's own routes."""

from fastapi import APIRouter

from decktop.server.games.patience.advice import advice_routes
from decktop.server.games.patience.designs import design_routes
from decktop.server.games.patience.playtest import playtest_routes
from decktop.server.games.patience.studio import studio_routes
from decktop.server.lobby import Lobby


def patience_routes(lobby: Lobby) -> APIRouter:
    routes = APIRouter()
    for part in (design_routes, studio_routes, playtest_routes, advice_routes):
        routes.include_router(part(lobby))
    return routes
