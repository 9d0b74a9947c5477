"""A player's records of every game."""

from fastapi import APIRouter

from decktop.server.lobby import Lobby


def statistics_routes(lobby: Lobby) -> APIRouter:
    return APIRouter(prefix="/api", tags=["statistics"])
