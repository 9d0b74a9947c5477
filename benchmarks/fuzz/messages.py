"""WebSocket messages, through the real routes, tables and store, with no network between.

An input is `{"at": TABLE, "said": [MESSAGE, ...]}`. An `after` of 0 stands for the right number.
"""

import asyncio
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from benchmarks.fuzz.playing import MOVES, SETUPS, commands, saved_text, scratch_store, shut_runtime
from decktop import hitotsu
from decktop.api.framework import new_app
from decktop.api.tables import table_routes
from decktop.core.playable import Json
from decktop.hosts.server.sharing.guest_app import create_guest_app
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.hosts.server.sharing.routes import Sharing, sharing_routes
from decktop.runtime.rooms.room import SharedRoom

SOURCES = ("*/playable", "*/table/*", "hitotsu/moves", "hitotsu/options", "runtime/rooms/*")

_LOOP = asyncio.new_event_loop()
_STORE, _OPTIONS = scratch_store(), GuestOptions(address="127.0.0.1", origins=("*",))
_RUNTIME = shut_runtime(_STORE, lambda: 0)
_LOBBY, _SHARING = _RUNTIME.lobby, Sharing(_OPTIONS, _RUNTIME)
_OWNERS, _GUESTS = new_app("Fuzz"), create_guest_app(_SHARING.rooms, _OPTIONS)
_OWNERS.include_router(table_routes(_RUNTIME))
_OWNERS.include_router(sharing_routes(_SHARING))

_VISITS = count()
_PLAYS = [
    {"do": "play", "at": at, "move": move}
    for at, move in enumerate(({"draw": True}, {"pass": True}, {"play": "R10", "call": True}))
]
_SAVED = saved_text(1, hitotsu.HITOTSU_CLASSIC)
_SCRIPTS = {
    **MOVES,
    "hitotsu": [*MOVES["hitotsu"], {"do": "load", "text": _SAVED}, *_PLAYS, {"do": "again"}],
    "embed": [*_PLAYS, {"do": "new", **SETUPS["hitotsu"]}, *MOVES["hitotsu"]],
    "guest": [*_PLAYS, {"do": "rename", "name": "Bo"}, *commands("next", "back", "leave")],
    "host": [
        {"do": "terms", "size": 200, "options": hitotsu.HITOTSU_PARTY},
        *commands("addComputer", "again"),
        *_PLAYS,
        {"do": "standIn", "ticket": 1, "on": True},
        {"do": "offer", "ticket": 2},
        {"do": "remove", "ticket": 1},
        {"do": "gather"},
    ],
}


def seeds() -> Iterator[bytes]:
    for at, moves in _SCRIPTS.items():
        said = [{"type": "move", "after": 0, "move": move} for move in moves]
        yield json.dumps({"at": at, "said": said}).encode()
        for message in (*said, {"type": "attend", "attending": False}, {"type": "ping"}):
            yield json.dumps({"at": at, "said": [message]}).encode()


def run(data: bytes) -> None:
    at, said = "make24", [data]
    with suppress(ValueError, RecursionError, LookupError, TypeError):
        given = json.loads(data)
        at, said = str(given["at"]), list(given["said"])[:20]
    if at in SETUPS:
        _LOOP.run_until_complete(_as_owner(at, said))
    elif at in _SCRIPTS:
        _LOOP.run_until_complete(_in_room(at, said))


async def _as_owner(game: str, said: list[Json]) -> None:
    _LOBBY.table(game, "own", SETUPS[game])
    try:
        attend = {"type": "attend", "attending": True}
        await _talk(_OWNERS, f"/api/tables/{game}/own/live", [attend, *said])
        _LOBBY.vacate(game, "own")
        _LOBBY.table(game, "own").message(0)
    finally:
        _LOBBY.vacate(game, "own")
        _STORE.set_aside.delete(game, "own")


async def _in_room(role: str, said: list[Json]) -> None:
    rooms = _SHARING.rooms
    room = rooms.embed("hitotsu", {}, "fuzz") if role == "embed" else rooms.share("hitotsu", {})
    try:
        if not isinstance(room, SharedRoom):
            await _talk(_GUESTS, f"/api/embed/tables/{room.saved.name}/live", said)
            return
        path, token = f"/api/shared/{room.saved.name}/live", room.seat_guest("Guest")
        if role == "host":
            await _talk(_OWNERS, path, said)
        else:
            await _talk(_OWNERS, path, [{"type": "move", "after": 0, "move": {"do": "again"}}])
            await _talk(_GUESTS, path, [{"type": "sit", "token": token}, *said])
    finally:
        rooms.close(room)


async def _talk(app: Any, path: str, said: list[Json]) -> None:
    moves = 0

    def frames() -> Iterator[Json]:
        yield {"type": "websocket.connect"}
        for message in said:
            yield {"type": "websocket.receive", "bytes": _spelt(message, moves)}

    async def receive() -> Json:
        await asyncio.sleep(0)
        return next(incoming, {"type": "websocket.disconnect", "code": 1000})

    async def send(frame: Json) -> None:
        nonlocal moves
        message = json.loads(frame.get("text", "{}"), parse_constant=not_json.append)
        moves = message.get("moves", moves)

    incoming, not_json = frames(), list[str]()
    scope = {"type": "websocket", "path": path, "headers": [], "query_string": b""}
    # An address of its own, since the listener's rate limit goes by real time.
    await app({**scope, "client": (f"127.{next(_VISITS) % 250}.0.1", 1)}, receive, send)
    assert not not_json


def _spelt(message: Json, moves: int) -> bytes:
    if isinstance(message, bytes):
        return message
    if isinstance(message, dict) and message.get("after") == 0:
        message = {**message, "after": moves}
    return json.dumps(message, separators=(",", ":")).encode()
