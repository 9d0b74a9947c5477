"""Carries a game of Hitotsu to another Decktop, without what belongs to the table it was on."""

import secrets
from dataclasses import replace

from decktop.core.playable import Effects, Json
from decktop.core.random import SEEDS
from decktop.hitotsu.i18n import tr
from decktop.hitotsu.table.local import State
from decktop.runtime.spec import SaveFormat


class HitotsuSaves(SaveFormat[State]):
    def export(self, state: State) -> Json:
        saved = self.playable.dump(State(0, state.match, effort=state.effort))
        return {**saved, "showsLastMove": True}

    async def restore(self, saved: Json, now_ms: int, effects: Effects | None) -> State:
        # A fresh seed, or the next game would be the one that followed this game before.
        return replace(self.playable.load(saved, now_ms), seed=secrets.randbelow(SEEDS))

    def why_mistaken(self, content: object) -> str | None:
        if not isinstance(content, dict) or content.get("g") != "hitotsu":
            return None
        return tr(
            "this is not a saved game of Decktop; it is Hitotsu's saved text,"
            " for Import in Hitotsu's menu"
        )
