"""Pairs' pictures and claims."""

from typing import cast

from fastapi import APIRouter, HTTPException, Response
from pydantic import JsonValue

from decktop.pairs.effects import PairsEffects
from decktop.runtime.runtime import Runtime


def routes(runtime: Runtime) -> APIRouter:
    effects = cast(PairsEffects, runtime.lobby.effects["pairs"])
    router = APIRouter(prefix="/api/pairs", tags=["pairs"])

    @router.get("/pictures/{name}")
    async def read_picture(name: str) -> Response:
        """Gives a scaled picture, by the name that a turned card gives."""
        if path := effects.picture(name):
            kind = "image/png" if path.suffix == ".png" else "image/jpeg"
            return Response(path.read_bytes(), media_type=kind)
        raise HTTPException(404, "There is no such picture.")

    @router.get("/claims")
    async def read_claims() -> JsonValue:
        """Gives what was last checked of the rules, if the rules are still those."""
        from decktop.pairs.claims.published import published

        claims: JsonValue = published()
        return claims

    return router
