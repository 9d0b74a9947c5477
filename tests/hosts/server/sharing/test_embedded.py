"""Tables that the guests' listener lends to other sites."""

import sqlite3
from contextlib import closing

import httpx
import pytest

from decktop import hitotsu
from decktop.hosts.server.sharing import limits
from decktop.runtime.rooms import limits as room_limits
from tests.guests import Player
from tests.launch import LOOPBACK_GUESTS, ClockedServer, free_port

SITE = "http://site.test"


@pytest.fixture
def lender(tmp_path):
    """A client of a listener that lends tables to SITE, and believes X-Forwarded-For."""
    options = LOOPBACK_GUESTS._replace(opens_at_start=True, origins=(SITE,))
    with ClockedServer(
        tmp_path, options._replace(port=(port := free_port()), public_url=SITE + ":1/")
    ) as server:
        server.client.get("sharing")
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", trust_env=False, verify=False
        ) as client:
            client.server = server
            yield client


def embed(client, address="10.0.0.1", **setup):
    headers = {"Origin": SITE, "X-Forwarded-For": f"1.2.3.4, {address}"}
    return client.post("/api/embed/tables", json=setup, headers=headers)


def test_a_long_saved_game_is_taken_but_counts_as_many_requests(lender):
    game = hitotsu.start_hitotsu(500, ["Ann", "Ben"], 3, computers=[False, True])
    while game.phase != "over":
        game = hitotsu.play_hitotsu(game, hitotsu.hitotsu_computer(game))
    saved = hitotsu.encode_hitotsu(game)
    assert len(saved) > limits.MESSAGE_BYTES
    assert embed(lender, saved=saved).status_code == 201
    assert "64 KiB" in embed(lender, "10.0.0.2", saved=" " * limits.SETUP_BYTES).json()["detail"]
    padded = saved + " " * (limits.SETUP_BYTES // 2)
    assert 429 in {embed(lender, saved=padded).status_code for _ in range(12)}


def test_tables_are_capped_for_each_address_and_in_all(lender, monkeypatch):
    monkeypatch.setattr(room_limits, "TABLES", room_limits.TABLES_AN_ADDRESS + 1)
    assert {embed(lender).status_code for _ in range(room_limits.TABLES_AN_ADDRESS)} == {201}
    assert "One address" in embed(lender).json()["detail"]
    assert embed(lender, "10.0.0.2").status_code == 201
    refused = embed(lender, "10.0.0.3")
    assert (refused.status_code, "its limit" in refused.text) == (429, True)
    lender.server.now_ms += room_limits.DESERTED_MS + 1
    assert embed(lender).status_code == 201


def test_a_flood_of_requests_slows_only_its_own_address(lender, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_RATE", (0, 2))
    assert [embed(lender).status_code for _ in range(3)] == [201, 201, 429]
    assert embed(lender, "10.0.0.2").status_code == 201


def test_a_lent_table_is_for_one_person_and_goes_without_trace(lender):
    assert embed(lender, computers=[False, False]).status_code == 409
    id = embed(lender).json()["id"]
    page = Player(f"{lender.base_url}/api/embed/tables/{id}/live", origin=SITE)
    assert "when the table is opened" in page.do("load", text="{}")
    assert lender.delete(f"/api/embed/tables/{id}").status_code == 204
    page.next("gone")
    page.close()
    with closing(sqlite3.connect(lender.server.data / "decktop.sqlite")) as db:
        for table in ("rooms", "tables", "events", "snapshots"):
            assert db.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
