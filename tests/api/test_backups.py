"""Backing up and restoring through the routes, while Decktop runs."""

import json
import random
from pathlib import Path

import pytest

from tests.app import App
from tests.backups import restore
from tests.guests import Party
from tests.launch import ClockedServer
from tests.playing import TABLES, hear, install_pack, live, open_pack, play, save, view

RELEASE = Path(__file__).parents[1] / "releases/0.1.0/everything.backup"
KLONDIKE = TABLES["patience"]


def take(api, content, file="mine.backup"):
    return api.post("backup", params={"file": file}, content=content)


def test_a_running_decktop_takes_a_backup_in_and_its_tabs_follow(app, tmp_path):
    with App(tmp_path / "other") as other:
        theirs = {game: save(other.client, play(other.client, game)) for game in TABLES}
        backup = other.client.get("backup").content
    api = app.client
    ours = save(api, play(api, "patience", 3))
    api.put(TABLES["make24"], json={"setup": {}})
    with live(app, "desktop") as tab, live(app, TABLES["make24"]) as untouched:
        report = take(api, backup).json()
        hear(tab, "restored")
        with pytest.raises(EOFError):
            hear(untouched, "no such message")
    assert report["notes"] == [
        "Both had a game of Klondike. Yours stays; the backup's is in File > Games Set Aside."
    ]
    assert {game: save(api, TABLES[game]) for game in TABLES} == {**theirs, "patience": ours}
    assert not any(take(api, backup).json()["added"].values())
    (aside,) = (each for each in api.get("set-aside").json() if each["game"] == "patience")
    api.post(f"set-aside/patience/{aside['name']}").raise_for_status()
    assert save(api, KLONDIKE) == theirs["patience"]


def test_the_routes_and_the_commands_have_one_format(app, tmp_path):
    by_command = restore(RELEASE, tmp_path / "first")
    assert take(app.client, RELEASE.read_bytes()).json()["added"] == by_command.added
    (tmp_path / "again").write_bytes(app.client.get("backup").content)
    assert restore(tmp_path / "again", tmp_path / "second").added == by_command.added


def test_the_report_says_what_was_added_in_its_readers_language(app):
    report = app.client.post("backup?language=de", content=RELEASE.read_bytes()).json()
    assert f"{report['added']['games']} Spiele, " in report["summary"]
    assert take(app.client, RELEASE.read_bytes()).json()["summary"] == "It added nothing new."


def test_a_bad_backup_is_named_and_changes_nothing(app):
    api = app.client
    before, sound = save(api, play(api, "patience")), RELEASE.read_bytes()
    for content, cause in [(b"", "not a backup"), (before, "not a backup"), (sound[:-9], "cut")]:
        (fault,) = take(api, content, "my.file").json()["faults"]
        assert (fault.startswith("my.file: "), cause in fault) == (True, True)
    assert (save(api, KLONDIKE), api.get("set-aside").json()) == (before, [])


def test_the_server_takes_a_large_backup_and_its_shared_table_but_lets_no_guest_in(
    clocked, tmp_path
):
    with ClockedServer(tmp_path / "other") as other:
        (install_pack(other.data) / "film").write_bytes(random.randbytes(5 * 2**20))
        Party(other).close()
        tables = other.client.get("sharing").json()["tables"]
        backup = other.client.get("backup").content
    assert take(clocked.client, backup).json()["added"]["packs"] == 1
    sharing = clocked.client.get("sharing").json()
    assert (sharing["tables"], sharing["open"]) == (tables, False)
    assert "sharing.door" not in clocked.client.get("settings").json()


def test_a_host_without_files_leaves_a_large_packs_folder_out_and_plays_on(app, tmp_path):
    pack = install_pack(app.data)
    open_pack(app.client, pack)
    with (pack / "film").open("wb") as file:
        file.truncate(33 * 2**20)
    with App(tmp_path / "phone", has_files=False) as phone:
        report = take(phone.client, app.client.get("backup").content).json()
        assert (report["added"]["packs"], "too large" in json.dumps(report["notes"])) == (0, True)
        picture = view(phone.client, TABLES["pairs"])["cards"][0]["picture"]
        assert phone.client.get(picture.removeprefix("api/")).status_code == 200
