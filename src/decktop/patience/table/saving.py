"""A board as flat JSON, so that the step from one position to the next is a small patch.

Unlike a position's text, this keeps card ids, which the page follows through an undo.
"""

from functools import lru_cache

from decktop.core.playable import Json
from decktop.patience.cards import FACES, Card, Pile
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board

Flat = dict[str, Json]
"""Each pile under its depot's number, and the counters under their names."""


def flatten(board: Board) -> Flat:
    """Leaves out `moves` and `undos`, which an undo does not take back."""
    return {
        **{str(depot): " ".join(map(_word, pile)) for depot, pile in enumerate(board.piles)},
        "redeals": board.redeals,
        "shuffles": board.shuffles,
        "state": list(board.state),
        "recycles": [list(entry) for entry in board.recycles.items()],
        "seeds": [list(entry) for entry in board.seeds.items()],
        "called": [list(entry) for entry in board.called.items()],
    }


def restore(rules: Rules, seed: int, flat: Flat, moves: int, undos: int) -> Board:
    board = Board(rules, seed)
    board.piles = [pile_of(flat[str(depot.index)]) for depot in rules.depots]
    board.redeals, board.shuffles = flat["redeals"], flat["shuffles"]
    board.state, board.recycles = list(flat["state"]), dict(flat["recycles"])
    board.seeds, board.called = dict(flat["seeds"]), dict(flat["called"])
    board.moves, board.undos = moves, undos
    return board


def patch(start: Flat, end: Flat) -> Flat:
    """What turns `start` into `end`, as in `start | patch(start, end)`."""
    return {key: value for key, value in end.items() if start[key] != value}


def _word(card: Card) -> str:
    """`KH12<3` is the King of Hearts, id 12, last from depot 3."""
    return f"{card.text}{card.id}" + ("" if card.origin is None else f"<{card.origin}")


@lru_cache(maxsize=4096)
def pile_of(words: str) -> Pile:
    return tuple(map(_card, words.split()))


def _card(word: str) -> Card:
    id, _, origin = word[2:].partition("<")
    rank, suit = FACES[word[:2].upper()]
    return Card(int(id), rank, suit, word[:2].isupper(), int(origin) if origin else None)
