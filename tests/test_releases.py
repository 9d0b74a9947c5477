"""What each release stored opens whole. `tests/release.py` wrote the folders.

`tests/browser/test_releases.py` opens them on the site.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from decktop import patience
from decktop.core.text import Text
from decktop.hosts.server.instance import Instance
from decktop.lab.survey.folder import open_folder
from decktop.store import StoreError
from tests.backups import back_up, restore
from tests.guests import Player
from tests.launch import ClockedServer
from tests.patience.commands import command_line  # noqa: F401
from tests.playing import DRAW, TABLES, move, view
from tests.release import LONG, OWN_DEAL, RELEASES, SURVEYS, stored, survey_command
from tests.waiting import wait_until


def each_release(holding=""):
    names = sorted(folder.name for folder in RELEASES.iterdir() if (folder / holding).exists())
    return pytest.mark.parametrize("name", names)


@pytest.fixture
def release(name, tmp_path):
    return shutil.copytree(RELEASES / name, tmp_path / "release")


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


def assert_photos_show(api):
    shown = [card for card in view(api, TABLES["pairs"])["cards"] if "picture" in card]
    answers = [api.get(card["picture"].partition("api/")[2]) for card in shown]
    assert [answer.status_code for answer in answers] == [200, 200]


def packs(api, kind):
    move(api, TABLES["pairs"], {"do": "menu"})
    wait_until(lambda: view(api, TABLES["pairs"])[kind])
    return [pack["name"] for pack in view(api, TABLES["pairs"])[kind]]


def play_on(api, expected):
    assert stored(api, expected) == expected
    won = view(api, "tables/patience/tri-peaks")
    undone = move(api, "tables/patience/tri-peaks", {"do": "undo"}).json()["view"]
    assert (won["status"], undone["status"]) == ("won", "playing")
    long = "tables/patience/klondike-draw-three"
    assert move(api, long, {"do": "undo", "count": LONG - 1}).json()["view"]["stock"] == 21
    assert packs(api, "installed") == ["Paints"]
    if "solitaires" not in expected:  # 0.1.0 had none of the rest
        return
    assert packs(api, "photos") == ["Inks"]
    assert "asks" in move(api, f"tables/patience/{OWN_DEAL}", DRAW).json()["frames"][0]
    for game, table in expected["set aside"]:
        assert api.post(f"set-aside/{game}/{table}").is_success
    assert_photos_show(api)
    for id, (earlier,) in expected["versions"].items():
        edited = expected["designs"][id].replace('"name": "Links"', '"name": "Other"')
        assert api.post("designs?file=other.cardz", content=edited).json()["design"]["id"] == id
        assert earlier in stored(api, ["versions"])["versions"][id]


@each_release()
def test_a_data_folder_opens_and_plays_on(release, expected):
    with ClockedServer(release / "data") as server:
        api, seat = server.client, expected["seat"]
        play_on(api, expected["stored"])
        guests = api.get("sharing").json()["urls"][0].rstrip("/")
        with closing(Player(f"{guests}/api/shared/{seat['id']}/live", seat["token"])) as guest:
            assert guest.catch_up()["hand"] == seat["hand"]


@each_release()
def test_a_backup_restores(release, expected, tmp_path):
    restore(release / "everything.backup", tmp_path / "data")
    with ClockedServer(tmp_path / "data") as server:
        play_on(server.client, expected["stored"])


@each_release()
def test_a_game_that_has_only_been_opened_since_is_not_kept_twice(release):
    with ClockedServer(release / "data") as server:
        api, text = server.client, patience.catalogue()["klondike"].read_text("utf-8")
        aside = api.get("set-aside").json()
        api.put(TABLES["patience"], json={"setup": {"design": f"// A later text\n{text}"}})
        api.post("backup", content=(release / "everything.backup").read_bytes()).raise_for_status()
        api.post("saved-games", content=(release / "patience.decksave").read_bytes())
        assert api.get("set-aside").json() == aside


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


def open_saved_games(api, release):
    if (photos := release / "photos.decksave").exists():
        api.post("saved-games", content=photos.read_bytes()).raise_for_status()
        assert_photos_show(api)
    for file in {*release.glob("*.decksave")} - {photos}:
        api.post("saved-games", content=file.read_bytes()).raise_for_status()
    expected = json.loads((release / "expected.json").read_bytes())["stored"]
    saved = {kind: expected[kind] for kind in ("games", "solitaires") if kind in expected}
    assert stored(api, saved) == saved


@each_release()
def test_saved_games_open(release, clocked):
    open_saved_games(clocked.client, release)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "kind"),
    [(path.parent.name, kind) for kind in SURVEYS for path in sorted(RELEASES.glob(f"*/{kind}"))],
)
def test_a_survey_resumes(decktop, threaded, release, kind):
    before = {file: file.read_text("utf-8") for file in (release / kind).rglob("deals.csv")}
    summary = json.loads(decktop(*survey_command(kind, 4, release))[1])
    assert (summary["deals"], len(summary.get("surveys", [summary]))) == (4, len(before))
    for file, rows in before.items():
        assert file.read_text("utf-8").removeprefix(rows).startswith("4,")


@pytest.mark.slow
def test_a_survey_keeps_its_rows_when_it_is_given_an_effort(decktop, threaded, tmp_path):
    folder = shutil.copytree(RELEASES / "0.1.0/survey", tmp_path / "survey")
    head, *rows = (folder / "deals.csv").read_text("utf-8").splitlines()
    _, summary, _ = decktop(*survey_command("survey", 4, tmp_path), "--effort=9000000")
    assert json.loads(summary)["won"] == 4
    *old, new = (folder / "deals.csv").read_text("utf-8").splitlines()
    assert old[: len(rows) + 1] == [f"{head},allowed_effort", *(f"{row},inf" for row in rows)]
    assert new.endswith(",9000000")
    assert json.loads((folder / "survey.json").read_text("utf-8"))["format"] == 2


def test_a_survey_goes_on_when_its_design_has_come_to_spell_out_its_one_pack(tmp_path):
    """As Golf and Gaps have since 0.1.0."""
    golf = patience.catalogue()["golf"].read_text("utf-8")
    earlier = golf.replace('"decks": [{"count": "{packs}"}],', "")
    assert earlier != golf
    for text in (earlier, golf):
        with open_folder(tmp_path, "Golf", Text("golf", text)):
            assert (tmp_path / "design.cardz").read_text("utf-8") == earlier


LOCK_AS_THE_FIRST_RELEASE = """
import sqlite3, sys
locks = [sqlite3.connect(path, isolation_level=None) for path in sys.argv[1:]]
for lock in locks:
    lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
print(flush=True)
sys.stdin.read()
"""


def test_a_folder_is_left_alone_while_the_first_release_is_at_work_in_it(tmp_path):
    data, folder = tmp_path / "data", tmp_path / "survey"
    for each in (data, folder):
        each.mkdir()
    design = Text("golf", patience.catalogue()["golf"].read_text("utf-8"))
    locks = (data / "lock", folder / ".survey-lock")
    command = [sys.executable, "-c", LOCK_AS_THE_FIRST_RELEASE, *locks]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as old:
        old.stdout.readline()
        with pytest.raises(StoreError, match="an older Decktop is running"):
            Instance(data).claim()
        with pytest.raises(OSError, match="another survey"), open_folder(folder, "Golf", design):
            pass
    instance = Instance(data)
    assert instance.claim()
    instance.release()
