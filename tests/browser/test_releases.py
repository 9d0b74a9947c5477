"""What each release stored opens whole on the site. `tests/release.py` wrote the folders."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.browser import storage
from tests.playing import DRAW, move
from tests.release import RELEASES, VEGAS, stored
from tests.test_releases import each_release, open_saved_games


@each_release(holding=storage.FILE_NAME)
def test_a_browser_comes_back_to_its_games_its_window_and_its_language(chromium, site, name):
    expected = json.loads((RELEASES / name / "expected.json").read_bytes())["site"]
    kept = gzip.decompress((RELEASES / name / storage.FILE_NAME).read_bytes()).decode()
    with chromium.new_context(reduced_motion="reduce") as context:
        storage.write(context, site, kept)
        desktop = storage.visit(context, site)
        assert stored(desktop.api, expected) == expected
        expect(desktop.page.get_by_role("menuitem", name="Datei")).to_be_visible()
        expect(desktop.front).to_have_accessible_name("Vegas Klondike")
        expect(desktop.front.locator(".card[aria-label]").first).to_be_visible()
        desktop.wait_for_clock(f"patience/{VEGAS}", is_running=True)
        assert move(desktop.api, f"tables/patience/{VEGAS}", DRAW).is_success
    assert desktop.errors == []


@pytest.mark.thorough
@each_release()
def test_a_backup_restores(visit, site, name):
    expected = json.loads((RELEASES / name / "expected.json").read_bytes())["stored"]
    api = visit(site).api
    api.post("backup", content=(RELEASES / name / "everything.backup").read_bytes())
    assert stored(api, expected) == expected


@pytest.mark.thorough
@each_release()
def test_saved_games_open(visit, site, name):
    open_saved_games(visit(site).api, RELEASES / name)
