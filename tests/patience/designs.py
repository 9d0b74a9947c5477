"""Small designs for tests. Piles are written as text, bottom first: `a="ks 5H"`."""

import json
import tempfile
from pathlib import Path

import pytest

from decktop import patience


def depot(name, type="Tableau", **keys):
    return {"name": name, "type": type, **keys}


def step(kind, **keys):
    """A trailing underscore is dropped, for `from_` and `while_`."""
    return {"kind": kind, **{key.rstrip("_"): value for key, value in keys.items()}}


STOCK = depot("stock", "Stock", acceptRule="none", ejectRule="Locked")


def design(*depots, **keys):
    """Has a closed stock, last in board order, unless the depots include a stock."""
    has_stock = any(entry.get("type") == "Stock" for entry in depots)
    return {"name": "Test", "depots": [*depots, *([] if has_stock else [STOCK])], **keys}


def as_bytes(source):
    text = source if isinstance(source, str | bytes) else json.dumps(source)
    return text if isinstance(text, bytes) else text.encode()


def load(source):
    """From data, text or bytes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "test.cardz")
        path.write_bytes(as_bytes(source))
        return patience.load(path)


def errors(source):
    with pytest.raises(patience.DesignError) as refusal:
        load(source)
    return [fault for fault in refusal.value.faults if not fault.is_warning]


def start(source, extra=None, /, **texts):
    """The copies of a repeated depot are parted by "|". A rule may be one that never works."""
    loaded = load(source)
    assert [warning for warning in loaded.warnings if " never " not in warning.message] == []
    cards = {name: [pile.split() for pile in text.split("|")] for name, text in texts.items()}
    return loaded.start({"piles": cards, **(extra or {})})


def start_named(name, options=None, /, **texts):
    """Starts a game of the catalogue as `start` does. Copies that are left out are empty."""
    loaded = patience.load(name, options)
    cards = {key: [[] for _ in copies] for key, copies in loaded.deal().position()["piles"].items()}
    for key, text in texts.items():
        given = [pile.split() for pile in text.split("|")]
        cards[key.replace("_", "-")][: len(given)] = given
    return loaded.start({"piles": cards})


def piles(game):
    """As `start` takes them, without the entries that hold no card."""
    entries = game.position()["piles"].items()
    return {name: "|".join(map(" ".join, copies)) for name, copies in entries if any(copies)}


def play(game, moves):
    for move in moves.split():
        game = game.play(move)
    return game


def reason(game, move):
    with pytest.raises(patience.IllegalMoveError) as error:
        game.play(move)
    assert str(error.value).endswith(error.value.reason)
    return error.value.reason


def moves(game):
    return " ".join(game.legal_moves())
