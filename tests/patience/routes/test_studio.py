"""Drafts, and what the studio's routes refuse."""


def save(client, text, after=None, id="one"):
    edit = {"text": text, "title": "Mine", "after": after}
    return client.put(f"studio/drafts/{id}", json=edit).json()


def texts(client):
    drafts = client.get("studio/drafts").json()
    return [client.get(f"studio/drafts/{draft['id']}").json()["text"] for draft in drafts]


def test_no_save_overwrites_text_that_its_writer_has_not_seen(app):
    client = app.client
    first = save(client, "{ é\0")
    assert texts(client) == ["{ é\0"]
    second = save(client, "mine", first["savedAt"])
    assert save(client, "mine", first["savedAt"]) == second  # sent again, its answer lost
    assert texts(client) == ["mine"]
    fork = save(client, "theirs", first["savedAt"])
    assert (fork["id"] != "one", save(client, "theirs", first["savedAt"])) == (True, fork)
    assert texts(client) == ["theirs", "mine"]

    assert client.delete("studio/drafts/one").status_code == 204
    assert client.get("studio/drafts/one").status_code == 404
    save(client, "still typing", second["savedAt"])
    assert texts(client) == ["still typing", "theirs"]


def test_bad_texts_are_answered_with_their_faults(app):
    client = app.client
    for text, words in (("", "is empty"), (" " * 2**21, "1 MiB")):
        verdict = client.post("studio/table", json={"text": text}).json()
        assert (verdict["table"], words in verdict["faults"][0]["message"]) == (None, True)
    broken = client.post("studio/strict", json={"text": '{"a" 1}'})
    assert (broken.status_code, broken.json()["faults"][0][:10]) == (422, "draft:1:6:")
    asked = client.post("studio/console", json={"text": "{}", "expression": "1"})
    assert (asked.status_code, '"depots" is missing' in asked.json()["detail"]) == (409, True)
    assert client.post("studio/table", content=rb'{"text": "\ud800"}').status_code == 422
