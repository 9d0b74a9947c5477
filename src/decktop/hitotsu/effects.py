"""Has Expert think outside the tables' thread."""

from decktop.core.jobs import Lane
from decktop.core.playable import Json
from decktop.hitotsu.table.sitting import answer
from decktop.runtime.spec import Parts

OWNERS = Lane("experts")
VISITORS = Lane("embedded experts")
"""So that other sites' visitors cannot keep the owner's tables waiting."""


class Experts:
    def __init__(self, parts: Parts, lane: Lane = OWNERS) -> None:
        self._jobs, self._lane = parts.jobs, lane

    async def perform(self, work: Json) -> Json:
        return await self._jobs.run(self._lane, answer, work)
