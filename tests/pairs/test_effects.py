import asyncio
import subprocess
import sys

import pytest

from decktop.pairs.scores import Scores
from tests.pairs.packs.samples import (
    effects_in,
    filled,
    image_work,
    manifest_work,
    orchard,
    perform,
)


@pytest.fixture
def effects(tmp_path):
    return effects_in(tmp_path / "pairs")


def test_starting_touches_nothing(effects, tmp_path):
    assert list(tmp_path.iterdir()) == []


WITHOUT_THREADS = """
import asyncio, pathlib, sys, threading
sys.modules.update(dict.fromkeys(["PIL", "httpx", "z3"]))
threading.Thread.start = None
from decktop.store import Store
from tests.tables import runtime_on

async def opened(runtime, setup=None):
    table = runtime.lobby.table("pairs", "own", setup)
    while not table.is_idle:
        await asyncio.sleep(0)
    return table

async def main():
    here, there = (runtime_on(Store(pathlib.Path(sys.argv[1], name))) for name in "ab")
    table = await opened(here, {})
    table.move(0, 0, {"do": "pack", "source": "bundled:patterns"})
    await opened(here)
    table.move(0, 1, {"do": "flip", "card": table.state.model.board.order.index(0)})
    await there.saves.open(here.saves.save("pairs", "own")[1], "saved")
    table = await opened(there)
    for card in map(table.state.model.board.order.index, range(1, 16)):
        table.move(0, table.moves, {"do": "flip", "card": card})
    view = (await opened(there)).message(0)["view"]
    print(view["pack"]["name"], view["isWon"], view["error"])

asyncio.run(main())
"""


def test_a_bundled_pack_is_played_and_carried_with_no_threads_or_heavy_imports(tmp_path):
    shown = subprocess.check_output([sys.executable, "-c", WITHOUT_THREADS, tmp_path], timeout=60)
    assert shown.split() == [b"Patterns", b"True", b"None"]
    assert Scores(tmp_path / "b/Pairs").read() == [
        {"source": "bundled:patterns", "moves": 8, "ms": 0}
    ]


def test_a_bundled_picture_is_a_file_of_the_page(effects):
    answer = perform(effects, image_work("bundled:shapes", "red-circle.svg"))
    assert answer == {"picture": "games/pairs/packs/shapes/red-circle.svg"}


@pytest.mark.parametrize(
    "work",
    [None, {}, {"kind": "image"}, manifest_work("packs"), image_work("bundled:shapes", "x.svg")],
)
def test_nonsense_is_answered_with_an_error(effects, work):
    assert list(perform(effects, work)) == ["error"]


def test_a_data_folder_that_cannot_be_used_is_reported(effects, tmp_path):
    filled(tmp_path, {"pairs": b"", **orchard()})
    writing = {"kind": "write_scores", "entries": []}
    for work in ({"kind": "list"}, {"kind": "reveal"}, writing, image_work(tmp_path)):
        assert perform(effects, work)["error"].startswith("Could not ")


def test_writes_come_before_a_later_read_even_if_cancelled(effects):
    entries = [{"source": str(n), "moves": n, "ms": n} for n in range(4)]

    async def play():
        works = [{"kind": "write_scores", "entries": [entry]} for entry in entries]
        tasks = [asyncio.create_task(effects.perform(work)) for work in works]
        await asyncio.sleep(0)
        tasks[-1].cancel()
        return await effects.perform({"kind": "read_scores"})

    assert asyncio.run(play()) == {"entries": entries}


def test_folders_are_listed_and_on_a_mac_the_originals_too(effects, tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert perform(effects, {"kind": "list"}) == {"packs": []}
    packs = tmp_path / "pairs/Packs"
    assert packs.is_dir()
    filled(packs, dict.fromkeys(["Cats/a", "ants/a", ".hidden/a", "notes.txt"], b""))
    theirs = filled(tmp_path / "Library/Application Support/Pairs/Packs/Bees", {"a": b""})
    ants, cats = ({"name": name, "source": str(packs / name)} for name in ("ants", "Cats"))
    bees = {"name": "Bees", "source": str(theirs)}
    for platform, expected in (("linux", [ants, cats]), ("darwin", [ants, bees, cats])):
        monkeypatch.setattr(sys, "platform", platform)
        assert perform(effects, {"kind": "list"}) == {"packs": expected}


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")
def test_the_packs_folder_is_made_and_shown(effects, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "xdg-open is not installed" in perform(effects, {"kind": "reveal"})["error"]
    opener = tmp_path / "xdg-open"
    opener.write_text('#!/bin/sh\n: > "$1/shown"\n')
    opener.chmod(0o755)
    assert perform(effects, {"kind": "reveal"}) == {}
    assert (tmp_path / "pairs/Packs/shown").exists()
    opener.write_text("#!/bin/sh\nexit 3\n")
    assert "no file manager" in perform(effects, {"kind": "reveal"})["error"]
