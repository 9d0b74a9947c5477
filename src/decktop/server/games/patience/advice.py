"""The solver at a Patience table. Advice changes nothing, so it is asked for beside the table."""

import secrets
from datetime import date
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, JsonValue

from decktop import workers
from decktop.patience import advice
from decktop.server.lobby import Lobby
from decktop.server.routes.tables import Name
from decktop.server.thinking import closing_down, think

_QUICK = {"prepare": advice.prepare, "hint": advice.hint, "finish": advice.finish}
_SLOW = {"outlook": advice.outlook, "retreat": advice.retreat}


class DealWanted(BaseModel):
    day: date | None = Field(None, description="For that day's deal; without it, any.")


def advice_routes(lobby: Lobby) -> APIRouter:
    # A hint has a worker to itself, which is warm and never busy with a long search.
    quick, slow, ahead = (
        workers.Pool(1, niceness=5),
        workers.Pool(2, niceness=15),
        workers.Pool(1, niceness=19),
    )
    lifespan = closing_down(quick, slow, ahead)
    routes = APIRouter(prefix="/api/patience/{name}", tags=["patience"], lifespan=lifespan)

    @routes.post("/deals")
    async def find_deal(request: Request, name: Name, wanted: DealWanted) -> dict[str, int | None]:
        """The number of a `deal` that can be won, or null if none was found."""
        state = lobby.table("patience", name).state
        job = partial(advice.winnable_deal, shuffle=state.shuffle)
        pool, series = (
            (slow, wanted.day.isoformat()) if wanted.day else (ahead, secrets.token_hex())
        )
        return dict(await think(request, pool, job, state.design, series))

    @routes.post("/{question}")
    async def advise(
        request: Request,
        name: Name,
        question: Literal["prepare", "hint", "finish", "outlook", "retreat"],
    ) -> dict[str, JsonValue]:
        """About the table as it stood after `moves` moves. Hanging up stops the search."""
        table = lobby.table("patience", name)
        pool, job = (quick, _QUICK[question]) if question in _QUICK else (slow, _SLOW[question])
        moves = table.moves
        return {
            "moves": moves,
            **await think(request, pool, job, advice.packed(table.state.attempt)),
        }

    return routes
