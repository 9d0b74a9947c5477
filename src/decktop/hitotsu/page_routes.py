"""Serves the cards as a script, and the addresses from which other sites load the table."""

from importlib.resources import files

from fastapi import APIRouter, HTTPException, Response

from decktop.hitotsu.art.script import cards_module

_EMBED = "games/hitotsu/embed"


def page_routes() -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/games/hitotsu/table/cards.js")
    async def read_cards() -> Response:
        return Response(cards_module(), media_type="text/javascript")

    @router.api_route("/embed/{file}", methods=["GET", "HEAD"])
    async def read_embed(file: str) -> Response:
        if file in ("hitotsu.js", "react.js"):
            # The path is relative, so that it holds below a proxy's own.
            return Response(f'export * from "../{_EMBED}/{file}";\n', media_type="text/javascript")
        if file in ("hitotsu.d.ts", "react.d.ts"):
            types = files("decktop") / f"web/{_EMBED}/{file}"
            return Response(types.read_bytes(), media_type="text/plain")
        raise HTTPException(404)

    return router
