"""Links to a deal, at the routes to which the page takes their fields. None may answer 500."""

import atexit
from collections.abc import Iterator
from contextlib import ExitStack
from urllib.parse import parse_qsl, quote

from starlette.testclient import TestClient

from benchmarks.fuzz.playing import scratch_store, shut_runtime
from decktop.api.app import create_app

SOURCES = ("patience/library/*", "patience/design/options", "patience/engine/dealing")

_APP = create_app(shut_runtime(scratch_store(), lambda: 0))
_STACK = ExitStack()
_API = _STACK.enter_context(TestClient(_APP, "http://testserver/api/"))
atexit.register(_STACK.close)


def seeds() -> Iterator[bytes]:
    yield b"game=golf&deal=7"
    yield b"game=freecell&deal=11982&shuffle=microsoft"
    yield b"game=klondike&deal=4294967295&set.draw=3&set.scoring=vegas&set.takeBack=false"
    yield b"game=klondike-draw-three&deal=0&set.draw=1&set.passes=3"
    yield b"game=spider-two-suits&deal=1&shuffle=standard&set.suits=1"
    yield b"game=yours.0123456789abcdef&set.wrap=true"


def run(data: bytes) -> None:
    link = dict(parse_qsl(data.decode(errors="replace"), keep_blank_values=True))
    options = {key[4:]: word for key, word in link.items() if key.startswith("set.")}
    settings = [f"{name}={word}" for name, word in options.items()]
    # A slash or a dot would lead to another route.
    id = quote(link.get("game", "").replace("/", "").strip(".") or "golf", safe="")
    answer = _API.get(f"designs/{id}", params={"set": settings})
    assert answer.status_code < 500
    if not answer.is_success:
        return
    table, deal = f"tables/patience/{answer.json()['id']}", link.get("deal", "")
    opened = _API.put(table, json={"setup": {"design": answer.json()["text"]}}).raise_for_status()
    move = {
        "do": "new",
        "deal": int(deal) if deal.isdecimal() else None,
        "shuffle": link.get("shuffle"),
        "options": options,
        "resumes": True,
    }
    played = _API.post(f"{table}/moves", json={"after": opened.json()["moves"], "move": move})
    assert played.status_code < 500
