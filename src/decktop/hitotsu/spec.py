"""Hitotsu, as the runtime knows it."""

from functools import partial

from decktop.core.jobs import Lane
from decktop.core.playable import Json
from decktop.hitotsu.i18n import tr
from decktop.hitotsu.saves import HitotsuSaves
from decktop.hitotsu.table.embedded import EmbeddedHitotsu, SetUp
from decktop.hitotsu.table.local import Hitotsu, State
from decktop.hitotsu.table.match import answer
from decktop.hitotsu.table.shared import SharedHitotsu
from decktop.hitotsu.table.shared_moves import Invitation
from decktop.runtime.spec import GameSpec, GuestSpec, Parts, RoomSpec


class _Experts:
    """Has Expert think outside the tables' thread."""

    def __init__(self, parts: Parts, lane: str = "experts") -> None:
        self._jobs, self._lane = parts.jobs, Lane(lane)

    async def perform(self, work: Json) -> Json:
        return await self._jobs.run(self._lane, answer, work)


def _progress(state: State) -> str:
    return tr(
        "{players} players, move {move}", players=len(state.match.game.players), move=state.match.at
    )


def _page_files() -> dict[str, str]:
    from decktop.hitotsu.art.script import cards_module

    return {"games/hitotsu/table/cards.js": cards_module()}


_GUESTS = GuestSpec(
    shared=RoomSpec(SharedHitotsu(), Invitation, _Experts),
    # A lane of their own, so that other sites' visitors cannot keep the owner's tables waiting.
    embedded=RoomSpec(EmbeddedHitotsu(), SetUp, partial(_Experts, lane="embedded experts")),
    page="games/hitotsu/guest/index.html",
    public_files=tuple(
        f"games/hitotsu/{name}" for name in ("table/", "embed/", "guest/", "locale/", "i18n.js")
    ),
    routes="decktop.hitotsu.page_routes",
    embed_files=tuple(
        f"games/hitotsu/embed/{name}"
        for name in ("hitotsu.js", "hitotsu.d.ts", "react.js", "react.d.ts")
    ),
    standalone="decktop.hitotsu.table.standalone",
)
SPEC = GameSpec(
    "hitotsu",
    "Hitotsu",
    Hitotsu(),
    _progress,
    HitotsuSaves,
    _Experts,
    "decktop.hitotsu.routes",
    guests=_GUESTS,
    page_files=_page_files,
    variant_title=lambda size: tr("Hitotsu to {points}", points=size),
)
