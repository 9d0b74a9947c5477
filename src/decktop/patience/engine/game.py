"""A game of patience, as programs play it."""

import warnings
from typing import Any

from decktop.core.errors import InputError, quoted
from decktop.patience.engine import position, printing, reasons
from decktop.patience.engine.dealing import Shuffle
from decktop.patience.engine.sight import REMEMBERED, Sight
from decktop.patience.engine.turn import Status, Turn


class IllegalMoveError(InputError):
    """A move that the rules refuse. `reason` says why, in the design's words where it has them."""

    def __init__(self, move: str, reason: str) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        return f"{quoted(self.move)} cannot be played: {self.reason}"


class PlayWarning(UserWarning):
    """A move or a deal was cut short, or a position left out something that the rules read."""


class Game:
    """One position of a deal. It never changes: `play` gives a new game.

    >>> game = patience.load("golf").deal(seed=1)
    >>> game.play("stock").status
    'playing'
    """

    def __init__(
        self, turn: Turn, past: tuple[Sight, ...] = (), shuffle: Shuffle = "standard"
    ) -> None:
        self._turn = turn
        self._shuffle = shuffle
        self._past = past
        """What the player has seen on the way here, which hints remember."""

    def legal_moves(self) -> list[str]:
        """Lists the move texts, sorted by code point. A game that is won or lost has none."""
        return sorted(self._turn.moves)

    def play(self, move: str) -> "Game":
        """Gives the game after a move and its reflexes. Raises `IllegalMoveError`.

        Issues a `PlayWarning` if the move is cut short.
        """
        turn = self._turn
        if (found := turn.find(move)) is None:
            raise IllegalMoveError(move, reasons.why_not(turn, move)["en"])
        past = (*self._past[1 - REMEMBERED :], Sight(turn.board))
        after = turn.after(found)
        if cut := after.board.cut:
            warnings.warn(f"{quoted(move)} was cut short: {cut}", PlayWarning, stacklevel=2)
        return Game(after, past, self._shuffle)

    def position(self) -> dict[str, Any]:
        """Writes the position as JSON data, hidden cards included, for `Design.start`."""
        return position.write(self._turn.board)

    @property
    def status(self) -> Status:
        return self._turn.status

    @property
    def score(self) -> int | None:
        """The score so far, or None if the design keeps none."""
        return self._turn.score

    @property
    def _deal(self) -> str:
        return deal_name(self._turn.board.seed, self._shuffle)

    def __deepcopy__(self, _: object) -> "Game":
        return self

    def __str__(self) -> str:
        return printing.board_text(self._turn.board, self._deal, self.status, self.score)

    def __repr__(self) -> str:
        return f"<Game {self._turn.board.rules.file.name!r}, {self._deal}, {self.status}>"


def deal_name(seed: int, shuffle: Shuffle) -> str:
    return f"Microsoft deal {seed}" if shuffle == "microsoft" else f"deal {seed}"
