"""The guard of the owner's listener."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from decktop.api.limits import MAX_BODY_BYTES, MAX_MESSAGE_BYTES, RateLimit


def desktop_socket(server, path="api/desktop/live", **options):
    return connect(
        server.url.replace("http", "ws") + path,
        proxy=None,
        additional_headers=server.headers,
        **options,
    )


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("[::1]:80", 200), ("cards.example", 403), ("localhost.example", 403)],
)
def test_only_loopback_names_are_answered(used_server, host, status):
    assert used_server.client.get("settings", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["https://cards.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_can_neither_write_nor_listen(used_server, origin):
    response = used_server.client.put(
        "settings/theirs", json={"value": 0}, headers={"Origin": origin}
    )
    assert response.status_code == 403
    assert "theirs" not in used_server.client.get("settings").json()
    with pytest.raises(InvalidStatus, match="403"), desktop_socket(used_server, origin=origin):
        pass


def test_the_page_itself_can_write(used_server):
    own = {"Origin": used_server.url.rstrip("/")}
    assert (
        used_server.client.put("settings/sound", json={"value": 0}, headers=own).status_code == 204
    )
    assert used_server.client.get("settings").json()["sound"] == 0


@pytest.mark.parametrize("path", ["", "main.js", "api/settings", "nothing-here"])
def test_every_answer_has_a_strict_policy(used_server, path):
    policy = used_server.client.get(used_server.url + path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_request_past_the_limit_is_refused(used_server, is_chunked):
    body = b" " * (MAX_BODY_BYTES + 1)
    response = used_server.client.post(
        "designs?file=a", content=iter([body]) if is_chunked else body
    )
    assert (response.status_code, "4 MiB" in response.json()["detail"]) == (413, True)


def test_a_message_past_the_limit_closes_its_socket(used_server):
    with desktop_socket(used_server) as socket:
        socket.recv(timeout=10)
        socket.send(" " * (MAX_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(timeout=10)


def test_a_websocket_to_nowhere_is_refused(used_server):
    with pytest.raises(InvalidStatus, match="403"), desktop_socket(used_server, "index.html"):
        pass


def test_a_flood_is_cut_off_after_its_burst():
    limit = RateLimit(per_second=0, burst=3)
    assert [limit.allows() for _ in range(5)] == [True, True, True, False, False]


def test_the_routes_are_described(used_server):
    paths = used_server.client.get(f"{used_server.url}openapi.json").json()["paths"]
    assert {"/api/tables/{game}/{name}/moves", "/api/designs", "/api/settings"} <= paths.keys()


def test_errors_are_as_both_listeners_describe_them(used_server):
    guests = used_server.client.put("sharing", json={"open": True}).json()["urls"][0]
    for listener in (used_server.url, guests):
        described = used_server.client.get(f"{listener}openapi.json").json()
        for path in described["paths"].values():
            assert all("default" in route["responses"] for route in path.values())
        schemas = described["components"]["schemas"]
        assert schemas["Problem"]["properties"]["detail"]["type"] == "string"
        assert "HTTPValidationError" not in schemas


def test_the_pages_files_can_only_be_read(used_server):
    answer = used_server.client.post(f"{used_server.url}index.html")
    assert (answer.status_code, answer.headers["Allow"]) == (405, "GET, HEAD")
