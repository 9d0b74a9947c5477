"""A server whose disk fills, whose stored games are damaged, or whose workers are killed."""

import json
import multiprocessing
import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from decktop.hosts.server.instance import Instance
from decktop.patience.library import designs as library
from decktop.runtime import table as table_module
from decktop.runtime import tasks
from decktop.store import Store, StoreError
from decktop.store.database import FILE_NAME
from tests.backups import back_up, restore
from tests.launch import ClockedServer
from tests.playing import DRAW, SETUP, TABLE, TABLES, hear, live, move, play, say, view
from tests.test_playables import PLAYERS


def notes(server):
    with live(server, "desktop") as socket:
        return hear(socket, "notice")["faults"]


def run(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()


def test_play_stops_on_a_full_disk_and_goes_on_when_there_is_room(server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process")

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    table = TABLES["hitotsu"]
    with server.start().api() as api:
        api.put(TABLE, json=SETUP)
        api.put(table, json={"setup": {"computers": [True] * 4, "computerMs": 0}})
        allow((server.data / f"{FILE_NAME}-wal").stat().st_size + 2000)  # half of a page
        assert "disk is full" in move(api, TABLE, DRAW).json()["detail"]
        assert api.put("settings/sound", json={"value": 0}).status_code == 507
        with live(server, table) as socket:
            say(socket, "attend", attending=True)
            assert "disk is full" in hear(socket, "refused")["reason"]["en"]
            allow(resource.RLIM_INFINITY)
            assert hear(socket, "view")["view"]["at"] == 1
        assert move(api, TABLE, DRAW).json()["view"]["stock"] == 23
    server.kill()
    with ClockedServer(server.data) as again:
        assert view(again.client, TABLE)["stock"] == 23
    assert not (server.data / "Damaged").exists()


def test_a_reply_that_cannot_be_saved_is_tried_again(clocked, monkeypatch):
    monkeypatch.setattr(tasks, "RETRY_SECONDS", 0.01)
    api, table = clocked.client, TABLES["pairs"]
    api.put(table, json={"setup": {}})
    fail = "WHEN new.kind = 'reply' BEGIN SELECT RAISE(FAIL, 'no room'); END"
    run(clocked.data, f"CREATE TRIGGER full BEFORE INSERT ON events {fail}")
    with live(clocked, table) as socket:
        say(socket, "attend", attending=True)
        say(socket, "move", after=0, move={"do": "pack", "source": "bundled:patterns"})
        assert "no room" in hear(socket, "refused")["reason"]["en"]
        run(clocked.data, "DROP TRIGGER full")
        while hear(socket, "view")["view"]["pack"]["source"] != "bundled:patterns":
            pass


@pytest.mark.parametrize(
    ("state", "place"), [("substr(state, 9)", "Damaged"), ("'{}'", "Games Set Aside")]
)
def test_a_game_that_cannot_be_loaded_is_set_aside_and_another_dealt(tmp_path, state, place):
    with ClockedServer(tmp_path) as server:
        for game in PLAYERS:
            play(server.client, game, count=1)
    run(tmp_path, f"UPDATE snapshots SET state = {state}")
    spoilt = {*run(tmp_path, "SELECT state FROM snapshots")}
    with ClockedServer(tmp_path) as server:
        api = server.client
        for game, (setup, _) in PLAYERS.items():
            assert api.get(f"{TABLES[game]}/file").status_code == 409
            assert api.put(TABLES[game], json={"setup": setup}).json()["moves"] == 0
        assert [place in note for note in notes(server)] == [True] * 4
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
        "DELETE FROM events",
    ],
)
def test_a_game_goes_on_from_before_a_damaged_move(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(table_module.Table, "checkpoint", lambda _: None)  # as after a kill
    with ClockedServer(tmp_path) as server:
        server.client.put(TABLE, json=SETUP)
        for _ in range(4):
            move(server.client, TABLE, DRAW)
    run(tmp_path, f"{damage} WHERE number = 3")
    for stock in (22, 21):
        with ClockedServer(tmp_path) as server:
            assert view(server.client, TABLE)["stock"] == stock
            move(server.client, TABLE, DRAW)
    (copy,) = (tmp_path / "Damaged").iterdir()
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT max(number) FROM events").fetchone() == (4,)


def test_a_damaged_design_and_damaged_scores_are_set_aside(clocked):
    api, scores = clocked.client, clocked.data / "Pairs/scores.json"
    id = api.post("designs?file=mine.cardz", content=SETUP["setup"]["design"]).json()["design"][
        "id"
    ]
    run(clocked.data, "UPDATE designs SET content = x'7b00'")
    assert api.get(f"designs/{id}").status_code == 404
    scores.parent.mkdir(exist_ok=True)
    scores.write_text('{"packs": [{"source": "a", "moves": "9", "ms": 1}]}')
    found = scores.read_bytes()
    with live(clocked, "desktop") as socket:
        hear(socket, "notice")
        api.put(TABLES["pairs"], json={"setup": {}})
        told = hear(socket, "notice")["faults"]
    kept = [*clocked.data.glob("Damaged/*"), *clocked.data.glob("Pairs/scores.damaged-*")]
    assert [path.read_bytes() for path in kept] == [b"{\0", found]
    assert all(str(path) in note for path, note in zip(kept, told, strict=True))


def test_a_damaged_shared_table_closes(tmp_path, share):
    with ClockedServer(tmp_path) as server:
        share(server)
    run(tmp_path, "DELETE FROM snapshots")
    ((name,),) = run(tmp_path, "SELECT name FROM rooms")
    with ClockedServer(tmp_path) as server:
        assert server.client.get(f"shared/{name}").status_code == 404
        assert name in notes(server)[0]
    assert run(tmp_path, "SELECT * FROM rooms") == []


def test_a_backup_leaves_out_what_would_make_restore_refuse_it(tmp_path, caplog):
    with ClockedServer(tmp_path / "old") as server:
        play(server.client, "make24", count=1)
        play(server.client, "patience", count=1)
    run(server.data, "UPDATE snapshots SET state = '{' WHERE table_id = 1")
    back_up(server.data, tmp_path / "backup")
    assert "left out what cannot be read: make24/own" in caplog.text
    assert restore(tmp_path / "backup", tmp_path / "new").added["games"] == 1


def test_a_damaged_lock_does_not_bar_the_folder_and_still_keeps_it_to_one(tmp_path):
    (tmp_path / "lock").write_bytes(b"rubbish" * 99)
    first, second = Instance(tmp_path), Instance(tmp_path)
    assert (first.claim(), second.claim(), second.is_running) == (True, False, True)
    first.release()


def test_a_database_that_may_not_be_written_is_named(tmp_path, monkeypatch):
    Store(tmp_path).close()
    monkeypatch.setattr(os, "access", lambda path, _: path.name != FILE_NAME)  # root may write any
    with pytest.raises(StoreError, match=f"{FILE_NAME} may not be written"):
        Store(tmp_path)


def test_a_killed_worker_is_reported_and_replaced(clocked):
    others, api = {*multiprocessing.active_children()}, clocked.client
    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(api.post, "studio/strict", json={"text": "{}"})
        while not (workers := {*multiprocessing.active_children()} - others):
            time.sleep(0.005)
        workers.pop().kill()
        assert "a worker process died" in asking.result().json()["detail"]
    assert api.post("studio/strict", json={"text": "{}"}, timeout=60).status_code == 200


def test_the_catalogues_index_is_current():
    index = {id: list(entry) for id, entry in library.indexed().items()}
    assert json.loads(library.INDEX.read_bytes()) == index, "run tools/index_catalogue.py"
