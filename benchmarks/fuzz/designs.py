"""Designs and positions: checked, dealt, shown and played for a few moves."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from random import Random

from benchmarks.fuzz.playing import catalogue_sample, played
from decktop import patience
from decktop.core.jsonc import Document
from decktop.core.playable import Move
from decktop.core.text import decode
from decktop.patience.table.layout import layout
from decktop.patience.table.playable import Patience

SOURCES = ("patience/design/*", "patience/expr/*", "patience/engine/position")

_CATALOGUE = patience.catalogue()
load = cache(patience.load)


def seeds() -> Iterator[bytes]:
    """The whole catalogue would take minutes to run once."""
    keys = ("depots", "state", "steps")
    for design in dict(each for key in keys for each in catalogue_sample(key)).values():
        yield json.dumps(design).encode()
    for name, _ in catalogue_sample("state"):
        yield json.dumps({"of": name, **played(load(name).deal(1), 9).position()}).encode()
    yield _CATALOGUE["golf"].read_text("utf-8").encode("utf-16")


def run(data: bytes) -> None:
    text = decode(data, "fuzz")
    if data.startswith(b'{"of"'):
        position = Document(text).value
        if str(position["of"]) in _CATALOGUE:
            _exercise(load(position["of"]), load(position["of"]).start(position))
        return
    table = Patience()
    state = table.start({"design": text.content}, 1).state
    json.dumps(layout(text.content), allow_nan=False)
    for number in range(4):
        if moves := sorted(state.attempt.turn.moves):
            move = {"do": "play", "move": Random(number).choice(moves), "autoplay": number == 3}
            state = table.update(state, Move(0, move), 0).state
    json.dumps(table.view(table.load(json.loads(json.dumps(table.dump(state))), 0), 0))


def _exercise(design: patience.Design, game: patience.Game) -> None:
    game = played(game, 4)
    str(game)
    for move in game.legal_moves()[:2]:
        with suppress(patience.IllegalMoveError):
            game.play(" ".join(reversed(move.split())))
    design.start(game.position())
