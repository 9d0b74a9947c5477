"""Sound set-ups and moves for every game, and a runtime that reaches no file and no network."""

import atexit
import json
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from shutil import rmtree
from typing import Any

from decktop import hitotsu, patience
from decktop.core.playable import Json
from decktop.games import GAMES
from decktop.hitotsu import HITOTSU_PARTY
from decktop.pairs.effects import PairsEffects
from decktop.pairs.packs.bundled import BUNDLED
from decktop.patience import shelves
from decktop.runtime.runtime import Runtime
from decktop.store import Store
from tests.tables import runtime_on

_GOLF_STOCK = patience.load("golf").deal(1).position()["piles"]["stock"][0]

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
        {"do": "new", "deal": 4, "options": {"kings": "wrap"}, "resumes": True},
        {"do": "setUp", "text": patience.load("golf").deal(1).text()},
        {"do": "play", "move": "stock", "seen": [_GOLF_STOCK[-1]]},
        {"do": "new", "deal": 5},
        {"do": "rulesOff"},
        {"do": "carry", "pile": 3, "index": 3, "count": 2, "to": {"x": 5, "y": 5}},
        {"do": "dealOut", "pile": 0, "count": 1, "faceUp": True, "to": [4, {"x": 9, "y": 9}]},
        {"do": "turnCard", "pile": 4, "index": 0},
        {"do": "fan", "pile": 4, "fan": "Right"},
        {"do": "shufflePile", "pile": 5},
        {"do": "rulesOn"},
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


def catalogue_sample(key: str) -> Iterator[tuple[str, Json]]:
    """Yields the name and the JSON of a design from each family, among those that have a key."""
    families = set()
    for file in sorted(shelves.FOLDER.glob("*/*.cardz")):
        if file.parent not in families and f'"{key}":' in (text := file.read_text("utf-8")):
            families.add(file.parent)
            if file.stem in shelves.index():
                yield file.stem, json.loads(text)


def played(game: patience.Game, count: int) -> patience.Game:
    chance = Random(count)
    for _ in range(count):
        if moves := game.legal_moves():
            game = game.play(chance.choice(moves))
    return game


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


def scratch_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="decktop-fuzz-")
    atexit.register(rmtree, folder, ignore_errors=True)
    return Path(folder)


def scratch_store() -> Store:
    return Store(scratch_folder())


def shut_runtime(store: Store, clock: Callable[[], int]) -> Runtime:
    pairs = replace(
        GAMES["pairs"], effects=lambda parts: _ShutIn(store.folder / "Pairs", parts.jobs)
    )
    return runtime_on(store, clock, {**GAMES, "pairs": pairs})
