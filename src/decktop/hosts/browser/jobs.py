"""Sends the tables' jobs to the second worker."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, Protocol

from decktop.core.jobs import Lane, Sliced, T, WorkerLost
from decktop.runtime.inline_jobs import InlineJobs


class Worker(Protocol):
    """The second worker, as `jobs.js` gives it."""

    def add(self, id: int, niceness: int, pickled: bytes) -> None: ...

    def drop(self, id: int) -> None: ...


StartWorker = Callable[[str, "WorkerJobs"], Worker]
"""Takes the game whose code it will need first, and whom to tell of answers and of its loss."""


class WorkerJobs:
    """Starts the worker at the first job, and afresh after it is lost. Blocking jobs stay here."""

    def __init__(self, start_worker: StartWorker) -> None:
        self._start_worker, self._inline, self._ids = start_worker, InlineJobs(), count()
        self._worker: Worker | None = None
        self._waiting: dict[int, asyncio.Future[bytes]] = {}

    async def run(self, lane: Lane, job: Callable[..., Sliced[T] | T], *arguments: Any) -> T:
        if lane.is_blocking:
            return await self._inline.run(lane, job, *arguments)
        import pickle  # kept out of the start

        pickled, id = pickle.dumps(partial(job, *arguments)), next(self._ids)
        self._worker = worker = self._worker or self._start_worker(_game_of(job), self)
        self._waiting[id] = answer = asyncio.get_running_loop().create_future()
        try:
            worker.add(id, lane.niceness, pickled)
            outcome: tuple[T, Exception | None] = pickle.loads(await answer)
        except asyncio.CancelledError:
            worker.drop(id)
            raise
        finally:
            del self._waiting[id]
        result, error = outcome
        if error:
            raise error
        return result

    def answered(self, id: int, outcome: Any) -> None:
        """Takes a pickled result and error, in an array of JavaScript's."""
        if (answer := self._waiting.get(id)) and not answer.done():
            answer.set_result(outcome.to_bytes())

    def lost(self, reason: str) -> None:
        self._worker = None
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_exception(WorkerLost(reason))


def _game_of(job: Callable[..., object]) -> str:
    return job.__module__.removeprefix("decktop.").partition(".")[0]
