import asyncio
import sys

import pytest

from tests.pairs.packs.samples import (
    filled,
    image_work,
    manifest_work,
    orchard,
    perform,
)


def test_starting_touches_nothing(effects, tmp_path):
    assert list(tmp_path.iterdir()) == []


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
    filled(tmp_path, {"data": b"", **orchard()})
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
    packs = tmp_path / "data/Packs"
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
    assert (tmp_path / "data/Packs/shown").exists()
    opener.write_text("#!/bin/sh\nexit 3\n")
    assert "no file manager" in perform(effects, {"kind": "reveal"})["error"]
