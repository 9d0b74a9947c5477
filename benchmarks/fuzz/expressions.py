"""Expressions: Patience's, evaluated on a board, and those typed in Make 24."""

import re
from collections.abc import Iterator

from benchmarks.fuzz.playing import catalogue_sample
from decktop import make24, patience
from decktop.core.jobs import complete
from decktop.core.jsonc import Document
from decktop.core.text import Text
from decktop.make24 import typed
from decktop.make24.hand import Hand
from decktop.patience.studio.console import Question, evaluate
from decktop.patience.studio.trial import Trial
from decktop.patience.table.attempt import rules_of

SOURCES = ("patience/expr/*", "make24/typed")

_HAND = Hand(1, ("3C", "3D", "8H", "8S"))
_GAMES = ("klondike", "pyramid", "montana", "canfield", "calculation", "clock", "accordion")
_TEXTS = {name: patience.catalogue()[name].read_text("utf-8") for name in _GAMES}


def _expressions(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _expressions(each)
    elif isinstance(value, str) and re.search(r"\w\(|[<>=]=|&&", value):
        yield value


def seeds() -> Iterator[bytes]:
    """The first byte chooses the game, and whether a depot and a card are chosen in it."""
    own = [(name, Document(Text(name, text)).value) for name, text in _TEXTS.items()]
    for name, design in (*own, *catalogue_sample("state")):
        choice = _GAMES.index(name) if name in _GAMES else 0
        for expression in _expressions(design):
            yield bytes([0x30 + choice]) + expression.encode()
    for spelt in (*map(str, make24.solutions([3, 3, 8, 8])), "24 = 8÷[3−8:3]", "(K-A)x2"):
        yield b"7" + spelt.encode()


def run(data: bytes) -> None:
    choice, text = data[0] if data else 0, data[1:].decode(errors="replace")
    if choice % 8 == len(_GAMES):
        typed.accepted(text, _HAND)
        return
    name = _GAMES[choice % 8]
    depot = rules_of(_TEXTS[name]).depots[-1].name if choice & 0x10 else None
    question = Question(text, depot, choice // 8 if choice & 0x20 else None)
    complete(evaluate(Trial(_TEXTS[name], 1, ()), question))
