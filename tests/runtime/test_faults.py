"""Stored games that are damaged, and a database that cannot be written."""

import os
import sqlite3
from contextlib import closing

import pytest

from decktop.runtime import table as table_module
from decktop.runtime import tasks
from decktop.store import Store, StoreError
from decktop.store.database import FILE_NAME
from tests.app import App
from tests.backups import back_up, restore
from tests.playing import (
    DRAW,
    SETUP,
    TABLE,
    TABLES,
    hear,
    live,
    move,
    notes,
    play,
    run_sql,
    say,
    view,
)
from tests.test_playables import PLAYERS


def test_a_reply_that_cannot_be_saved_is_tried_again(app, monkeypatch):
    monkeypatch.setattr(tasks, "RETRY_SECONDS", 0.01)
    api, table = app.client, TABLES["pairs"]
    api.put(table, json={"setup": {}})
    fail = "WHEN new.kind = 'reply' BEGIN SELECT RAISE(FAIL, 'no room'); END"
    run_sql(app.data, f"CREATE TRIGGER full BEFORE INSERT ON events {fail}")
    with live(app, table) as socket:
        say(socket, "attend", attending=True)
        say(socket, "move", after=0, move={"do": "pack", "source": "bundled:patterns"})
        assert "no room" in hear(socket, "refused")["reason"]["en"]
        run_sql(app.data, "DROP TRIGGER full")
        while hear(socket, "view")["view"]["pack"]["source"] != "bundled:patterns":
            pass


@pytest.mark.parametrize(
    ("state", "place"), [("substr(state, 9)", "Damaged"), ("'{}'", "Games Set Aside")]
)
def test_a_game_that_cannot_be_loaded_is_set_aside_and_another_dealt(tmp_path, state, place):
    with App(tmp_path) as app:
        for game in PLAYERS:
            play(app.client, game, count=1)
    run_sql(tmp_path, f"UPDATE snapshots SET state = {state}")
    spoilt = {*run_sql(tmp_path, "SELECT state FROM snapshots")}
    with App(tmp_path) as app:
        api = app.client
        for game, (setup, _) in PLAYERS.items():
            assert api.get(f"{TABLES[game]}/file").status_code == 409
            assert api.put(TABLES[game], json={"setup": setup}).json()["moves"] == 0
        assert [place in note for note in notes(app)] == [True] * 4
        for aside in api.get("set-aside").json():
            assert api.post(f"set-aside/{aside['game']}/{aside['name']}").status_code == 409
    kept = set()
    for path in tmp_path.rglob("*.sqlite"):
        with closing(sqlite3.connect(path)) as db:
            kept.update(db.execute("SELECT state FROM snapshots"))
    assert spoilt <= kept


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET data = '{'",
        'UPDATE events SET data = \'{"seat":0,"move":7}\'',
        "UPDATE events SET data = replace(data, 'stock', 'gone')",  # as if later rules refused it
        "DELETE FROM events",
    ],
)
def test_a_game_goes_on_from_before_a_damaged_move(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(table_module.Table, "checkpoint", lambda _: None)  # as after a kill
    with App(tmp_path) as app:
        app.client.put(TABLE, json=SETUP)
        for _ in range(4):
            move(app.client, TABLE, DRAW)
    run_sql(tmp_path, f"{damage} WHERE number = 3")
    for stock in (22, 21):
        with App(tmp_path) as app:
            assert view(app.client, TABLE)["stock"] == stock
            move(app.client, TABLE, DRAW)
    (copy,) = (tmp_path / "Damaged").iterdir()
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT max(number) FROM events").fetchone() == (4,)


def test_a_damaged_design_and_damaged_scores_are_set_aside(app):
    api, scores = app.client, app.data / "Pairs/scores.json"
    id = api.post("designs?file=mine.cardz", content=SETUP["setup"]["design"]).json()["design"][
        "id"
    ]
    run_sql(app.data, "UPDATE designs SET content = x'7b00'")
    assert api.get(f"designs/{id}").status_code == 404
    scores.parent.mkdir(exist_ok=True)
    scores.write_text('{"packs": [{"source": "a", "moves": "9", "ms": 1}]}')
    found = scores.read_bytes()
    with live(app, "desktop") as socket:
        hear(socket, "notice")
        api.put(TABLES["pairs"], json={"setup": {}})
        told = hear(socket, "notice")["faults"]
    kept = [*app.data.glob("Damaged/*"), *app.data.glob("Pairs/scores.damaged-*")]
    assert [path.read_bytes() for path in kept] == [b"{\0", found]
    assert all(str(path) in note for path, note in zip(kept, told, strict=True))


def test_a_backup_leaves_out_what_would_make_restore_refuse_it_and_says_so(tmp_path):
    with App(tmp_path / "old") as app:
        play(app.client, "make24", count=1)
        play(app.client, "patience", count=1)
    run_sql(app.data, "UPDATE snapshots SET state = '{' WHERE table_id = 1")
    assert back_up(app.data, tmp_path / "backup").damaged == ["make24/own"]
    with App(app.data) as app, live(app, "desktop") as socket:
        app.client.get("backup").raise_for_status()
        assert hear(socket, "notice")["faults"] == ["make24/own"]
    assert restore(tmp_path / "backup", tmp_path / "new").added["games"] == 1


def test_a_database_that_may_not_be_written_is_named(tmp_path, monkeypatch):
    Store(tmp_path).close()
    monkeypatch.setattr(os, "access", lambda path, _: path.name != FILE_NAME)  # root may write any
    with pytest.raises(StoreError, match=f"{FILE_NAME} may not be written"):
        Store(tmp_path)
