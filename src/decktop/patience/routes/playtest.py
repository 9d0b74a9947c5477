"""Playtests: many deals of a design, solved in the background."""

import asyncio
import json
import os
from collections.abc import AsyncIterator
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from decktop.api.jobs import run_job
from decktop.core.jobs import Lane
from decktop.core.text import decode
from decktop.patience import playtest
from decktop.runtime.runtime import Runtime
from decktop.workers import is_cancelled

_PLAYTESTS = Lane("playtests", min(4, os.cpu_count() or 1), niceness=19)
_AHEAD = 4 * _PLAYTESTS.width
"""Deals handed out at a time: enough to keep the workers busy, and few enough that playtests
take turns."""
_REPORT_SECONDS = 0.2


class Wanted(BaseModel):
    text: str = Field(description="The design.")
    deals: Annotated[int, Field(ge=1, le=playtest.DEALS)] = playtest.DEALS
    thorough: bool = Field(False, description="Searches each deal up to ten times as long.")


def playtest_routes(runtime: Runtime) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["studio"])

    @routes.post("/playtests", response_class=StreamingResponse)
    async def run_playtest(request: Request, wanted: Wanted) -> StreamingResponse:
        """A line of JSON for each report, until `tried` reaches `deals`. Hanging up stops it."""
        design = decode(wanted.text.encode(errors="replace"), "design").content
        has_goal = await run_job(request, _PLAYTESTS, playtest.has_goal, design, is_cancelled)

        async def lines(trials: AsyncIterator[list[playtest.Trial]]) -> AsyncIterator[str]:
            try:
                async for so_far in trials:
                    yield json.dumps(playtest.report(so_far, wanted.deals, has_goal)) + "\n"
            except OSError as error:
                yield json.dumps({"error": f"The solver could not go on: {error}."}) + "\n"

        trials = _trials(request, runtime, design, wanted)
        return StreamingResponse(lines(trials), media_type="application/x-ndjson")

    return routes


async def _trials(
    request: Request, runtime: Runtime, design: str, wanted: Wanted
) -> AsyncIterator[list[playtest.Trial]]:
    """Those done so far, again and again. They count in order, or quick deals would come first."""
    effort = playtest.THOROUGH_EFFORT if wanted.thorough else playtest.EFFORT
    jobs = (
        asyncio.create_task(
            runtime.parts.jobs.run(
                _PLAYTESTS, playtest.try_deal, design, deal, effort, is_cancelled
            )
        )
        for deal in range(1, wanted.deals + 1)
    )
    done: list[playtest.Trial] = []
    waiting: list[asyncio.Future[playtest.Trial]] = []
    clock, due = asyncio.get_running_loop().time, 0.0
    try:
        while len(done) < wanted.deals:
            if runtime.closing.is_set() or await request.is_disconnected():
                return
            if clock() >= due:
                due = clock() + _REPORT_SECONDS
                yield done
            waiting += islice(jobs, _AHEAD - len(waiting))
            await asyncio.wait(waiting[:1], timeout=_REPORT_SECONDS)
            while waiting and waiting[0].done():
                done.append(waiting.pop(0).result())
        yield done
    finally:
        for job in waiting:
            job.cancel()
