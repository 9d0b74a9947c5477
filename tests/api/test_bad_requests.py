"""What fuzzing the routes has found."""

import json
import logging
import socket

import httpx

from decktop import patience

JSON = {"Content-Type": "application/json"}


def test_half_a_character_is_refused_wherever_it_would_be_kept(clocked):
    design = patience.catalogue()["golf"].read_text("utf-8") + "// \ud800"
    for path, body in (
        ("settings/a", {"value": ["\ud800"]}),
        ("settings/a", {"value": {"\udc00": 1}}),
        ("tables/patience/a", {"setup": {"design": design}}),
    ):
        answer = clocked.client.put(path, content=json.dumps(body), headers=JSON)
        assert (answer.status_code, "no character" in answer.text) == (422, True)
    assert clocked.client.get("settings").json() == {}


def test_errors_are_as_both_listeners_describe_them(clocked):
    guests = clocked.client.put("sharing", json={"open": True}).json()["urls"][0]
    for listener in (clocked.url, guests):
        described = clocked.client.get(f"{listener}openapi.json").json()
        for path in described["paths"].values():
            assert all("default" in route["responses"] for route in path.values())
        schemas = described["components"]["schemas"]
        assert schemas["Problem"]["properties"]["detail"]["type"] == "string"
        assert "HTTPValidationError" not in schemas


def test_a_wrong_method_is_told_the_right_ones(clocked):
    for method, url, allowed in (
        ("GET", "desktop/open", "POST"),
        ("PATCH", "studio/drafts/a", "DELETE, GET, PUT"),
        ("POST", f"{clocked.url}index.html", "GET, HEAD"),
    ):
        answer = clocked.client.request(method, url)
        assert (answer.status_code, answer.headers["Allow"]) == (405, allowed)


def test_thousands_of_faults_get_a_short_answer(clocked):
    answer = clocked.client.post("studio/table", json={"text": "", "moves": [0] * 9000})
    assert (answer.status_code, len(answer.text) < 1000) == (422, True)


def test_an_upload_that_is_given_up_leaves_no_traceback(clocked, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("uvicorn.error"), "handlers", [caplog.handler])
    with socket.create_connection(("127.0.0.1", httpx.URL(clocked.url).port)) as line:
        line.sendall(b"POST /api/designs?file=a HTTP/1.1\r\nHost: localhost\r\n")
        line.sendall(f"Authorization: Bearer {clocked.token}\r\n".encode())
        line.sendall(b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n")
        assert b"100" in line.recv(100)
    for _ in range(3):
        assert clocked.client.get("settings").is_success
    assert caplog.text == ""
