"""Boards as they are pasted, and files of positions. An input names its game near its start.

A board that is accepted must have the design's cards, and read back from its own text.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stderr, suppress
from io import StringIO
from itertools import zip_longest

from benchmarks.fuzz.playing import played, scratch_folder
from decktop import patience
from decktop.cli.position_files import read_board
from decktop.cli.position_lines import read_deals
from decktop.core.errors import InputError
from decktop.core.playable import Refused
from decktop.core.text import decode
from decktop.patience import shelves
from decktop.patience.engine.usual_deal import usual_deal
from decktop.patience.engine.written.copying import copied
from decktop.patience.engine.written.reading import read_whole
from decktop.patience.table.own_deals import set_up
from decktop.patience.table.setting_up import drafted

SOURCES = ("patience/engine/written/*", "patience/engine/position")

_GAMES = ("freecell", "klondike", "gaps", "golf", "pyramid", "canfield", "spider-two-suits")
_DESIGNS = {name: patience.load(name) for name in _GAMES}
_TEXTS = {name: shelves.text_of(name).content for name in _GAMES}
_FILE = scratch_folder() / "board"


def _spellings(game: patience.Game) -> Iterator[str]:
    by_entry = game.position()["piles"]
    main = max(by_entry, key=lambda entry: len(by_entry[entry]))
    others = "".join(
        f"{entry.title()}: {' '.join(card for pile in piles for card in pile)}\n"
        for entry, piles in by_entry.items()
        if entry != main
    )
    piles = by_entry[main]
    yield game.text()
    yield str(game)
    yield others + "\n".join(f"{n}: {' '.join(pile)}" for n, pile in enumerate(piles, 1))
    for between, gap in ((" ", "  "), (",", "")):
        yield others + "\n".join(map(between.join, zip_longest(*piles, fillvalue=gap)))


def seeds() -> Iterator[bytes]:
    for name, design in _DESIGNS.items():
        for game in (design.deal(1), played(design.deal(1), 20)):
            yield from (f"# {name}\n{text}".encode() for text in _spellings(game))
        yield (line := json.dumps({"id": name, **game.position()}).encode())
        yield line + b"\n// A note\n\n" + line
    columns = _DESIGNS["freecell"].deal(1).position()["piles"]["column"]
    yield json.dumps({"tableau piles": columns, "cells": [""] * 4}).encode()
    rest = "\n".join(" ".join(card for card in pile if card[0] != "A") for pile in columns)
    yield f"Founds: H-A C-A D-0 S-A\nFC: - A♦\n{rest}\nlines = piles".encode()


def run(data: bytes) -> None:
    text = decode(data, "fuzz").content
    found = re.search("|".join(_GAMES), text[:40])
    name = found[0] if found else _GAMES[0]
    rules = _DESIGNS[name]._rules
    _FILE.write_bytes(data)
    with redirect_stderr(StringIO()):
        with suppress(InputError):
            read_board(_FILE, rules, 1)
        with suppress(InputError):
            read_deals(_FILE, _DESIGNS[name], 1)
    json.dumps(draft := drafted(_TEXTS[name], text))
    if draft["problem"]:
        return
    board = read_whole(rules, text, 1)
    cards = [card for pile in board.piles for card in pile]
    assert Counter(card.text.upper() for card in cards) == usual_deal(rules).pack
    copy = copied(board, {card.id for card in cards})
    assert not drafted(_TEXTS[name], copy)["problem"]
    assert read_whole(rules, copy, 1).piles == board.piles
    with suppress(Refused):
        set_up(_TEXTS[name], text, 1)
