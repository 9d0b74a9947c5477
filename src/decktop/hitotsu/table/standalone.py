"""The embedded table as a page's own worker runs it, with no store and no routes."""

from decktop.core.playable import Json
from decktop.hitotsu.table.embedded import EmbeddedHitotsu
from decktop.hitotsu.table.match import answer

PLAYABLE = EmbeddedHitotsu()


async def perform(work: Json) -> Json:
    return answer(work)
