"""Lets a route wait for a job for only as long as its caller does."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import Request

from decktop.core.i18n import tr
from decktop.core.jobs import Lane, Sliced, T
from decktop.core.playable import Refused
from decktop.runtime.runtime import Runtime


async def run_job(
    request: Request, lane: Lane, job: Callable[..., Sliced[T] | T], *arguments: Any
) -> T:
    """Runs a job, and cancels it if the caller hangs up or Decktop quits. Raises `Refused`."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    runtime: Runtime = request.app.state.runtime
    answer = asyncio.create_task(runtime.parts.jobs.run(lane, job, *arguments))
    tasks = (answer, *map(asyncio.create_task, (hang_up(), runtime.closing.wait())))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not answer.done() or answer.cancelled():
            raise Refused(tr("The search was stopped."))
        return answer.result()
    except OSError as error:
        raise Refused(tr("The solver could not answer: {error}.", error=str(error))) from None
    finally:
        for task in tasks:
            task.cancel()
