"""Writes a board as named piles, with whatever else the rules remember."""

from collections.abc import Collection, Iterator
from itertools import groupby

from decktop.patience.cards import UNSEEN, Card
from decktop.patience.engine import position
from decktop.patience.engine.board import Board
from decktop.patience.engine.written.lines import COUNTS, Setting

_SPELT_OUT = 6
"""A longer run of unseen cards is written as a count."""


def lines_of(board: Board, unseen: Collection[int]) -> Iterator[str]:
    """Yields the lines of a board, with `??` for the cards whose ids are `unseen`."""
    for depot, pile in zip(board.rules.depots, board.piles, strict=True):
        words = list[str]()
        for is_unseen, cards in groupby(pile, key=lambda card: card.id in unseen):
            run = [UNSEEN if is_unseen else _written(card) for card in cards]
            words += [f"{UNSEEN}x{len(run)}"] if is_unseen and len(run) > _SPELT_OUT else run
        if pile or not depot.off_table:
            yield f"{depot.name}: {' '.join(words) or '--'}"
    yield from map(str, _settings(board))


def _written(card: Card) -> str:
    return card.text if card.face_up else f"<{card.text.upper()}>"


def _settings(board: Board) -> Iterator[Setting]:
    rules, data = board.rules, position.write(board)
    yield from (Setting("set", name, word, 0) for name, word in rules.options.words.items())
    yield from (Setting(key, None, str(data[key]), 0) for key in COUNTS if key in data)
    for key in ("recycles", "state", "seeds", "called"):
        for name, value in data.get(key, {}).items():
            yield Setting(key, name, str(value).lower() if key == "state" else str(value), 0)
    for depot in rules.depots if rules.keeps_origins else ():
        origins = [card.origin for card in board.piles[depot.index]]
        if set(origins) - {position.usual_origins(rules).get(depot.index)}:
            # No depot's name can hold either sign.
            names = ("@" if origin is None else rules.depots[origin].name for origin in origins)
            yield Setting("origins", depot.name, " > ".join(names), 0)
