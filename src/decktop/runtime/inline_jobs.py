"""Runs jobs on the event loop itself, for a host that has no threads or processes."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from decktop.core.jobs import Lane, Sliced, T


class InlineJobs:
    """Gives the tables and the other lanes a turn after every slice."""

    def __init__(self) -> None:
        self._turns: dict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self, lane: Lane, job: Callable[..., Sliced[T] | T], *arguments: Any) -> T:
        async with self._turns[lane]:
            work = job(*arguments)
            if not isinstance(work, Generator):
                return work
            with closing(work):
                try:
                    while True:
                        await asyncio.sleep(0)
                        next(work)
                except StopIteration as end:
                    result: T = end.value
                    return result
