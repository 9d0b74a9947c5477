"""Playtests: many deals of a design, solved in the background."""

from fastapi import APIRouter

from decktop.server.lobby import Lobby


def playtest_routes(lobby: Lobby) -> APIRouter:
    return APIRouter(prefix="/api", tags=["studio"])
