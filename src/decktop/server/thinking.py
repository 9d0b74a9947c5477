"""Routes that wait on a worker process."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from fastapi import FastAPI, Request
from starlette.types import Lifespan

from decktop import workers
from decktop.core.playable import Refused

T = TypeVar("T")


def closing_down(*pools: workers.Pool) -> Lifespan[FastAPI]:
    """A router's lifespan, at the end of which its pools stop."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        for pool in pools:
            pool.shutdown(wait=False, cancel_futures=True)

    return lifespan


async def think(request: Request, pool: workers.Pool, job: Callable[..., T], *given: object) -> T:
    """The job's last argument tells it of being cancelled, as it is if the caller hangs up."""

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
