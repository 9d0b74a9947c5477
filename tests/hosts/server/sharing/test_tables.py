"""Shared tables, through both listeners."""

import json
import re
import shutil
import sqlite3
import time
from contextlib import closing, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from decktop import hitotsu
from decktop.hitotsu.chance import SecretSeed
from decktop.hosts.server.sharing import limits
from decktop.runtime.rooms import limits as room_limits
from tests.backups import back_up, restore
from tests.launch import ClockedServer
from tests.waiting import wait_until

SITE = "http://site.test"


@pytest.fixture
def party(share, used_server):
    return share(used_server, computerMs=0)


@pytest.fixture
def only_party(share, clocked):
    """The one table of a server of its own."""
    return share(clocked, computerMs=0)


def to_play(party):
    return next(player for player in party.players if player.catch_up()["legal"])


def saved_game(server, party):
    with closing(sqlite3.connect(server.data / "decktop.sqlite")) as db:
        select = "SELECT state FROM snapshots JOIN tables ON id = table_id WHERE name = ?"
        return json.loads(db.execute(select, (party.id,)).fetchone()[0])["match"]["game"]


@pytest.mark.parametrize("rules", [hitotsu.HITOTSU_CLASSIC, hitotsu.HITOTSU_PARTY])
def test_a_seat_hears_nothing_hidden_from_joining_to_the_end(share, tmp_path, rules, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_RATE", (10_000, 10_000))
    with ClockedServer(tmp_path) as server:
        party = share(server, options=rules)
        ann, _ = party.join("Ann"), party.join("Ben")
        party.deal()
        moves = []
        while ann.catch_up()["phase"] == "playing":
            player = to_play(party)
            moves.append(player.view["legal"][0])
            assert player.play() is None
    seed = SecretSeed(saved_game(server, party)["seed"], 16)

    games = [hitotsu.start_hitotsu(1, ["Host", "Ann", "Ben"], seed, ann.view["options"])]
    for move in moves:
        games.append(hitotsu.play_hitotsu(games[-1], move))
    assert len(ann.heard) > len(moves) > 5
    for message in ann.heard:
        text, at = json.dumps(message), message.get("view", {}).get("at")
        known = set() if at is None else {*games[at].hands[1], *games[at].discard}
        if at and "play" in moves[at - 1]:
            known.add(moves[at - 1]["play"])
        if at == len(moves):
            known.update(*games[at].hands)
        assert set(re.findall(r'"([RYGBW]\w\d)"', text)) <= known
        assert not re.search(f"seed|bluff|secret|key|{seed}|{seed:x}", text)


def test_the_server_draws_each_games_secret_whatever_the_host_says(share, tmp_path):
    with ClockedServer(tmp_path) as server:
        parties = [share(server), share(server)]
        for party in parties:
            party.join("Ann")
            assert party.owner.do("again", secret="0" * 64) is None
    first, second = (int(saved_game(server, party)["seed"], 16) for party in parties)
    assert (first ^ second).bit_length() > 200


def test_a_token_gives_back_the_seat_after_a_kill_and_no_move_applies_twice(server, share):
    party = share(server.start("--share-host", "127.0.0.1", "--share-port", "0"))
    ann = party.join("Ann")
    party.deal()
    while not ann.catch_up()["legal"]:
        to_play(party).play()
    last = {
        "type": "move",
        "after": ann.moves,
        "move": {"do": "play", "at": ann.view["at"], "move": ann.view["legal"][0]},
    }
    ann.send(last)
    ann.next("view")
    server.kill()
    server.start()

    again = party.connect(ann.token)
    assert again.view == ann.view
    again.send(last)
    assert "moved on" in again.next("refused")["reason"]["en"]


def test_moves_out_of_place_are_refused_and_change_nothing(party):
    party.join("Ann")
    party.deal()
    mover = to_play(party)
    other = next(player for player in party.players if player is not mover)
    before, move = mover.view, mover.view["legal"][0]
    assert other.play(move) == "It is not your turn."
    assert "Extra" in other.do("play", at=0, move=move, seat=mover.view["seat"])
    assert "another seat" in other.play({"jump": "R10", "seat": mover.view["seat"]})
    assert mover.do("play", at=5, move=move) == "Somebody else played first."
    assert "cannot be made" in mover.play({"play": other.view["hand"][0]})
    assert mover.catch_up() == before


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{", "Invalid JSON"),
        ("[" * 3000, "Invalid JSON"),
        (b"\xff", "Invalid JSON"),
        ('{"type": "attend", "attending": false}', "message."),
        ('{"type": "move", "after": 0, "move": {"do": "load"}}', "move"),
        (" " * (limits.MESSAGE_BYTES + 1), "limit of 4 KiB"),
    ],
    ids=range(6),
)
def test_a_bad_message_is_refused_and_the_seat_plays_on(party, text, reason):
    ann = party.join("Ann")
    ann.socket.send(text)
    assert reason in ann.next("refused")["reason"]["en"]
    assert ann.do("rename", name="Anne") is None


def test_a_flood_is_cut_off_and_disturbs_no_other_table(party, share, used_server):
    flooder, neighbour = party.join("Ann"), share(used_server).join("Ben")
    with suppress(ConnectionClosed):
        for _ in range(3 * limits.MESSAGE_RATE[1]):
            flooder.socket.send('{"type":"ping"}')
    assert "slow down" in flooder.next("refused")["reason"]["en"]
    with pytest.raises(ConnectionClosed):
        flooder.next("pong")
    assert neighbour.do("rename", name="Benny") is None


def test_the_computer_stands_in_for_a_host_who_keeps_the_others_waiting(
    share, tmp_path, monkeypatch
):
    monkeypatch.setattr("decktop.hosts.server.sharing.routes._SWEEP_SECONDS", 0.01)
    with ClockedServer(tmp_path) as server:
        party = share(server, computerMs=0)
        ann = party.join("Ann")
        party.deal()
        party.owner.close()
        ann.until(lambda message: message.get("tickets") == [1])
        server.now_ms += room_limits.AWAY_MS - 1
        assert ann.catch_up()["computers"] == [False, False]
        for _ in range(500):
            server.now_ms += 1000
            if ann.catch_up()["legal"]:
                break
            time.sleep(0.01)
        assert (ann.view["computers"], ann.view["toPlay"]) == ([True, False], 1)


def test_the_computer_stands_in_for_an_absent_guest_and_gives_the_seat_back(party):
    ann, host = party.join("Ann"), party.owner
    party.deal()
    ann.close()
    assert host.next("present")["tickets"] == [0]
    host.do("standIn", ticket=1, on=True)
    while (host.view["last"] or {}).get("seat") != 1:
        host.play() if host.view["legal"] else host.next("view")
    ann = party.connect(ann.token)
    assert "Take it back" in ann.play({"draw": True})
    host.do("standIn", ticket=1, on=False)
    assert ann.catch_up()["computers"] == [False, False]


def test_a_guest_moves_to_a_new_phone_with_the_same_cards(share, tmp_path, monkeypatch):
    monkeypatch.setattr("decktop.hosts.server.sharing.routes._SWEEP_SECONDS", 0.01)
    with ClockedServer(tmp_path) as server:
        party = share(server, computerMs=0)
        old = party.join("Ann")
        party.deal()
        while not old.catch_up()["legal"]:
            party.owner.play()
        old.close()
        party.owner.until(lambda message: message.get("tickets") == [0])
        assert party.owner.do("offer", ticket=1) is None
        for _ in range(5):
            server.now_ms += room_limits.AWAY_MS
            time.sleep(0.02)
        found_again, new = party.connect(old.token), party.join("Ann")
        assert new.view == old.view
        assert "another device" in found_again.next("gone")["reason"]
        assert party.connect(old.token).view is None
        assert new.play() is None


def test_a_removed_guest_is_told_and_the_token_is_void(party):
    ann = party.join("Ann")
    party.deal()
    party.owner.do("remove", ticket=1)
    assert "no longer" in ann.next("gone")["reason"]
    for token in (ann.token, "guess"):
        assert [message["type"] for message in party.connect(token).heard] == ["gone"]


def test_closing_the_last_table_tells_its_guests_and_shuts_the_listener(only_party):
    ann = only_party.join("Ann")
    assert only_party.api.delete(f"shared/{only_party.id}").status_code == 204
    assert "host has closed" in ann.next("gone")["reason"]
    assert only_party.api.get("sharing").json() == {
        "open": False,
        "urls": [],
        "origins": [],
        "tables": [],
    }
    with pytest.raises(httpx.TransportError):
        only_party.public.get("/")


def test_a_listener_that_was_closed_stays_so_after_a_restart_and_keeps_its_tables(
    clocked, share, tmp_path
):
    party = share(clocked)
    party.api.put("sharing", json={"open": False})
    with ClockedServer(shutil.copytree(clocked.data, tmp_path / "as a kill leaves it")) as again:
        status = again.client.get("sharing").json()
    assert (status["open"], status["tables"]) == (False, [party.id])


def test_nothing_of_the_owners_is_behind_the_guests_listener(party):
    paths = [
        "/api/settings",
        "/api/designs",
        "/api/sharing",
        "/api/tables/hitotsu/own",
        "/api/hitotsu/saved",
        "/index.html",
        "/games/index.js",
        "/games/hitotsu/index.js",
        "/games/hitotsu/table/%2e%2e/index.js",
        "/embed/%2e%2e/index.html",
        "/embed/..%5cindex.html",
    ]
    assert [path for path in paths if party.public.get(path).status_code != 404] == []


def test_other_sites_can_neither_sit_nor_borrow_a_table(party):
    seats, foreign = f"/api/shared/{party.id}/seats", {"Origin": SITE}
    assert party.public.post(seats, json={"name": "A"}, headers=foreign).status_code == 403
    with pytest.raises(InvalidStatus):
        party.connect("any", origin=SITE)
    assert "--allow-origin" in party.public.post("/api/embed/tables", json={}).json()["detail"]
    assert party.public.post("/api/shared", json={}).status_code == 404
    assert "default-src 'none'" in party.public.get(party.link).headers["content-security-policy"]


def test_a_large_request_is_refused(party):
    assert party.ask_for_seat("x" * limits.MESSAGE_BYTES).status_code == 413


def test_a_seat_is_open_in_only_so_many_windows(party):
    first = party.join("Ann")
    for _ in range(room_limits.SOCKETS_A_SEAT):
        party.connect(first.token)
    assert "too many" in first.next("gone")["reason"]


def test_an_address_has_only_so_many_sockets(only_party, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 1)
    only_party.join("Ann")
    with pytest.raises(InvalidStatus):
        only_party.join("Ben")


def test_a_table_expires_a_day_after_its_last_use(only_party, share, clocked):
    ann = only_party.join("Ann")
    clocked.now_ms += room_limits.IDLE_MS
    assert only_party.ask_for_seat("Ben").status_code == 201
    clocked.now_ms += room_limits.IDLE_MS + 1
    assert only_party.ask_for_seat("Cy").status_code == 404
    other = share(clocked)
    assert "nobody was playing" in ann.next("gone")["reason"]
    assert only_party.api.get("sharing").json()["tables"] == [other.id]


def test_the_listener_closes_when_its_last_table_expires(share, tmp_path, monkeypatch):
    monkeypatch.setattr("decktop.hosts.server.sharing.routes._SWEEP_SECONDS", 0.01)
    with ClockedServer(tmp_path) as server:
        ann = share(server).join("Ann")
        server.now_ms += room_limits.IDLE_MS + 1
        assert "nobody was playing" in ann.next("gone")["reason"]
        wait_until(lambda: not server.client.get("sharing").json()["open"])


def tables_after(data, running_ms):
    """The shared tables that a start finds. The server then runs for so long."""
    with ClockedServer(data) as server:
        tables = server.client.get("sharing").json()["tables"]
        server.now_ms += running_ms
        return tables


def test_only_running_time_counts_as_idle_across_restarts_and_restores(
    share, tmp_path, monkeypatch
):
    data, restored, later_ns = tmp_path / "data", tmp_path / "restored", time.time_ns() + 10**16
    with ClockedServer(data) as server:
        party = share(server)
        server.now_ms += room_limits.IDLE_MS // 2
    back_up(data, tmp_path / "backup")
    monkeypatch.setattr(time, "time_ns", lambda: later_ns)
    restore(tmp_path / "backup", restored)
    for folder in (data, restored):
        assert tables_after(folder, room_limits.IDLE_MS // 2) == [party.id]
        assert tables_after(folder, 1) == [party.id]
        assert tables_after(folder, 0) == []


def test_a_crash_does_not_bring_back_idle_time_that_a_visit_ended(share, tmp_path):
    data = tmp_path / "data"
    with ClockedServer(data) as server:
        party = share(server)
        server.now_ms += room_limits.IDLE_MS
    with ClockedServer(data) as server:
        server.client.get("sharing")
        party.join("Ann")
        back_up(data, tmp_path / "as a crash would leave it")
    restore(tmp_path / "as a crash would leave it", tmp_path / "after")
    assert tables_after(tmp_path / "after", 1) == tables_after(tmp_path / "after", 0) == [party.id]


def test_the_listener_opens_again_where_its_guests_are_waiting(clocked, share):
    party = share(clocked)
    token = party.join("Ann").token
    for is_open in (False, True):
        party.api.put("sharing", json={"open": is_open})
    assert party.connect(token).view["ticket"] == 1
