"""A game in progress, as a file."""

from fastapi import APIRouter

from decktop.server.lobby import Lobby


def saved_game_routes(lobby: Lobby) -> APIRouter:
    return APIRouter(prefix="/api", tags=["tables"])
