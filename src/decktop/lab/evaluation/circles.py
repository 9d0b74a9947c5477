"""Tells when a policy is going round in circles."""

from collections.abc import Callable, Hashable

from decktop.patience import Game
from decktop.patience.engine.sight import Sight

_PATIENCE = 200
"""Moves. A policy may have a memory that cannot be seen, as in an installed package."""


class Circles:
    """Finds a long run of repeated choices, and then a lap that leaves the policy as it was."""

    def __init__(self, state_of_policy: Callable[[], object]) -> None:
        self._state_of_policy = state_of_policy
        self._choices: dict[Hashable, str] = {}
        self._repeats = 0
        self._lap: tuple[Hashable, object] | None = None
        """The position and the policy's state at the start of the lap."""

    def is_closed_by(self, game: Game, move: str) -> bool:
        board = game._turn.board
        position = tuple(board.piles), Sight(board).whole
        if self._choices.get(position) != move:
            self._choices[position] = move
            self._repeats, self._lap = 0, None
        elif self._repeats < _PATIENCE:
            self._repeats += 1
        elif self._lap is None:
            self._lap = position, self._state_of_policy()
        elif self._lap[0] == position:
            if self._lap[1] == self._state_of_policy():
                return True
            self._repeats, self._lap = 0, None
        return False
