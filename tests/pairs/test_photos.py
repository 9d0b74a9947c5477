"""Packs of the player's own photos, through the routes of a host without files."""

import json
from base64 import b64encode

import pytest

from tests.app import App
from tests.pairs.packs.samples import picture
from tests.playing import TABLES, move, resealed, save, view
from tests.waiting import wait_until

TABLE = TABLES["pairs"]


@pytest.fixture
def phone(tmp_path):
    with App(tmp_path / "phone", has_files=False) as phone:
        yield phone


def photos(count, blue=0):
    return {f"IMG_{n}.jpg": picture((n * 8, 0, blue), "JPEG") for n in range(count)}


def add(api, files, name="Cats"):
    stored = [
        {"file": file, "picture": api.post("pairs/pictures", content=data).json()}
        for file, data in files.items()
    ]
    return api.post("pairs/photos", json={"name": name, "photos": stored})


def played(api, **action):
    api.put(TABLE, json={"setup": {}})
    move(api, TABLE, action).raise_for_status()
    wait_until(lambda: not view(api, TABLE)["loading"])
    return view(api, TABLE)


def deal(api, files):
    source = add(api, files).json()["source"]
    played(api, do="pack", source=source)
    return source


def state(api):
    return json.loads(save(api, TABLE))["state"]


def win(api):
    order = state(api)["board"]["order"]
    for item in range(len(order)):
        move(api, TABLE, {"do": "flip", "card": order.index(item)})


def kept(app):
    return {path.name for path in app.data.glob("Pairs/Photos/*")}


def test_only_a_small_whole_picture_is_stored(phone):
    jpeg, png = picture(kind="JPEG"), picture()
    for content, cause in [
        (b"", "not a whole JPEG or PNG"),
        (b"<svg/>", "not a whole JPEG or PNG"),
        (jpeg[:-9], "not a whole JPEG or PNG"),
        (png[:-9], "not a whole JPEG or PNG"),
        (jpeg[:2] + jpeg[-2:], "damaged"),
        (picture(kind="JPEG", size=(20, 513)), "512 pixels"),
        (picture(size=(513, 20)), "512 pixels"),
        (jpeg + bytes(360 * 2**10) + jpeg, "360 KiB"),
    ]:
        answer = phone.client.post("pairs/pictures", content=content)
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True), cause
    assert kept(phone) == set()


def test_copies_count_once_and_a_pack_needs_two_photos(phone):
    api, red = phone.client, picture("red")
    assert "needs 2" in add(api, {"a.png": red, "a copy.png": red}).json()["detail"]
    outside = {"name": "", "photos": [{"file": "a", "picture": "../../decktop.sqlite"}] * 2}
    assert "has not arrived" in api.post("pairs/photos", json=outside).json()["detail"]
    added = add(api, {"a copy.png": red, "a.png": red, "a.jpg": picture("blue", "JPEG")}).json()
    assert added["copies"] == ["a copy.png: it is a copy of a.png"]
    assert played(api, do="pack", source=added["source"])["pairs"] == 2
    faces = state(api)["board"]["pack"]["manifest"]["faces"]
    assert {face["name"] for face in faces} == {"a", "a (2)"}


def test_each_game_draws_afresh_and_a_backup_carries_the_pack_and_its_score(phone, app):
    api = phone.client
    source = deal(api, photos(30))
    first = state(api)["photos"]
    win(api)
    assert played(api, do="new")["pairs"] == 8
    assert state(api)["photos"] != first
    added = app.client.post("backup", content=api.get("backup").content).json()["added"]
    assert (added["packs"], added["pictures"], added["scores"]) == (1, 30, 1)
    assert state(app.client) == state(api)
    played(app.client, do="menu")
    there = played(app.client, do="new")
    assert there["photos"] == [{"name": "Cats", "source": source}]
    assert (there["best"]["moves"], there["error"]) == (8, None)


def test_a_saved_game_carries_its_photos_and_is_refused_without_them(phone, app):
    deal(phone.client, photos(9))
    played(phone.client, do="flip", card=0)
    saved = json.loads(save(phone.client, TABLE))
    others = saved["state"]["photos"][1:]
    for spoilt in (others, [*others, b64encode(b"<svg/>").decode()], [*others, "é"], 7):
        content = resealed({**saved, "state": {**saved["state"], "photos": spoilt}})
        assert "damaged" in app.client.post("saved-games", content=content).json()["faults"][0]
    assert kept(app) == set()
    app.client.post("saved-games", content=resealed(saved)).raise_for_status()
    shown = view(app.client, TABLE)["cards"][0]["picture"].removeprefix("api/")
    assert app.client.get(shown).content in photos(9).values()
    again = played(app.client, do="new")
    assert (again["pack"]["name"], again["error"]) == ("Cats", None)


def test_removing_a_pack_deletes_the_photos_that_no_other_pack_or_game_has(tmp_path):
    with App(tmp_path) as app:
        api = app.client
        add(api, photos(2), "Two of them")
        others = kept(app)
        source = deal(api, photos(30))
        dealt = {face["image"] for face in state(api)["board"]["pack"]["manifest"]["faces"]}
        assert api.delete(f"pairs/photos/{source}").status_code == 204
        assert kept(app) == others | dealt
        assert "has been removed" in played(api, do="new")["error"]
        assert api.delete(f"pairs/photos/{source}").status_code == 404
        played(api, do="pack", source="bundled:shapes")
    with App(tmp_path) as app:
        played(app.client, do="menu")
        assert kept(app) == others


def test_removing_a_pack_spares_one_that_another_tab_is_making(phone):
    api = phone.client
    old = add(api, photos(2)).json()["source"]
    names = [api.post("pairs/pictures", content=data).json() for data in photos(3).values()]
    assert api.delete(f"pairs/photos/{old}").status_code == 204
    pack = {"name": "New", "photos": [{"file": name, "picture": name} for name in names]}
    assert api.post("pairs/photos", json=pack).status_code == 200
