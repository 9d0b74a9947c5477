"""Hitotsu's saved text, and saved-game files, which are sealed again after each change.

A game that opens must then take moves, be shown and be saved again.
"""

import asyncio
import json
from collections.abc import Iterator
from contextlib import suppress

from benchmarks.fuzz.playing import MOVES, SETUPS, saved_text, scratch_store, shut_runtime
from decktop import hitotsu, patience
from decktop.core.playable import Move, Refused, Resumed
from decktop.core.text import decode
from decktop.games import GAMES
from decktop.hitotsu.saved_text import read_saved
from decktop.runtime import save_file

SOURCES = ("runtime/save*", "*/saves", "hitotsu/saved_text", "hitotsu/moves", "hitotsu/options")

_LOOP = asyncio.new_event_loop()
_STORE = scratch_store()
_RUNTIME = shut_runtime(_STORE, lambda: 0)


def seeds() -> Iterator[bytes]:
    for seed, options in enumerate((hitotsu.HITOTSU_CLASSIC, hitotsu.HITOTSU_PARTY) * 2, 1):
        yield saved_text(seed, options).encode()
    canfield = {"design": patience.catalogue()["canfield"].read_text("utf-8")}
    for name, setup in (*SETUPS.items(), ("patience", canfield)):
        playable = GAMES[name].playable
        state = playable.start(setup, 1).state
        for move in MOVES[name]:
            with suppress(Refused):
                state = playable.update(state, Move(0, move), 5).state
            packed = GAMES[name].save_format.export(state)
            yield json.dumps({"game": name, "table": "golf", "timeMs": 9, "state": packed}).encode()


def run(data: bytes) -> None:
    if not data.startswith(b'{"game"'):
        game = read_saved(decode(data, "fuzz"))
        assert hitotsu.decode_hitotsu(hitotsu.encode_hitotsu(game)) == game
        state = GAMES["hitotsu"].playable.start({}, 1).state
        _play_on("hitotsu", state, 0, {"do": "load", "text": hitotsu.encode_hitotsu(game)})
        return
    with suppress(ValueError, RecursionError):
        members = {"format": save_file.FORMAT, "version": 1, **json.loads(data)}
        data = json.dumps({**members, "sha256": save_file._seal(members)}).encode()
    _LOOP.run_until_complete(_open(data))


async def _open(data: bytes) -> None:
    opened = await _RUNTIME.saves.open(data, "fuzz.decksave")
    name = opened.key or "own"
    table = _RUNTIME.lobby.table(opened.kind, name)
    _RUNTIME.saves.save(opened.kind, name)
    for move in MOVES[opened.kind]:
        _play_on(opened.kind, table.state, table.now_ms, move)


def _play_on(name: str, state: object, now_ms: int, move: object) -> None:
    playable = GAMES[name].playable
    for event in (Move(0, move), Resumed()):
        with suppress(Refused):
            state = playable.update(state, event, now_ms).state
    json.dumps([playable.view(state, 0), playable.dump(state)], allow_nan=False)
