"""Saved games and a watched design, as a person meets them."""

import json
import re
import subprocess
from contextlib import closing

from playwright.sync_api import expect

from decktop import patience
from decktop.store.database import connect
from tests.launch import DECKTOP

GOLF = patience.catalogue()["golf"].read_text("utf-8")


def titled(title):
    return re.sub(r'"name":\s*"Golf"', f'"name": "{title}"', GOLF, count=1)


def draw(desktop, moves):
    desktop.choose("Game", "Tap the Stock")
    expect(desktop.fact("Moves")).to_have_text(str(moves))


def test_a_game_is_saved_and_opened_on_another_decktop(desktop, visit, server, tmp_path):
    desktop.patience("golf", deal=7)
    draw(desktop, 1)
    with desktop.page.expect_download() as download:
        desktop.choose("File", "Save Game As a File")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.name == "Golf, deal 7, move 1.decksave"

    other = visit(server.start(file))
    expect(other.front.get_by_label("Deal number")).to_have_value("7")
    draw(other, 2)
    other.drop({"renamed.json": file.read_bytes(), "m.cardz": titled("Mine").encode()})
    expect(other.window("Mine")).to_be_visible()
    expect(other.page.get_by_role("alert")).to_contain_text("Games Set Aside")
    other.choose("File", "Games Set Aside")
    expect(other.front.get_by_role("listitem")).to_contain_text("Golf, deal 7, move 2")
    assert other.serious_axe_findings() == []
    other.button("Resume").click()
    expect(other.fact("Moves")).to_have_text("2")

    assert server.launch_again(file).returncode == 0
    expect(other.fact("Moves")).to_have_text("1")
    other.drop({"cut.decksave": file.read_bytes()[:-99]})
    expect(other.page.get_by_role("dialog")).to_contain_text("cut short")


def test_a_watched_design_is_dealt_again_on_each_good_save(visit, server, tmp_path):
    file, second = tmp_path / "mine.cardz", tmp_path / "second.cardz"
    file.write_text(titled("Mine"), "utf-8")
    desktop = visit(server.start(file, "--watch"))
    desktop.deal(7)
    draw(desktop, 1)
    file.write_text(titled("Mine")[:-20], "utf-8")
    expect(desktop.page.get_by_role("alert")).to_contain_text("mine.cardz:")
    draw(desktop, 2)
    file.write_text(f"// mended\n{titled('Mine')}", "utf-8")
    expect(desktop.fact("Moves")).to_have_text("0")
    expect(desktop.page.get_by_role("alert")).to_have_count(0)
    with closing(connect(server.data)) as db:
        assert db.execute("SELECT * FROM outcomes").fetchall() == []

    second.write_text(titled("Renamed"), "utf-8")
    second.replace(file)
    expect(desktop.page.locator("decktop-window h2")).to_have_text(["Renamed"])
    expect(desktop.front.get_by_label("Deal number")).to_have_value("7")
    designs = desktop.api.get("designs").json()
    assert [design["title"] for design in designs if design["yours"]] == ["Renamed"]

    second.write_text(titled("Second"), "utf-8")
    command = [*DECKTOP, second, "--watch", "--data", server.data, "--no-browser"]
    watcher = subprocess.Popen(command)
    try:
        expect(desktop.window("Second")).to_be_visible()
        second.write_text(titled("Third"), "utf-8")
        expect(desktop.window("Third")).to_be_visible()
        desktop.api.post("desktop/quit")
        assert watcher.wait(timeout=20) == 0
    finally:
        watcher.kill()


def test_a_design_that_was_replaced_is_brought_back_from_your_games(desktop):
    api, page = desktop.api, desktop.page
    golf, freecell = (
        json.dumps(json.loads(api.get(f"designs/{name}/file").content) | {"name": "My Game"})
        for name in ("golf", "freecell")
    )
    desktop.add_file("game.cardz", golf.encode())
    expect(desktop.window("My Game")).to_be_visible()
    desktop.add_file("game.cardz", freecell.encode())
    expect(page.get_by_role("alert")).to_contain_text("This replaced My Game (game.cardz)")
    desktop.button("OK").click()
    desktop.open("patience-browser", "yours")
    desktop.button("Earlier Versions…").click()
    expect(desktop.button("Bring Back")).to_be_visible()
    assert desktop.serious_axe_findings() == []
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Download").click()
    assert download.value.path().read_text("utf-8") == golf
    desktop.button("Bring Back").click()
    expect(page.get_by_role("alert")).to_contain_text("is back")
    desktop.button("OK").click()
    (id,) = (each["id"] for each in api.get("designs").json() if each["yours"])
    assert api.get(f"designs/{id}/file").text == golf
    desktop.button("Earlier Versions…").click()
    desktop.button("Keep Both").click()
    expect(desktop.front.locator(".game-tile")).to_have_count(2)
