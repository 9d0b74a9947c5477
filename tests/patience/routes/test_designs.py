"""Your games."""

import json
import sqlite3
from contextlib import closing

import pytest

from decktop import patience
from decktop.patience import shelves
from tests.app import App
from tests.backups import back_up, restore
from tests.playing import move, save, view

GOLF = patience.catalogue()["golf"].read_text("utf-8")


def add(client, text, file="mine.cardz", encoding="utf-8", **how):
    return client.post("designs", params={"file": file, **how}, content=text.encode(encoding))


def yours(client):
    return [design for design in client.get("designs").json() if design["yours"]]


def added(client, text, file="mine.cardz", **how):
    return add(client, text, file, **how).raise_for_status().json()["design"]["id"]


def text_of(client, id):
    return client.get(f"designs/{id}").json()["text"]


def earlier(client, id):
    """The texts of its earlier versions, the latest first."""
    numbers = [each["number"] for each in client.get(f"designs/{id}/versions").json()]
    return [client.get(f"designs/{id}/versions/{number}").text for number in numbers]


def bring_back(client, id, **how):
    number = client.get(f"designs/{id}/versions").json()[0]["number"]
    client.post(f"designs/{id}/versions/{number}", params=how).raise_for_status()


def titled(name, title="My Game"):
    design = json.loads(patience.catalogue()[name].read_bytes())
    return json.dumps(design | {"name": title}, indent=1)


def give_up(client, id, times=1):
    table = f"tables/patience/{id}"
    client.put(table, json={"setup": {"design": text_of(client, id)}})
    for made in [{"do": "play", "move": "stock"}, {"do": "new"}] * times:
        move(client, table, made).raise_for_status()
    return table


def played(client):
    return {each["title"]: each["played"] for each in client.get("statistics").json()}


def test_a_design_comes_back_byte_for_byte_under_its_own_name(app):
    client, text = app.client, GOLF.replace("\n", "\r\n")
    id = add(client, text, 'é "x";\r\n.cardz', "utf-16").json()["design"]["id"]
    download = client.get(f"designs/{id}/file")
    assert download.content == text.encode("utf-16")
    assert download.headers["Content-Disposition"].endswith("''%C3%A9%20%22x%22%3B%0D%0A.cardz")
    assert client.get(f"designs/{id}").json()["text"] == GOLF


def test_an_edited_file_replaces_itself_but_never_another_game(app):
    client = app.client
    add(client, GOLF)
    add(client, GOLF.replace("One Foundation", "Links"))
    add(client, GOLF, file="other.cardz")
    add(client, json.dumps({**json.loads(GOLF), "name": "Putt"}))
    assert sorted(
        (design["title"], design["file"], design["aliases"]) for design in yours(client)
    ) == [
        ("Golf", "mine.cardz", ["Links", "Dead King Golf"]),
        ("Golf", "other.cardz", ["One Foundation", "Dead King Golf"]),
        ("Putt", "mine.cardz", ["One Foundation", "Dead King Golf"]),
    ]


def test_a_faulty_design_is_answered_with_its_faults_and_not_kept(app):
    response = add(app.client, GOLF.replace('"type": "Tableau"', '"type": "Tablau"'))
    assert response.status_code == 422
    (fault,) = response.json()["faults"]
    assert fault.startswith("mine.cardz:")
    assert 'did you mean "Tableau"' in fault
    assert yours(app.client) == []


def test_removing_a_design_leaves_its_saved_game_playable(app):
    client = app.client
    id = add(client, GOLF).json()["design"]["id"]
    client.put(f"tables/patience/{id}", json={"setup": {"design": GOLF}})
    assert client.delete(f"designs/{id}").status_code == 204
    assert client.get(f"designs/{id}").status_code == 404
    move = {"after": 0, "move": {"do": "play", "move": "stock"}}
    assert client.post(f"tables/patience/{id}/moves", json=move).json()["view"]["stock"] == 15


def test_the_catalogue_cannot_be_removed(app):
    assert app.client.delete("designs/golf").status_code == 404
    assert app.client.get("designs/golf").json()["text"] == GOLF


def test_a_design_stored_without_its_count_of_cards_is_listed_with_one(tmp_path):
    with App(tmp_path) as app:
        add(app.client, json.dumps({**json.loads(GOLF), "decks": [{"count": 2}]}))
    with closing(sqlite3.connect(tmp_path / "decktop.sqlite")) as db, db:
        db.execute("UPDATE designs SET cards = NULL")
    with App(tmp_path) as app:
        assert [(d["cards"], d["measured"], d["odds"]) for d in yours(app.client)] == [
            (104, None, None)
        ]


def test_an_unreadable_entry_is_set_aside_at_the_start(tmp_path):
    with App(tmp_path) as app:
        kept, _ = (added(app.client, GOLF, file) for file in ("a.cardz", "b.cardz"))
    with closing(sqlite3.connect(tmp_path / "decktop.sqlite")) as db, db:
        db.execute("UPDATE designs SET aliases = '[' WHERE file_name = 'b.cardz'")
    with App(tmp_path) as app:
        assert [design["id"] for design in yours(app.client)] == [kept]
    assert len([*tmp_path.glob("Damaged/*-designs.sqlite")]) == 1


def test_a_replaced_text_is_told_of_and_can_be_brought_back(app):
    client, golf, freecell = app.client, titled("golf"), titled("freecell")
    id = added(client, golf)
    assert add(client, golf).json()["note"] == ""
    assert "replaced My Game (mine.cardz)" in add(client, freecell).json()["note"]
    assert (text_of(client, id), earlier(client, id)) == (freecell, [golf])
    bring_back(client, id)
    assert (text_of(client, id), earlier(client, id)) == (golf, [freecell])
    client.delete(f"designs/{id}")
    assert earlier(client, added(client, golf)) == []


def test_keeping_both_leaves_the_results_with_the_earlier_game(app):
    client, golf, klondike = app.client, titled("golf"), titled("klondike")
    id = added(client, golf)
    give_up(client, id)
    added(client, klondike)
    bring_back(client, id, separate=True)
    assert (text_of(client, id), earlier(client, id), len(yours(client))) == (golf, [], 2)
    assert [each["name"] for each in client.get("statistics").json()] == [id]
    assert added(client, f"// edited\n{klondike}") != id == added(client, golf)
    assert added(client, "// edited\n" + client.get(f"designs/{id}/file").text) == id


@pytest.mark.parametrize(
    "text",
    [
        titled("golf"),
        "/* { */ " + titled("golf").replace("{", "{ // first", 1),
        json.dumps({"setup": json.loads(titled("golf"))}),
        json.dumps(json.loads(titled("golf")) | {"decktop_id": ["../golf"]}),
        json.dumps(json.loads(titled("golf")) | {"decktop_id": "golf"}),
    ],
    ids=["plain", "comments", "wrapped", "no id", "the catalogue's id"],
)
def test_a_download_stays_its_design_under_any_name_and_on_any_machine(app, tmp_path, text):
    client = app.client
    id = added(client, text)
    give_up(client, id)
    download = client.get(f"designs/{id}/file?marked=true").text
    again = add(client, download, "mine (1).cardz").json()
    assert (again["design"]["id"], again["warnings"], again["note"]) == (id, [], "")
    assert text_of(client, id) == text
    assert added(client, download.replace("My Game", "Putt"), "putt.cardz") == id
    assert (played(client), earlier(client, id)) == ({"Putt": 1}, [text])
    assert added(client, text) != id
    with App(tmp_path / "other") as other:
        assert added(other.client, download, "any.cardz") == id


def test_a_download_that_was_kept_separately_no_longer_replaces_its_original(app):
    client = app.client
    id = added(client, titled("golf"))
    download = client.get(f"designs/{id}/file?marked=true").text
    copy = added(client, download, "copy.cardz", separate=True)
    assert added(client, f"// edited\n{download}", "copy.cardz") == copy != id
    assert added(client, f"// edited\n{download}") == id


def test_a_saved_games_design_is_the_one_that_its_file_and_its_drafts_replace(app, tmp_path):
    with App(tmp_path / "other") as other:
        id = added(other.client, titled("golf"))
        saved = save(other.client, give_up(other.client, id))
    client = app.client
    client.post("saved-games", content=saved).raise_for_status()
    draft = {"text": "{}", "title": "Renamed", "design": id}
    assert client.post("studio/original", json=draft).json()["id"] == id
    assert added(client, "// edited\n" + titled("golf")) == id


def test_a_restored_design_keeps_its_own_edits_results_and_star(tmp_path):
    mine, theirs, data = titled("golf"), titled("klondike"), tmp_path / "mine"
    with App(tmp_path / "theirs") as other, App(data) as app:
        added(other.client, f"// first\n{theirs}")
        give_up(other.client, added(other.client, theirs), times=2)
        give_up(app.client, id := added(app.client, mine))
        other.client.put("settings/patience.favourites", json={"value": [id]})
    back_up(tmp_path / "theirs", tmp_path / "backup")
    restore(tmp_path / "backup", data)
    with App(data) as app:
        client = app.client
        twin = yours(client)[1]["id"]
        assert client.get("settings").json()["patience.favourites"] == [twin]
        assert added(client, "// edited\n" + client.get(f"designs/{twin}/file").text) == twin
        assert (text_of(client, id), earlier(client, id)) == (mine, [])
        assert earlier(client, twin) == [theirs, f"// first\n{theirs}"]
        give_up(client, twin)
        assert played(client) == {"My Game": 1, "My Game (restored)": 3}
    assert restore(tmp_path / "backup", data).added["designs"] == 0


def test_statistics_tell_two_designs_of_one_title_apart(app):
    for file in ("a.cardz", "b.cardz"):
        give_up(app.client, added(app.client, GOLF, file))
    assert played(app.client) == {"Golf (a.cardz)": 1, "Golf (b.cardz)": 1}


def test_a_watched_file_keeps_its_results_and_its_deal_under_a_new_title(app):
    client = app.client
    id = client.post("desktop/watched?file=a.cardz", content=titled("golf")).json()["id"]
    table = give_up(client, id)
    deal = move(client, table, {"do": "play", "move": "stock"}).json()["view"]["deal"]
    client.post(f"desktop/watched?file=a.cardz&was={id}", content=titled("golf", "Putt"))
    assert (view(client, table)["deal"], view(client, table)["moves"]) == (deal, 0)
    assert (len(yours(client)), played(client)) == (1, {"Putt": 1})
    assert move(client, table, {"do": "undo"}).json()["view"]["moves"] == 1


def test_a_watched_file_keeps_its_house_rules_and_tells_of_faults_in_other_choices(app):
    client = app.client
    id = client.post("desktop/watched?file=a.cardz", content=GOLF).json()["id"]
    table = f"tables/patience/{id}"
    app.runtime.desktop.save_setting(f"patience.rules.{id}", {"kings": "wrap"})
    for faulty, chosen in (("queen", "wrap"), ("wrap", "nothing")):
        edited = json.loads(GOLF) | {"maxRedeals": {"by": "kings", faulty: -1}}
        taken = client.post(f"desktop/watched?file=a.cardz&was={id}", json=edited).json()
        assert f"warning: maxRedeals.{faulty}: " in taken["faults"][0]
        options = view(client, table)["layout"]["options"]
        assert {each["name"]: each["chosen"] for each in options}["kings"] == chosen


def test_the_list_and_a_games_relatives_are_in_the_readers_language(app):
    listed = {each["id"]: each for each in app.client.get("designs?language=de").json()}
    assert listed["spider-two-suits"]["title"] == "Spider (zwei Farben)"
    assert (listed["gaps"]["title"], listed["gaps"]["family"]) == ("Gaps", "Lücken")
    near = {
        each["id"]: each for each in app.client.get("designs/yukon/relatives?language=de").json()
    }
    said = near["russian-solitaire"]["differences"]
    assert "Spalte nimmt: Karten absteigend, in derselben Farbe." in said


def test_a_designs_many_variants_do_not_crowd_out_its_other_relatives(app):
    ids = [each["id"] for each in app.client.get("designs/lucas/relatives").json()]
    assert ids[0] == "forty-thieves"
    assert len({shelves.index()[id].file for id in ids}) == 4
