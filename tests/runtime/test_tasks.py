import asyncio

from decktop.core.playable import Ask, Reply
from decktop.runtime.tasks import Tasks


class Echo:
    def __init__(self):
        self.begun = []

    async def perform(self, work):
        self.begun.append(work)
        await asyncio.sleep(0)
        return {"half": 1 / work}


def replies_to(script):
    async def run():
        effects, replies = Echo(), []
        tasks = Tasks(effects, lambda reply: not replies.append(reply))
        await script(tasks)
        while not tasks.is_idle:
            await asyncio.sleep(0)
        return effects.begun, replies

    return asyncio.run(run())


def test_an_id_under_way_is_not_asked_twice_and_a_cancelled_one_is_never_answered():
    async def script(tasks):
        for ask in (Ask(1, 2), Ask(1, 2), Ask(2, 4)):
            tasks.start(ask)
        await asyncio.sleep(0)
        tasks.cancel(2)

    assert replies_to(script) == ([2, 4], [Reply(1, {"half": 0.5})])


def test_effects_that_fail_still_answer():
    async def script(tasks):
        tasks.start(Ask(1, 0))

    _, (reply,) = replies_to(script)
    assert "division by zero" in reply.answer["error"]
