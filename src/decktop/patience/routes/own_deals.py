"""A table's position as text, and the reading of a board that the player is setting up."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, JsonValue

from decktop.api.language import for_reader
from decktop.api.tables import Name
from decktop.patience.table import own_deals
from decktop.patience.table.setting_up import blank, drafted
from decktop.runtime.runtime import Runtime


class Written(BaseModel):
    text: str


def own_deal_routes(runtime: Runtime) -> APIRouter:
    lobby = runtime.lobby
    routes = APIRouter(prefix="/api/patience/{name}", tags=["patience"])

    @routes.get("/position")
    async def copy_position(name: Name) -> dict[str, str]:
        """Gives the position's `text`, with `??` for each card that the player has not seen."""
        return {"text": own_deals.text_of(lobby.table("patience", name).state.attempt)}

    @routes.get("/set-up")
    async def blank_board(request: Request, name: Name) -> dict[str, JsonValue]:
        """Gives the next deal's `layout` and `pack`, and the `piles` that all its deals share."""
        return dict(for_reader(request, blank(lobby.table("patience", name).state.design)))

    @routes.post("/set-up")
    async def read_board(request: Request, name: Name, written: Written) -> dict[str, JsonValue]:
        """Reads a board as far as it can, and changes nothing. A sound one has no `problem`."""
        design = lobby.table("patience", name).state.design
        return dict(for_reader(request, drafted(design, written.text)))

    return routes
