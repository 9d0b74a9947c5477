"""The solver at a Patience table. Advice changes nothing, so it is asked for beside the table."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import date
from typing import Literal

from fastapi import APIRouter, FastAPI, Request
from pydantic import BaseModel, Field, JsonValue

from decktop import workers
from decktop.core.playable import Json, Refused
from decktop.patience import advice
from decktop.server.lobby import Lobby
from decktop.server.table_routes import Name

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

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        for pool in (quick, slow, ahead):
            pool.shutdown(wait=False, cancel_futures=True)

    routes = APIRouter(prefix="/api/patience/{name}", tags=["patience"], lifespan=lifespan)

    @routes.post("/deals")
    async def find_deal(request: Request, name: Name, wanted: DealWanted) -> dict[str, int | None]:
        """The number of a `deal` that can be won, or null if none was found."""
        design = lobby.table("patience", name).state.design
        pool, series = (
            (slow, wanted.day.isoformat()) if wanted.day else (ahead, secrets.token_hex())
        )
        return dict(await _answer(request, pool, advice.winnable_deal, design, series))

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
            **await _answer(request, pool, job, advice.packed(table.state.attempt)),
        }

    return routes


async def _answer(
    request: Request, pool: workers.Pool, job: Callable[..., Json], *given: object
) -> Json:
    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    answer = asyncio.wrap_future(pool.submit(job, *given, workers.is_cancelled))
    watch = asyncio.create_task(hang_up())
    closing = asyncio.create_task(request.app.state.closing.wait())
    try:
        await asyncio.wait((answer, watch, closing), return_when=asyncio.FIRST_COMPLETED)
        if not answer.done() or answer.cancelled():
            raise Refused("The search was stopped.")
        return answer.result()
    except OSError as error:
        raise Refused(f"The solver could not answer: {error}.") from None
    finally:
        answer.cancel()
        watch.cancel()
        closing.cancel()
