"""What fuzzing the routes has found."""

import json

from decktop import patience

JSON = {"Content-Type": "application/json"}


def test_half_a_character_is_refused_wherever_it_would_be_kept(app):
    design = patience.catalogue()["golf"].read_text("utf-8") + "// \ud800"
    for path, body in (
        ("settings/a", {"value": ["\ud800"]}),
        ("settings/a", {"value": {"\udc00": 1}}),
        ("tables/patience/a", {"setup": {"design": design}}),
    ):
        answer = app.client.put(path, content=json.dumps(body), headers=JSON)
        assert (answer.status_code, "no character" in answer.text) == (422, True)
    assert app.client.get("settings").json() == {}


def test_a_wrong_method_is_told_the_right_ones(app):
    for method, url, allowed in (
        ("GET", "desktop/open", "POST"),
        ("PATCH", "studio/drafts/a", "DELETE, GET, PUT"),
        ("POST", "patience/golf/position", "GET"),
        ("GET", "patience/golf/hint", "POST"),
    ):
        answer = app.client.request(method, url)
        assert (answer.status_code, answer.headers["Allow"]) == (405, allowed)


def test_thousands_of_faults_get_a_short_answer(app):
    answer = app.client.post("studio/table", json={"text": "", "moves": [0] * 9000})
    assert (answer.status_code, len(answer.text) < 1000) == (422, True)
