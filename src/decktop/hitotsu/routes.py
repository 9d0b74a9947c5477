"""Hitotsu's saved text, and its cards for the page."""

from fastapi import APIRouter, Request, Response

from decktop.api.files import FILE_BODY, FileName, download
from decktop.core.text import decode
from decktop.hitotsu.page_routes import page_routes
from decktop.hitotsu.saved_text import encode_hitotsu, read_saved
from decktop.runtime.runtime import Runtime


def routes(runtime: Runtime) -> APIRouter:
    lobby = runtime.lobby
    router = APIRouter(tags=["hitotsu"])
    router.include_router(page_routes())

    @router.get("/api/hitotsu/saved", response_class=Response)
    async def export_game() -> Response:
        """Give the desktop's game as saved text, which shows every hand to whoever replays it."""
        game = lobby.table("hitotsu", "own").state.match.game
        return download("hitotsu.json", encode_hitotsu(game).encode())

    @router.post("/api/hitotsu/saved", status_code=204, openapi_extra=FILE_BODY)
    async def import_game(request: Request, file: FileName = "saved text") -> None:
        """Put a saved game on the desktop's table. One that does not read gets its `faults`."""
        game = read_saved(decode(await request.body(), file))
        lobby.table("hitotsu", "own", {}).apply_server_move(
            {"do": "load", "text": encode_hitotsu(game)}
        )

    return router
