"""The solver at a Patience table. Advice changes nothing, so it is asked for beside the table."""

import secrets
from datetime import date
from typing import Literal, get_args

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, JsonValue
from starlette.convertors import StringConvertor, register_url_convertor

from decktop.api.jobs import run_job
from decktop.api.language import for_reader
from decktop.api.tables import Name
from decktop.core.jobs import Lane
from decktop.patience import advice
from decktop.runtime.runtime import Runtime

_HINTS = Lane("hints", niceness=5)
"""Its worker stays warm, and is never busy with a long search."""
_SEARCHES = Lane("searches", 2, niceness=15)
_DEALS_AHEAD = Lane("deals ahead", niceness=19)
Question = Literal["prepare", "learn", "hint", "finish", "outlook", "retreat"]
_JOBS = {
    "prepare": (_HINTS, advice.prepare),
    "learn": (_DEALS_AHEAD, advice.learn),
    "hint": (_HINTS, advice.hint),
    "finish": (_HINTS, advice.finish),
    "outlook": (_SEARCHES, advice.outlook),
    "retreat": (_SEARCHES, advice.retreat),
}


class _OnlyQuestions(StringConvertor):
    """Leaves any other last word of a path to its own route, which knows its methods."""

    regex = "|".join(get_args(Question))


register_url_convertor("question", _OnlyQuestions())


class DealWanted(BaseModel):
    day: date | None = Field(None, description="For that day's deal; without it, any.")


def advice_routes(runtime: Runtime) -> APIRouter:
    lobby = runtime.lobby
    routes = APIRouter(prefix="/api/patience/{name}", tags=["patience"])

    @routes.post("/deals")
    async def find_deal(request: Request, name: Name, wanted: DealWanted) -> dict[str, int | None]:
        """Finds the number of a `deal` that can be won, which is null if none was found."""
        state = lobby.table("patience", name).state
        lane = _SEARCHES if wanted.day else _DEALS_AHEAD
        series = wanted.day.isoformat() if wanted.day else secrets.token_hex()
        job = advice.winnable_deal
        return dict(await run_job(request, lane, job, state.design, series, state.shuffle))

    @routes.post("/{question:question}")
    async def advise(request: Request, name: Name, question: Question) -> dict[str, JsonValue]:
        """Advises on the table as it stood after `moves` moves. Hanging up stops the search."""
        table = lobby.table("patience", name)
        moves, saved = table.moves, advice.packed(table.state.attempt)
        answer = await run_job(request, *_JOBS[question], saved)
        return {"moves": moves, **for_reader(request, answer)}

    return routes
