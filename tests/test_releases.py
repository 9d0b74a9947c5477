"""What each release stored opens whole. `tests/release.py` wrote the folders."""

import json
import shutil
import subprocess
import time
from contextlib import closing

import pytest

from decktop.server.keeping.backups import restore
from tests.guests import Player
from tests.keeping import TABLES, move, view
from tests.launch import DECKTOP, ClockedServer
from tests.release import LONG, RELEASES, SURVEY, games, stored


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "release")


@pytest.fixture
def expected(release, monkeypatch):
    """Also turns the clock back, since a shared table closes after a day."""
    found = json.loads((release / "expected.json").read_bytes())
    monkeypatch.setattr(time, "time_ns", lambda: found["written_ns"])
    return found


def test_a_data_folder_opens_and_plays_on(release, expected):
    with ClockedServer(release / "data") as server:
        api, seat = server.client, expected["seat"]
        assert stored(api) == expected["stored"]
        won = view(api, "tables/patience/tri-peaks")
        undone = move(api, "tables/patience/tri-peaks", {"do": "undo"}).json()["view"]
        assert (won["status"], undone["status"]) == ("won", "playing")
        long = "tables/patience/klondike-draw-three"
        assert move(api, long, {"do": "undo", "count": LONG - 1}).json()["view"]["stock"] == 21
        move(api, TABLES["pairs"], {"do": "menu"})
        for _ in range(500):
            if packs := view(api, TABLES["pairs"])["installed"]:
                break
            time.sleep(0.02)
        assert [pack["name"] for pack in packs] == ["Paints"]
        door = api.get("sharing").json()["urls"][0].rstrip("/")
        with closing(Player(f"{door}/api/shared/{seat['id']}/live", seat["token"])) as guest:
            assert guest.catch_up()["hand"] == seat["hand"]


def test_a_backup_restores(release, expected, tmp_path):
    restore(release / "everything.backup", tmp_path / "data")
    with ClockedServer(tmp_path / "data") as server:
        assert stored(server.client) == expected["stored"]


def test_saved_games_open(release, expected, clocked):
    for game in TABLES:
        content = (release / f"{game}.decksave").read_bytes()
        clocked.client.post("saved-games?file=saved", content=content).raise_for_status()
    assert games(clocked.client) == expected["stored"]["games"]


def test_a_survey_resumes(release):
    rows = (release / "survey/deals.csv").read_text("utf-8")
    command = [*DECKTOP, *SURVEY, "--deals", "4", "--out", release / "survey"]
    assert json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["won"] == 4
    assert (release / "survey/deals.csv").read_text("utf-8").startswith(rows)
