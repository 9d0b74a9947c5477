"""The legal moves of a position, its status, and the position that a move leads to."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from decktop.core.jobs import Sliced
from decktop.patience.design.rules import Script
from decktop.patience.engine.board import Board, Exhausted, Watch
from decktop.patience.engine.conditions import is_met
from decktop.patience.engine.drops import (
    Drop,
    Group,
    drop_text,
    groups,
    is_full,
    land,
    player_drops,
    with_room,
)
from decktop.patience.engine.move_texts import named_move
from decktop.patience.engine.reflexes import settle
from decktop.patience.engine.scoring import award, score_of
from decktop.patience.engine.taps import Tap, available_action, legal_tap, press
from decktop.patience.limits import MAX_COST

Status = Literal["playing", "won", "lost"]

_SLICE_MOVES = 64
_SLICE_WORK = 20_000
"""A replay pauses after so many moves, or sooner if their steps and reflexes do this much."""


class Turn:
    """A settled board, and what follows from it, each worked out when first asked for."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def __reduce__(self) -> tuple[type["Turn"], tuple[Board]]:
        return Turn, (self.board,)

    @cached_property
    def _actions(self) -> dict[int, Script | None]:
        board = self.board
        return {d.index: available_action(board, d) for d in board.rules.tappable if d.actions}

    @cached_property
    def lifts(self) -> list[Group]:
        """The groups that the player can pick up, whether or not they can land."""
        return [
            group
            for depot in self.board.rules.in_reach
            if not self._actions.get(depot.index)
            for group in groups(self.board, depot, depot.offers_top_only)
        ]

    @cached_property
    def _offered(self) -> dict[str, Drop | Tap]:
        board, moves = self.board, dict[str, Drop | Tap]()
        for depot in board.rules.tappable:
            if tap := legal_tap(board, depot, self._actions.get(depot.index)):
                moves[depot.name] = tap
        targets = with_room(board, (d for d in board.rules.targets if not is_full(board, d)))
        for group in self.lifts:
            drops = player_drops(board, group, targets)
            moves.update((drop_text(board, drop), drop) for drop in drops)
        return moves

    @property
    def moves(self) -> dict[str, Drop | Tap]:
        return self._offered if self.status == "playing" else {}

    def find(self, text: str) -> Drop | Tap | None:
        """Looks a move up as `moves.get` does, but where it can judges only that one."""
        return self.moves.get(text) if "_offered" in vars(self) else _find(self.board, text)

    @cached_property
    def status(self) -> Status:
        board, win, loss = self.board, self.board.rules.win, self.board.rules.loss
        if win and is_met(board, win):
            return "won"
        if loss and (self._is_stuck() if loss.kind == "stuck" else is_met(board, loss)):
            return "lost"
        return "playing"

    def _is_stuck(self) -> bool:
        if not self.board.rules.file.depot_only:
            return False
        if all(card.face_up for pile in self.board.piles for card in pile):
            return not self._offered
        return not any(self._saves(move) for move in self._offered.values())

    def _saves(self, move: Drop | Tap) -> bool:
        """Tells whether a move can help. A slide under a pile that turns nothing up cannot."""
        if isinstance(move, Tap) or move.swap_with is not None or not move.target.land_under:
            return True
        pile = self.board.piles[move.target.index]
        return move.target is move.group.source or (bool(pile) and not pile[-1].face_up)

    @cached_property
    def score(self) -> int | None:
        return score_of(self.board)

    def after(self, move: Drop | Tap, watch: Watch | None = None) -> "Turn":
        """Plays a move on a copy of the board, which `watch` is shown between its steps."""
        board = self.board.copy()
        _play(board, move, watch)
        return Turn(board)

    def after_line(self, line: Sequence[str]) -> Sliced["Turn | None"]:
        """Does `find` and `after` for each text, on one board. Gives None if one is refused."""
        board, work = self.board.copy(), 0
        for text in line:
            if (move := _find(board, text)) is None:
                return None
            _play(board, move, None)
            work += _SLICE_WORK // _SLICE_MOVES + MAX_COST - board.work_left
            if work >= _SLICE_WORK or board.rules.slides_under:
                work = 0
                yield
        return Turn(board)


def _find(board: Board, text: str) -> Drop | Tap | None:
    rules = board.rules
    if rules.slides_under:  # only the whole list tells whether such a game is stuck
        return Turn(board).moves.get(text)
    for ending in rules.endings:
        if is_met(board, ending):
            return None
    return named_move(board, text)


def _play(board: Board, move: Drop | Tap, watch: Watch | None) -> None:
    board.moves, board.cut, board.work_left = board.moves + 1, None, MAX_COST
    board.is_moving = True
    try:
        if isinstance(move, Tap):
            press(board, move, watch)
        else:
            land(board, move)
        if watch or board.rules.reacting:
            settle(board, watch)
    except Exhausted:
        pass  # the board says why it was cut short
    board.is_moving = False
    if board.rules.keeps_bonus:
        award(board, move)
