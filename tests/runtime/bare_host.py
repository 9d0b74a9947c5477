"""Plays, saves and resumes every game on the least that a host can supply.

It runs as a script, in a process where the modules that a browser lacks cannot be imported.
"""

import asyncio
import json
import threading
from contextlib import closing
from pathlib import Path

from decktop import patience
from decktop.games import GAMES
from decktop.runtime.table import Watcher
from decktop.store import Store
from tests.tables import runtime_on

EXPERTS = {"players": ["A", "B"], "computers": [True, True], "levels": ["expert", "easy"]}
PLAY = {
    "patience": (
        "golf",
        {"design": patience.catalogue()["golf"].read_text("utf-8")},
        [{"do": "play", "move": "stock"}] * 2,
    ),
    "hitotsu": ("own", {**EXPERTS, "computerMs": 0, "size": 1}, []),
    "make24": ("own", {}, [{"do": "merge", "first": 0, "operator": "+", "second": 1}]),
    "pairs": ("own", {}, [{"do": "flip", "card": 0}]),
}
SHOWN = {"patience": "piles", "hitotsu": "at", "make24": "values", "pairs": "cards"}
"""A part of each view that play changes."""


def shown(runtime, game):
    return runtime.lobby.table(game, PLAY[game][0]).message(0)["view"][SHOWN[game]]


async def play(runtime, game):
    name, setup, moves = PLAY[game]
    table, watcher = runtime.lobby.table(game, name, setup), Watcher(lambda _: None)
    before = shown(runtime, game)
    table.join(watcher)
    table.attend(watcher, True)
    for move in moves:
        table.move(0, table.moves, move)
    while not moves and table.message(0)["view"]["phase"] != "over":
        await asyncio.sleep(0.01)
    table.leave(watcher)
    assert shown(runtime, game) != before, game
    return shown(runtime, game), runtime.saves.save(game, name)


async def win_pairs(store):
    """Wins with a bundled pack, whose score is then on file, and is refused a folder."""
    table = runtime_on(store, has_files=False).lobby.table("pairs", "own", {})

    async def view_after(*moves):
        for move in moves:
            table.move(0, table.moves, move)
        while not table.is_idle:
            await asyncio.sleep(0)
        return table.message(0)["view"]

    await view_after({"do": "pack", "source": "bundled:patterns"})
    order = table.state.model.board.order
    won = await view_after(*({"do": "flip", "card": order.index(n)} for n in range(16)))
    assert (won["pack"]["name"], won["best"]["moves"], won["error"]) == ("Patterns", 8, None)
    assert "bundled:patterns" in (store.folder / "Pairs/scores.json").read_text()
    refused = await view_after({"do": "open", "text": str(store.folder)})
    assert "need the Decktop that runs on a computer" in refused["error"]


async def check(folder):
    with closing(Store(folder / "pairs")) as store:
        await win_pairs(store)
    with closing(Store(folder / "here")) as store:
        runtime = runtime_on(store)
        played = {game: await play(runtime, game) for game in GAMES}
    with closing(Store(folder / "here")) as again, closing(Store(folder / "there")) as other:
        resumed, elsewhere = runtime_on(again), runtime_on(other)
        for game, (view, (file, content)) in played.items():
            await elsewhere.saves.open(content, file)
            assert shown(resumed, game) == shown(elsewhere, game) == view, game
    print(json.dumps([*played]))


def no_threads(*_):
    raise SystemExit("a thread was started")


def main(folder):
    threading.Thread.start = no_threads
    asyncio.run(asyncio.wait_for(check(Path(folder)), 60))
