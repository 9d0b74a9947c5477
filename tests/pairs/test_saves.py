"""Games of Pairs that are saved, set aside or restored, through a server."""

import json
import shutil
from functools import partial

import pytest

from decktop.core.playable import Move
from decktop.pairs.packs.pictures import Pictures
from decktop.pairs.playable import Pairs
from tests.backups import back_up, restore
from tests.launch import ClockedServer
from tests.pairs.packs.samples import filled, picture
from tests.playing import TABLES, install_pack, move, open_pack, resealed, save, view
from tests.waiting import wait_until

TABLE = TABLES["pairs"]


def board(api):
    return json.loads(save(api, TABLE))["state"]["board"]


def open_game(server, content):
    return server.client.post("saved-games?file=saved", content=content)


def turn(api, items):
    order = board(api)["order"]
    for item in items:
        move(api, TABLE, {"do": "flip", "card": order.index(item)}).raise_for_status()


def test_a_saved_game_counts_once_and_the_deals_after_it_are_new(clocked):
    api, orders = clocked.client, []
    api.put(TABLE, json={"setup": {}})
    turn(api, [0, 1])
    saved = save(api, TABLE)
    for _ in range(2):
        open_game(clocked, saved).raise_for_status()
        turn(api, range(2, 16))
        move(api, TABLE, {"do": "new"})
        orders.append(board(api)["order"])
        turn(api, range(16))
    assert orders[0] != orders[1]
    assert [(each["played"], each["won"]) for each in api.get("statistics").json()] == [(3, 3)]


def test_a_save_that_breaks_an_invariant_is_refused(clocked):
    clocked.client.put(TABLE, json={"setup": {}})
    members = json.loads(save(clocked.client, TABLE))
    members["state"]["board"]["moves"] = 100
    (fault,) = open_game(clocked, resealed(members)).json()["faults"]
    assert "the cards turned are twice the moves" in fault


def test_a_file_brings_no_requests_or_scores_even_if_it_holds_a_whole_dump(clocked):
    clocked.client.put(TABLE, json={"setup": {}})
    game = Pairs()
    state = game.update(game.start({}, 1).state, Move(0, {"do": "open", "text": "/else"}), 0).state
    dump = game.dump(state)
    dump["model"]["scores"]["best"] = {"bundled:shapes": {"moves": 8, "ms": 1}}
    members = json.loads(save(clocked.client, TABLE)) | {"state": dump}
    open_game(clocked, resealed(members)).raise_for_status()
    shown = view(clocked.client, TABLE)
    assert (shown["loading"], shown["error"], shown["best"]) == (None, None, None)
    assert board(clocked.client)["order"] == dump["model"]["board"]["order"]


@pytest.mark.slow
def test_a_game_set_aside_keeps_its_pictures_when_its_folder_is_gone(tmp_path, monkeypatch):
    tiny = partial(Pictures, max_bytes=1, always_kept=8)
    monkeypatch.setattr("decktop.pairs.effects.Pictures", tiny)
    folder = filled(tmp_path / "Paints", {f"{n}.png": picture((n, 0, 0)) for n in range(200)})
    with ClockedServer(tmp_path / "data") as server:
        api = server.client
        open_pack(api, folder)
        move(api, TABLE, {"do": "flip", "card": 1})
        begun = board(api)
        dealt = set()
        for deals in range(1, 9):
            move(api, TABLE, {"do": "new"})
            wait_until(lambda deals=deals: view(api, TABLE)["deal"] == begun["deal"] + deals)
            dealt |= {*board(api)["pack"]["pictures"].values()}
        assert len(list((tmp_path / "data/Pairs/pictures").iterdir())) < len(dealt)
        shutil.rmtree(folder)
        (aside,) = api.get("set-aside").json()
        api.post(f"set-aside/pairs/{aside['name']}").raise_for_status()
        assert board(api) == begun
        for url in begun["pack"]["pictures"].values():
            api.get(url.removeprefix("api/")).raise_for_status()


def test_a_best_follows_its_pack_through_a_backup(tmp_path):
    with ClockedServer(tmp_path / "old") as server:
        open_pack(server.client, install_pack(server.data))
        move(server.client, TABLE, {"do": "new"})
        turn(server.client, range(4))
        wait_until((server.data / "Pairs/scores.json").exists)
    back_up(tmp_path / "old", tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "new")
    with ClockedServer(tmp_path / "new") as server:
        assert "old/Pairs" not in json.dumps(view(server.client, TABLE))
        open_pack(server.client, f"{server.data}/Pairs/Packs/Paints/")
        assert view(server.client, TABLE)["best"]["moves"] == 2
