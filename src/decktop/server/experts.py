"""Where Hitotsu's Expert thinks."""

import asyncio

from decktop.core.playable import Json
from decktop.hitotsu.table.sitting import answer
from decktop.workers import Pool


class Experts:
    """A `Host` with one worker, which starts when it is first asked and ends with the server."""

    def __init__(self) -> None:
        self._pool = Pool(1)

    async def perform(self, work: Json) -> Json:
        return await asyncio.wrap_future(self._pool.submit(answer, work))
