"""Games of Pairs that are saved, set aside or restored, through the routes."""

import json
import shutil
from functools import partial

import pytest

from decktop.core.playable import Move
from decktop.pairs.packs.pictures import Pictures
from decktop.pairs.playable import Pairs
from tests.app import App
from tests.backups import back_up, restore
from tests.pairs.packs.samples import filled, picture
from tests.playing import TABLES, install_pack, move, open_pack, resealed, save, view
from tests.waiting import wait_until

TABLE = TABLES["pairs"]


def board(api):
    return json.loads(save(api, TABLE))["state"]["board"]


def open_game(app, content):
    return app.client.post("saved-games?file=saved", content=content)


def turn(api, items):
    order = board(api)["order"]
    for item in items:
        move(api, TABLE, {"do": "flip", "card": order.index(item)}).raise_for_status()


def test_a_saved_game_counts_once_and_the_deals_after_it_are_new(app):
    api, orders = app.client, []
    api.put(TABLE, json={"setup": {}})
    turn(api, [0, 1])
    saved = save(api, TABLE)
    for _ in range(2):
        open_game(app, saved).raise_for_status()
        turn(api, range(2, 16))
        move(api, TABLE, {"do": "new"})
        orders.append(board(api)["order"])
        turn(api, range(16))
    assert orders[0] != orders[1]
    assert [(each["played"], each["won"]) for each in api.get("statistics").json()] == [(3, 3)]


def test_a_save_that_breaks_an_invariant_is_refused(app):
    app.client.put(TABLE, json={"setup": {}})
    members = json.loads(save(app.client, TABLE))
    members["state"]["board"]["moves"] = 100
    (fault,) = open_game(app, resealed(members)).json()["faults"]
    assert "the cards turned are twice the moves" in fault


def test_a_file_brings_no_requests_or_scores_even_if_it_holds_a_whole_dump(app):
    app.client.put(TABLE, json={"setup": {}})
    game = Pairs()
    state = game.update(game.start({}, 1).state, Move(0, {"do": "open", "text": "/else"}), 0).state
    dump = game.dump(state)
    dump["model"]["scores"]["best"] = {"bundled:shapes": {"moves": 8, "ms": 1}}
    members = json.loads(save(app.client, TABLE)) | {"state": dump}
    open_game(app, resealed(members)).raise_for_status()
    shown = view(app.client, TABLE)
    assert (shown["loading"], shown["error"], shown["best"]) == (None, None, None)
    assert board(app.client)["order"] == dump["model"]["board"]["order"]


@pytest.mark.slow
def test_a_game_set_aside_keeps_its_pictures_when_its_folder_is_gone(tmp_path, monkeypatch):
    tiny = partial(Pictures, max_bytes=1, always_kept=8)
    monkeypatch.setattr("decktop.pairs.effects.Pictures", tiny)
    folder = filled(tmp_path / "Paints", {f"{n}.png": picture((n, 0, 0)) for n in range(200)})
    with App(tmp_path / "data") as app:
        api = app.client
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
    with App(tmp_path / "old") as app:
        open_pack(app.client, install_pack(app.data))
        move(app.client, TABLE, {"do": "new"})
        turn(app.client, range(4))
        wait_until((app.data / "Pairs/scores.json").exists)
    back_up(tmp_path / "old", tmp_path / "backup")
    restore(tmp_path / "backup", tmp_path / "new")
    with App(tmp_path / "new") as app:
        assert "old/Pairs" not in json.dumps(view(app.client, TABLE))
        open_pack(app.client, f"{app.data}/Pairs/Packs/Paints/")
        assert view(app.client, TABLE)["best"]["moves"] == 2
