"""The work that a game has asked its effects for, while it is under way."""

import asyncio
import logging
from collections.abc import Callable

from decktop.core.playable import Ask, Effects, Reply

RETRY_SECONDS = 0.5
"""Between tries at saving an event that no player would send again."""

_log = logging.getLogger(__name__)


class Tasks:
    def __init__(self, effects: Effects | None, deliver: Callable[[Reply], bool]) -> None:
        self._effects, self._deliver = effects, deliver
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def start(self, ask: Ask) -> None:
        if ask.id not in self._tasks:
            self._tasks[ask.id] = asyncio.create_task(self._run(ask))

    def cancel(self, id: int) -> None:
        if task := self._tasks.pop(id, None):
            task.cancel()

    def cancel_all(self) -> None:
        for id in [*self._tasks]:
            self.cancel(id)

    @property
    def is_idle(self) -> bool:
        return not self._tasks

    async def _run(self, ask: Ask) -> None:
        try:
            assert self._effects, "a game that asks needs effects"
            answer = await self._effects.perform(ask.work)
        except Exception as error:  # every request is answered, even by a fault of our own
            _log.exception("A game's effects failed")
            answer = {"error": f"Something went wrong: {error}"}
        while (task := self._tasks.pop(ask.id, None)) and not self._deliver(Reply(ask.id, answer)):
            self._tasks[ask.id] = task
            await asyncio.sleep(RETRY_SECONDS)
