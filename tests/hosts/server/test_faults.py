"""A server that is killed, whose disk fills, or whose workers or clients go away."""

import logging
import multiprocessing
import random
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from decktop.hosts.server.instance import Instance
from decktop.store.database import FILE_NAME
from tests.launch import ClockedServer
from tests.playing import DRAW, SETUP, TABLE, TABLES, hear, live, move, notes, run_sql, say, view


def test_every_acknowledged_move_survives_a_kill_at_any_moment(server):
    chance, acknowledged = random.Random(1), {}
    for _ in range(5):
        server.start()
        with server.api() as client:
            table = client.put(TABLE, json=SETUP).json()
            last = max(acknowledged, default=0)
            assert table["moves"] in (last, last + 1)  # one more may have been saved, unanswered
            assert table["view"] == acknowledged.setdefault(table["moves"], table["view"])
            killer = threading.Timer(chance.uniform(0.05, 0.4), server.process.kill)
            killer.start()
            with suppress(httpx.TransportError):
                for _ in range(100_000):
                    move = (
                        {"do": "undo"}
                        if table["view"]["canUndo"] and chance.random() < 0.2
                        else DRAW
                    )
                    table = client.post(
                        f"{TABLE}/moves", json={"after": table["moves"], "move": move}
                    ).json()
                    acknowledged[table["moves"]] = table["view"]
            killer.join()
        server.kill()
    assert len(acknowledged) > 5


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
        with live(server, table) as page:
            say(page, "attend", attending=True)
            assert "disk is full" in hear(page, "refused")["reason"]["en"]
            allow(resource.RLIM_INFINITY)
            assert hear(page, "view")["view"]["at"] == 1
        assert move(api, TABLE, DRAW).json()["view"]["stock"] == 23
    server.kill()
    with ClockedServer(server.data) as again:
        assert view(again.client, TABLE)["stock"] == 23
    assert not (server.data / "Damaged").exists()


def test_a_damaged_shared_table_closes(tmp_path, share):
    with ClockedServer(tmp_path) as server:
        share(server)
    run_sql(tmp_path, "DELETE FROM snapshots")
    ((name,),) = run_sql(tmp_path, "SELECT name FROM rooms")
    with ClockedServer(tmp_path) as server:
        assert server.client.get(f"shared/{name}").status_code == 404
        assert name in notes(server)[0]
    assert run_sql(tmp_path, "SELECT * FROM rooms") == []


def test_a_damaged_lock_does_not_bar_the_folder_and_still_keeps_it_to_one(tmp_path):
    (tmp_path / "lock").write_bytes(b"rubbish" * 99)
    first, second = Instance(tmp_path), Instance(tmp_path)
    assert (first.claim(), second.claim(), second.is_running) == (True, False, True)
    first.release()


def test_a_killed_worker_is_reported_and_replaced(clocked):
    others, api = {*multiprocessing.active_children()}, clocked.client
    with ThreadPoolExecutor(1) as thread:
        asking = thread.submit(api.post, "studio/strict", json={"text": "{}"})
        while not (workers := {*multiprocessing.active_children()} - others):
            time.sleep(0.005)
        workers.pop().kill()
        assert "a worker process died" in asking.result().json()["detail"]
    assert api.post("studio/strict", json={"text": "{}"}, timeout=60).status_code == 200


def test_an_upload_that_is_given_up_leaves_no_traceback(clocked, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("uvicorn.error"), "handlers", [caplog.handler])
    with socket.create_connection(("127.0.0.1", httpx.URL(clocked.url).port)) as client:
        client.sendall(b"POST /api/designs?file=a HTTP/1.1\r\nHost: localhost\r\n")
        client.sendall(f"Authorization: Bearer {clocked.token}\r\n".encode())
        client.sendall(b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n")
        assert b"100" in client.recv(100)
    for _ in range(3):
        assert clocked.client.get("settings").is_success
    assert caplog.text == ""
