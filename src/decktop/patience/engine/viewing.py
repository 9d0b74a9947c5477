"""What the player sees of a position and of its moves, as plain values."""

from dataclasses import dataclass
from typing import Any

from decktop.patience.cards import RANK_LETTERS, SUIT_LETTERS, UNSEEN, Pile
from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.taps import Tap, passes_left
from decktop.patience.engine.turn import Turn


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A legal move. Get one from `Game.moves`; `str` gives its text."""

    source: str
    """The pile that is tapped, or that the cards leave."""
    target: str | None
    """The pile that the cards go to, or None for a tap."""
    cards: tuple[str, ...]
    """The cards that are carried, bottom first, with `??` for a face-down one. A tap has none."""
    _text: str

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {' '.join([repr(self._text), *self.cards])}>"


def move_of(text: str, move: Drop | Tap) -> Move:
    if isinstance(move, Tap):
        return Move(move.depot.name, None, (), text)
    return Move(move.group.source.name, move.target.name, tuple(_faces(move.group.cards)), text)


def view(turn: Turn) -> dict[str, Any]:
    """Lists what is on show. The deal's number, or other state, may tell of hidden cards."""
    board, depots = turn.board, turn.board.rules.in_reach
    left = passes_left(board)
    return {
        "piles": {depot.name: _faces(board.piles[depot.index]) for depot in depots},
        "bases": {d.name: RANK_LETTERS[rank] for d in depots if (rank := board.seed_of(d))},
        "called": {
            d.name: SUIT_LETTERS[board.called[d.index]] for d in depots if d.index in board.called
        },
        "readouts": _readouts(board),
        "redeals_left": None if None in left else sum(filter(None, left)),
        "score": turn.score,
        "status": turn.status,
    }


def _faces(cards: Pile) -> list[str]:
    return [card.text if card.face_up else UNSEEN for card in cards]


def _readouts(board: Board) -> dict[str, Any]:
    """Gives each readout's value, or its value at each pile if it is a property of piles."""
    rules, found = board.rules, dict[str, Any]()
    for entry, expression, depot, _ in rules.readouts:
        value, shown = expression(board, depot), rules.scope.properties.get(entry.show)
        if depot is not None and shown and shown.of_depot:
            found.setdefault(entry.show, {})[rules.depots[depot].name] = value
        else:
            found[entry.show] = value
    return found
