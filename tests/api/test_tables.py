"""Tables over HTTP and WebSockets."""

import sqlite3
from contextlib import closing

import pytest

from decktop.store.database import FILE_NAME
from tests.playing import DRAW, SETUP, TABLE, hear, live, say


@pytest.fixture
def client(app):
    app.client.put(TABLE, json=SETUP).raise_for_status()
    return app.client


def test_a_repeated_or_stale_move_is_refused(client):
    assert client.post(f"{TABLE}/moves", json={"after": 0, "move": DRAW}).json()["moves"] == 1
    for after in (0, 2):
        refusal = client.post(f"{TABLE}/moves", json={"after": after, "move": DRAW})
        assert (refusal.status_code, "moved on" in refusal.json()["detail"]) == (409, True)
    assert client.get(TABLE).json()["view"]["stock"] == 23


def test_opening_again_resumes(client):
    played = client.post(f"{TABLE}/moves", json={"after": 0, "move": DRAW}).json()
    assert client.put(TABLE, json=SETUP).json()["view"] == played["view"]


def test_a_table_that_cannot_open_says_why(client):
    for path, body, status, words in [
        ("tables/chess/a", SETUP, 404, "no game called chess"),
        ("tables/patience/unknown", {}, 404, "no table called unknown"),
        ("tables/patience/a", {"setup": {"design": "{}"}}, 409, '"name" is missing'),
        ("tables/patience/a", {"setup": 3}, 409, "setup"),
        ("tables/patience/A B", SETUP, 422, "path.name"),
    ]:
        response = client.put(path, json=body)
        assert (response.status_code, words in response.json()["detail"]) == (status, True), words


def test_every_watcher_sees_a_move_and_only_its_maker_owns_it(client, app):
    with live(app, TABLE) as mover, live(app, TABLE) as other:
        hear(mover, "view"), hear(other, "view")
        say(mover, "attend", attending=True)
        say(mover, "move", after=0, move=DRAW)
        mine, theirs = hear(mover, "view"), hear(other, "view")
    assert (mine["isYours"], theirs["isYours"]) == (True, False)
    assert mine["view"] == theirs["view"]


def test_table_time_runs_only_while_someone_attends(client, app):
    with live(app, TABLE) as socket:
        app.now_ms += 9000
        say(socket, "attend", attending=True)
        assert hear(socket, "time") == {"type": "time", "now": 0, "running": True}
        app.now_ms += 1500
        say(socket, "attend", attending=False)
        assert hear(socket, "time") == {"type": "time", "now": 1500, "running": False}
        app.now_ms += 60_000
        say(socket, "move", after=0, move=DRAW)
        assert hear(socket, "refused")["reason"] == {"en": "The game is paused."}
    assert client.get(TABLE).json()["now"] == 1500


def test_a_malformed_message_is_refused_and_the_socket_stays_open(client, app):
    with live(app, TABLE) as socket:
        for text in ("", "{", "[]", '{"type": "move"}', '{"type": "x"}', b"\xff", "[" * 5000):
            socket.send(text)
            assert hear(socket, "refused")["reason"]["en"].startswith("message"), text
        say(socket, "attend", attending=True)
        assert hear(socket, "time")["running"]


def test_a_move_that_cannot_be_saved_is_not_made(client, app):
    with closing(sqlite3.connect(app.data / FILE_NAME)) as db:
        fail = "SELECT RAISE(FAIL, 'the disk is full')"
        db.execute(f"CREATE TRIGGER full BEFORE INSERT ON events BEGIN {fail}; END")
    refusal = client.post(f"{TABLE}/moves", json={"after": 0, "move": DRAW})
    assert "could not be saved" in refusal.json()["detail"]
    assert client.get(TABLE).json()["view"]["stock"] == 24
