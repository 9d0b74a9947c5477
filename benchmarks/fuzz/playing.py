"""Sound set-ups and moves for every game, and a runtime that reaches no file and no network."""

import atexit
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from shutil import rmtree
from typing import Any

from decktop import hitotsu, patience
from decktop.core.playable import Json
from decktop.games import GAMES
from decktop.hitotsu import HITOTSU_PARTY
from decktop.pairs.effects import PairsEffects
from decktop.pairs.packs.bundled import BUNDLED
from decktop.runtime.runtime import Runtime
from decktop.store import Store
from tests.tables import runtime_on

SETUPS: dict[str, Json] = {
    "patience": {"design": patience.catalogue()["golf"].read_text("utf-8")},
    "hitotsu": {"options": HITOTSU_PARTY, "size": 200, "seed": 1, "computerMs": 0},
    "make24": {},
    "pairs": {},
}


def commands(*names: str) -> list[Json]:
    return [{"do": name} for name in names]


MOVES: dict[str, list[Json]] = {
    "patience": [
        {"do": "new", "deal": 3},
        {"do": "play", "move": "stock", "autoplay": True, "byComputer": False},
        {"do": "play", "move": "stock"},
        {"do": "undo", "count": 2},
        *commands("redo", "restart", "undo"),
        {"do": "shuffle", "shuffle": "microsoft"},
    ],
    "hitotsu": [
        {"do": "new", "levels": [None, "easy", "classic"]},
        {"do": "new", "players": ["A", "B"], "computers": [False, False], "seed": 1, "size": 1},
        {"do": "reveal", "seat": 0},
        {"do": "play", "at": 0, "move": {"draw": True}},
        {"do": "pace", "computerMs": 10},
        *commands("cover", "next"),
    ],
    "make24": [
        {"do": "level", "level": "all"},
        *commands("call", "redraw", "hint"),
        {"do": "daily", "day": "2026-01-01"},
        {"do": "type", "text": "8/(3-8/3)"},
        *commands("timed", "undo"),
        {"do": "merge", "first": 0, "operator": "+", "second": 1},
    ],
    "pairs": [
        {"do": "pack", "source": "bundled:patterns"},
        {"do": "open", "text": "/packs/birds"},
        *commands("cancel", "menu", "reveal", "new"),
        {"do": "delay", "ms": 1000},
        *({"do": "flip", "card": card} for card in range(3)),
    ],
}


def saved_text(seed: int, options: hitotsu.HitotsuOptions) -> str:
    game: Any = hitotsu.start_hitotsu(200, ["Ann", "Bo", "Cy"], seed, options)
    for _ in range(8 * seed):
        move: Any = hitotsu.hitotsu_computer(game)
        game = hitotsu.play_hitotsu(game, move)
    return hitotsu.encode_hitotsu(game)


class _ShutIn(PairsEffects):
    """Knows the bundled packs, and nothing else."""

    async def perform(self, work: Json) -> Json:
        if work.get("source") in BUNDLED:
            return await super().perform(work)
        return {"error": "Not here."}


def scratch_store() -> Store:
    folder = tempfile.mkdtemp(prefix="decktop-fuzz-")
    atexit.register(rmtree, folder, ignore_errors=True)
    return Store(Path(folder))


def shut_runtime(store: Store, clock: Callable[[], int]) -> Runtime:
    pairs = replace(
        GAMES["pairs"], effects=lambda parts: _ShutIn(store.folder / "Pairs", parts.jobs)
    )
    return runtime_on(store, clock, {**GAMES, "pairs": pairs})
