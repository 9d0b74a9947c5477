"""Runs the runtime's jobs in worker processes, and those that only wait in threads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any

from decktop import workers
from decktop.core.jobs import Lane, Sliced, T


class Scheduler:
    """Gives each lane workers when it first needs them. They stay its own, and so stay warm."""

    def __init__(self) -> None:
        self._lanes: dict[Lane, Executor] = {}

    async def run(self, lane: Lane, job: Callable[..., Sliced[T] | T], *arguments: Any) -> T:
        if lane not in self._lanes:
            self._lanes[lane] = (
                ThreadPoolExecutor(lane.width, lane.name)
                if lane.is_blocking
                else workers.Pool(lane.width, lane.niceness)
            )
        return await asyncio.wrap_future(
            self._lanes[lane].submit(workers.completed, job, *arguments)
        )

    def close(self) -> None:
        """Drops the thinking. What waits for the disk is left to finish, as it may be a save."""
        for lane, executor in self._lanes.items():
            executor.shutdown(wait=False, cancel_futures=not lane.is_blocking)
