"""A fifth game costs two folders, and a line in each of two lists."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import decktop

STARTER = Path(__file__).parents[2] / "examples/starter/decktop"
LINES = {
    "games.py": ('    "pairs",\n', '    "higher",\n'),
    "web/games/index.js": ('  import("./pairs/index.js"),\n', '  import("./higher/index.js"),\n'),
}


@pytest.fixture
def extended(server, tmp_path, monkeypatch):
    """A server started from a copy of the package, with the starter added as the guide says."""
    package = shutil.copytree(decktop.__path__[0], tmp_path / "src/decktop")
    shutil.copytree(STARTER, package, dirs_exist_ok=True)
    for name, (last, new) in LINES.items():
        listed = (package / name).read_text("utf-8")
        (package / name).write_text(listed.replace(last, last + new), "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    return server.start()


def test_the_starter_gets_a_window_saves_and_statistics(extended, visit):
    desktop = visit(extended).enter()
    desktop.button("Higher or Lower").dblclick()
    cards = desktop.front.locator(".felt > div")
    expect(cards).to_have_count(1)
    first = cards.get_attribute("aria-label")
    with desktop.page.expect_download() as saving:
        desktop.choose("File", "Save Game As a File")
    assert saving.value.suggested_filename == "Higher or Lower, 0 right.decksave"

    for turned in range(2, 7):
        desktop.button("Higher").click(delay=400)
        expect(cards).to_have_count(turned)
        if desktop.button("Higher").is_disabled():
            break
    expect(desktop.message).to_have_text(re.compile("You have won|The game is over"))
    desktop.choose("Game", "Statistics")
    expect(desktop.window("Statistics")).to_contain_text("Higher or Lower")
    (row,) = desktop.api.get("statistics").json()
    assert (row["game"], row["played"]) == ("higher", 1)

    extended.kill()
    extended.start()
    assert len(desktop.api.get("tables/higher/own").json()["view"]["cards"]) == turned
    saved = saving.value.path().read_bytes()
    assert json.loads(saved)["game"] == "higher"
    desktop.api.post("saved-games", content=saved).raise_for_status()
    shown = desktop.window("Higher or Lower").locator(".felt > div")
    expect(shown).to_have_count(1)
    expect(shown).to_have_attribute("aria-label", first)
