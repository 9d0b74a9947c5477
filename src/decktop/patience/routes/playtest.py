"""Playtests: many deals of a design, solved in the background."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from decktop.api.jobs import run_job
from decktop.core.jobs import Lane
from decktop.core.text import decode
from decktop.patience.playtest import trials
from decktop.patience.playtest.findings import report
from decktop.runtime.runtime import Runtime

_PLAYTESTS = Lane("playtests", min(4, os.cpu_count() or 1), niceness=19)
_AHEAD = 4 * _PLAYTESTS.width
"""Deals handed out at a time: enough to keep the workers busy, and few enough that playtests
take turns."""
_REPORT_SECONDS = 0.2


class Wanted(BaseModel):
    text: str = Field(description="The design.")
    deals: Annotated[int, Field(ge=1, le=trials.DEALS)] = trials.DEALS
    thorough: bool = Field(False, description="Searches each deal up to ten times as long.")


def playtest_routes(runtime: Runtime) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["studio"])

    @routes.post("/playtests", response_class=StreamingResponse)
    async def run_playtest(request: Request, wanted: Wanted) -> StreamingResponse:
        """Streams reports as lines of JSON, until `tried` reaches `deals` or the caller leaves."""
        design = decode(wanted.text.encode(errors="replace"), "design").content
        has_goal = await run_job(request, _PLAYTESTS, trials.has_goal, design)

        async def lines() -> AsyncIterator[str]:
            try:
                async for so_far in _trials(request, runtime, design, wanted):
                    yield json.dumps(report(so_far, wanted.deals, has_goal)) + "\n"
            except OSError as error:
                yield json.dumps({"error": f"The solver could not go on: {error}."}) + "\n"

        return StreamingResponse(lines(), media_type="application/x-ndjson")

    return routes


async def _trials(
    request: Request, runtime: Runtime, design: str, wanted: Wanted
) -> AsyncIterator[list[trials.Trial]]:
    """Yields the trials so far, now and then. They count in order, or quick deals would lead."""
    effort = trials.THOROUGH_EFFORT if wanted.thorough else trials.EFFORT
    jobs: Iterator[asyncio.Task[trials.Trial]] = (
        asyncio.create_task(
            runtime.parts.jobs.run(_PLAYTESTS, trials.try_deal, design, deal, effort)
        )
        for deal in range(1, wanted.deals + 1)
    )
    done: list[trials.Trial] = []
    waiting: list[asyncio.Future[trials.Trial]] = []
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
