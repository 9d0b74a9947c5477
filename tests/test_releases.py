"""What each release stored opens whole. `tests/release.py` wrote the folders."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from tests.backups import back_up, restore
from tests.guests import Player
from tests.launch import DECKTOP, ClockedServer
from tests.playing import TABLES, move, view
from tests.release import LONG, RELEASES, SURVEY, games, stored


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "release")


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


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
        guests = api.get("sharing").json()["urls"][0].rstrip("/")
        with closing(Player(f"{guests}/api/shared/{seat['id']}/live", seat["token"])) as guest:
            assert guest.catch_up()["hand"] == seat["hand"]


def test_a_backup_restores(release, expected, tmp_path):
    restore(release / "everything.backup", tmp_path / "data")
    with ClockedServer(tmp_path / "data") as server:
        assert stored(server.client) == expected["stored"]


CAFE = '{"name": "Café – €",\n"depots": [{"name": "stock", "type": "Stock"}]}'
FORGIVEN = {
    "Windows-1252": CAFE.encode("cp1252"),
    "mixed": CAFE.encode().replace("é".encode(), b"\xe9"),
    "two marks": f"\ufeff{CAFE}".encode("utf-16"),
    "Ctrl-Z": f"{CAFE}\x1a".encode(),
    "converted twice": CAFE.replace("\n", "\r\r\n").encode(),
}
STILL_READ = {name: CAFE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be")}


@pytest.mark.slow
@pytest.mark.parametrize("way", ["folder", "backup", "damaged folder"])
def test_designs_that_only_the_first_release_could_read_are_converted(tmp_path, way):
    data, files = shutil.copytree(RELEASES / "0.1.0/data", tmp_path / "old"), FORGIVEN | STILL_READ
    with closing(sqlite3.connect(data / "decktop.sqlite")) as db, db:
        for n, (name, content) in enumerate(files.items()):
            row = (f"yours.{n}", name, content)
            db.execute("INSERT INTO designs VALUES (?, ?, 'Café – €', NULL, '[]', ?, 52)", row)
    if way == "backup":
        back_up(data, tmp_path / "backup")
        restore(tmp_path / "backup", data := tmp_path / "new")
    elif way == "damaged folder":
        with (data / "decktop.sqlite").open("r+b") as file:
            file.seek(36)  # the header's count of free pages
            file.write(b"\0\0\0\x63")
    with ClockedServer(data) as server:
        for n, name in enumerate(files):
            assert server.client.get(f"designs/yours.{n}").json()["text"] == CAFE
            if name in STILL_READ:
                assert server.client.get(f"designs/yours.{n}/file").content == files[name]
    assert (data / "Damaged").exists() == (way == "damaged folder")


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


def test_a_survey_keeps_its_rows_when_it_is_given_an_effort(release):
    folder = release / "survey"
    head, *rows = (folder / "deals.csv").read_text("utf-8").splitlines()
    command = [*DECKTOP, *SURVEY, "--deals", "4", "--effort", "9000000", "--out", folder]
    assert json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["won"] == 4
    *old, new = (folder / "deals.csv").read_text("utf-8").splitlines()
    assert old[: len(rows) + 1] == [f"{head},allowed_effort", *(f"{row},inf" for row in rows)]
    assert new.endswith(",9000000")
    assert json.loads((folder / "survey.json").read_text("utf-8"))["format"] == 2
