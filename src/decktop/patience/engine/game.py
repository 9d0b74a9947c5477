"""A game of patience, as programs play it."""

import warnings
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Any

from decktop.core.errors import InputError, quoted
from decktop.patience.design.rules import Rules
from decktop.patience.engine import position, printing, reasons, viewing
from decktop.patience.engine.board import Mistold, Untold
from decktop.patience.engine.dealing import Shuffle
from decktop.patience.engine.likeness import position_key
from decktop.patience.engine.sight import REMEMBERED, Sight, known_cards
from decktop.patience.engine.turn import Status, Turn
from decktop.patience.engine.unseen import check_all_used, telling
from decktop.patience.engine.viewing import Move, move_of
from decktop.patience.engine.written.copying import copied


class IllegalMoveError(InputError):
    """A move that the rules refuse. `reason` says why, in the design's words where it has them."""

    def __init__(self, move: str, reason: str) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        return f"{quoted(self.move)} cannot be played: {self.reason}"


class UnseenCardError(IllegalMoveError):
    """A move that turns up a `??` card in `pile`, and was not told which card that is."""

    def __init__(self, move: str, pile: str) -> None:
        super().__init__(move, f"an unseen card turns up in {pile}, so say which it is")
        self.args, self.pile = (move, pile), pile


class PlayWarning(UserWarning):
    """A move or a deal was cut short, or a position left out something that the rules read."""


class Game:
    """One position of a deal. It never changes: `play` gives a new game.

    Games are equal if their designs and all that bears on play are, however they were reached.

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

    def moves(self) -> list[Move]:
        """Lists the legal moves as values, in the order of `legal_moves`."""
        moves = self._turn.moves
        return [move_of(text, moves[text]) for text in sorted(moves)]

    def play(self, move: Move | str, seen: str | Sequence[str] = ()) -> "Game":
        """Gives the game after a move and its reflexes. Raises `IllegalMoveError`.

        `seen` names the `??` cards that it turns up, in order. Issues a `PlayWarning` if the move
        is cut short. A `Move` of another position is refused unless it carries the same cards here.
        """
        if not isinstance(move, Move | str):
            raise TypeError(f"a move is one of moves(), or the text of one, not {quoted(move)}")
        turn, text = self._turn, str(move)
        if (found := turn.find(text)) is None:
            raise IllegalMoveError(text, reasons.why_not(turn, text)["en"])
        if isinstance(move, Move) and (here := move_of(text, found)) != move:
            carried, meant = " ".join(here.cards), " ".join(move.cards)
            raise IllegalMoveError(text, f"Here that would move {carried}, not {meant}.")
        past = (*self._past[1 - REMEMBERED :], Sight(turn.board))
        try:
            after = (Turn(telling(turn.board, seen)) if seen else turn).after(found)
            check_all_used(after.board)
        except Untold as untold:
            raise UnseenCardError(text, turn.board.rules.depots[untold.depot].name) from None
        except Mistold as error:
            raise IllegalMoveError(text, str(error)) from None
        if cut := after.board.cut:
            warnings.warn(f"{quoted(text)} was cut short: {cut}", PlayWarning, stacklevel=2)
        return Game(after, past, self._shuffle)

    def view(self) -> dict[str, Any]:
        """Gives all that the player can see and no more, as JSON data. A face-down card is `??`."""
        return viewing.view(self._turn)

    def position(self) -> dict[str, Any]:
        """Writes the position as JSON data, hidden cards included, for `Design.start`."""
        return position.write(self._turn.board)

    def text(self) -> str:
        """Writes the position as text for `Design.start`, with `??` for each card not yet seen."""
        return copied(self._turn.board, known_cards(Sight(self._turn.board), self._past))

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

    @cached_property
    def _key(self) -> Hashable:
        return position_key(self._turn)

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        from decktop.patience.engine.packing import packed

        board = self._turn.board
        boards = packed([*(sight.board for sight in self._past), board])
        return _unpickled, (board.rules, boards, self._shuffle)

    def __copy__(self) -> "Game":
        return self

    def __deepcopy__(self, _: object) -> "Game":
        return self

    def _repr_png_(self) -> bytes:
        """Draws the table, for a notebook."""
        from decktop.core.canvas import for_notebook
        from decktop.patience.engine.drawing import picture

        return for_notebook(picture(self._turn, self._deal))

    def __str__(self) -> str:
        return printing.board_text(self._turn.board, self._deal, self.status, self.score)

    def __repr__(self) -> str:
        return f"<Game {self._turn.board.rules.file.name!r}, {self._deal}, {self.status}>"


def _unpickled(rules: Rules, boards: bytes, shuffle: Shuffle) -> Game:
    from decktop.patience.engine.packing import unpacked

    *past, board = unpacked(rules, boards)
    return Game(Turn(board), tuple(map(Sight, past)), shuffle)


def deal_name(seed: int, shuffle: Shuffle) -> str:
    return f"Microsoft deal {seed}" if shuffle == "microsoft" else f"deal {seed}"
