"""Your games."""

import json
import sqlite3
from contextlib import closing

from decktop import patience

GOLF = patience.catalogue()["golf"].read_text("utf-8")


def add(client, text, file="mine.cardz", encoding="utf-8"):
    return client.post("designs", params={"file": file}, content=text.encode(encoding))


def yours(client):
    return [design for design in client.get("designs").json() if design["yours"]]


def test_a_design_comes_back_byte_for_byte_under_its_own_name(clocked):
    client, text = clocked.client, GOLF.replace("\n", "\r\n")
    id = add(client, text, 'é "x";\r\n.cardz', "utf-16").json()["design"]["id"]
    download = client.get(f"designs/{id}/file")
    assert download.content == text.encode("utf-16")
    assert download.headers["Content-Disposition"].endswith("''%C3%A9%20%22x%22%3B%0D%0A.cardz")
    assert client.get(f"designs/{id}").json()["text"] == GOLF


def test_an_edited_file_replaces_itself_but_never_another_game(clocked):
    client = clocked.client
    add(client, GOLF)
    add(client, GOLF.replace("One Foundation", "Links"))
    add(client, GOLF, file="other.cardz")
    add(client, json.dumps({**json.loads(GOLF), "name": "Putt"}))
    assert sorted(
        (design["title"], design["file"], design["aliases"]) for design in yours(client)
    ) == [
        ("Golf", "mine.cardz", ["Links"]),
        ("Golf", "other.cardz", ["One Foundation"]),
        ("Putt", "mine.cardz", ["One Foundation"]),
    ]


def test_a_faulty_design_is_answered_with_its_faults_and_not_kept(clocked):
    response = add(clocked.client, GOLF.replace('"Tableau", "repeat"', '"Tablau", "repeat"'))
    assert response.status_code == 422
    (fault,) = response.json()["faults"]
    assert fault.startswith("mine.cardz:")
    assert 'did you mean "Tableau"' in fault
    assert yours(clocked.client) == []


def test_removing_a_design_leaves_its_saved_game_playable(clocked):
    client = clocked.client
    id = add(client, GOLF).json()["design"]["id"]
    client.put(f"tables/patience/{id}", json={"setup": {"design": GOLF}})
    assert client.delete(f"designs/{id}").status_code == 204
    assert client.get(f"designs/{id}").status_code == 404
    move = {"after": 0, "move": {"do": "play", "move": "stock"}}
    assert client.post(f"tables/patience/{id}/moves", json=move).json()["view"]["stock"] == 15


def test_the_catalogue_cannot_be_removed(clocked):
    assert clocked.client.delete("designs/golf").status_code == 404
    assert clocked.client.get("designs/golf").json()["text"] == GOLF


def test_a_design_stored_without_its_count_of_cards_is_listed_with_one(clocked):
    add(clocked.client, json.dumps({**json.loads(GOLF), "decks": [{"count": 2}]}))
    with closing(sqlite3.connect(clocked.data / "decktop.sqlite")) as db, db:
        db.execute("UPDATE designs SET cards = NULL")
    assert [(d["cards"], d["measured"]) for d in yours(clocked.client)] == [(104, None)]
