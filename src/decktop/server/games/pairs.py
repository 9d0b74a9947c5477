"""Pairs' pictures and claims."""

from contextlib import suppress
from functools import partial
from typing import cast

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse
from pydantic import JsonValue

from decktop.pairs.host import PairsHost
from decktop.pairs.packs import pictures
from decktop.server.lobby import Lobby
from decktop.store import Store
from decktop.store.rows import UNREADABLE


def pairs_host(store: Store) -> PairsHost:
    in_use = partial(_pictures_in_use, store)
    return PairsHost(store.folder / "Pairs", tell=store.damage.tell, pictures_in_use=in_use)


def _pictures_in_use(store: Store) -> set[str]:
    """Names the pictures of the stored games, whose packs may be gone when they are played."""
    names = ["own", *(aside.name for aside in store.set_aside.all() if aside.game == "pairs")]
    found = set()
    for name in names:
        with suppress(*UNREADABLE):
            found |= {*pictures.NAME.findall(repr(store.tables.find("pairs", name)))}
    return found


def pairs_routes(lobby: Lobby) -> APIRouter:
    host = cast(PairsHost, lobby.hosts["pairs"])
    routes = APIRouter(prefix="/api/pairs", tags=["pairs"])

    @routes.get("/pictures/{name}", response_class=FileResponse)
    async def read_picture(name: str) -> FileResponse:
        """A scaled picture, by the name that a turned card gives."""
        if path := host.picture(name):
            return FileResponse(path)
        raise HTTPException(404, "There is no such picture.")

    @routes.get("/claims")
    async def read_claims() -> JsonValue:
        """What was last checked of the rules, if the rules are still those."""
        from decktop.pairs.claims.published import published

        claims: JsonValue = published()
        return claims

    return routes
