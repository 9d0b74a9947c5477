"""The studio: drafts, checking a design as it is typed, and its console."""

from fastapi import APIRouter

from decktop.server.lobby import Lobby


def studio_routes(lobby: Lobby) -> APIRouter:
    return APIRouter(prefix="/api", tags=["studio"])
