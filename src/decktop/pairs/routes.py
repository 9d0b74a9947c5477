"""Pairs' pictures and claims."""

from typing import cast

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse
from pydantic import JsonValue

from decktop.pairs.effects import PairsEffects
from decktop.runtime.runtime import Runtime


def routes(runtime: Runtime) -> APIRouter:
    host = cast(PairsEffects, runtime.lobby.effects["pairs"])
    router = APIRouter(prefix="/api/pairs", tags=["pairs"])

    @router.get("/pictures/{name}", response_class=FileResponse)
    async def read_picture(name: str) -> FileResponse:
        """A scaled picture, by the name that a turned card gives."""
        if path := host.picture(name):
            return FileResponse(path)
        raise HTTPException(404, "There is no such picture.")

    @router.get("/claims")
    async def read_claims() -> JsonValue:
        """What was last checked of the rules, if the rules are still those."""
        from decktop.pairs.claims.published import published

        claims: JsonValue = published()
        return claims

    return router
