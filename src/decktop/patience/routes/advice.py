"""The solver at a Patience table. Advice changes nothing, so it is asked for beside the table."""

import secrets
from datetime import date
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, JsonValue

from decktop.api.jobs import run_job
from decktop.api.tables import Name
from decktop.core.jobs import Lane
from decktop.patience import advice
from decktop.runtime.runtime import Runtime
from decktop.workers import is_cancelled

_HINTS = Lane("hints", niceness=5)
"""Its worker stays warm, and is never busy with a long search."""
_SEARCHES = Lane("searches", 2, niceness=15)
_DEALS_AHEAD = Lane("deals ahead", niceness=19)
_QUICK = {"prepare": advice.prepare, "hint": advice.hint, "finish": advice.finish}
_SLOW = {"outlook": advice.outlook, "retreat": advice.retreat}


class DealWanted(BaseModel):
    day: date | None = Field(None, description="For that day's deal; without it, any.")


def advice_routes(runtime: Runtime) -> APIRouter:
    lobby = runtime.lobby
    routes = APIRouter(prefix="/api/patience/{name}", tags=["patience"])

    @routes.post("/deals")
    async def find_deal(request: Request, name: Name, wanted: DealWanted) -> dict[str, int | None]:
        """The number of a `deal` that can be won, or null if none was found."""
        state = lobby.table("patience", name).state
        job = partial(advice.winnable_deal, shuffle=state.shuffle)
        lane, series = (
            (_SEARCHES, wanted.day.isoformat())
            if wanted.day
            else (_DEALS_AHEAD, secrets.token_hex())
        )
        return dict(await run_job(request, lane, job, state.design, series, is_cancelled))

    @routes.post("/{question}")
    async def advise(
        request: Request,
        name: Name,
        question: Literal["prepare", "hint", "finish", "outlook", "retreat"],
    ) -> dict[str, JsonValue]:
        """About the table as it stood after `moves` moves. Hanging up stops the search."""
        table = lobby.table("patience", name)
        lane, job = (
            (_HINTS, _QUICK[question]) if question in _QUICK else (_SEARCHES, _SLOW[question])
        )
        moves = table.moves
        return {
            "moves": moves,
            **await run_job(request, lane, job, advice.packed(table.state.attempt), is_cancelled),
        }

    return routes
