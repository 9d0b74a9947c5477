"""The legal moves of a position, its status, and the position that a move leads to."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Literal

from decktop.patience.design.rules import Script
from decktop.patience.engine.board import Board, Exhausted
from decktop.patience.engine.conditions import is_met
from decktop.patience.engine.drops import (
    Drop,
    Group,
    drop_text,
    group_text,
    groups,
    is_full,
    land,
    player_drops,
    with_room,
)
from decktop.patience.engine.reflexes import settle
from decktop.patience.engine.taps import Tap, available_action, legal_tap, press

Status = Literal["playing", "won", "lost"]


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
        if "_offered" in vars(self) or self.board.rules.slides_under:
            return self.moves.get(text)
        board, rules = self.board, self.board.rules
        if (rules.win and is_met(board, rules.win)) or (rules.loss and is_met(board, rules.loss)):
            return None
        lifted, is_drop, landing = text.partition(">")
        source = rules.in_reach_by_name.get(lifted.partition(":")[0].partition("@")[0])
        if source is None:
            return None
        action = available_action(board, source)
        if not is_drop:
            return legal_tap(board, source, action) if text == source.name else None
        if action or (target := rules.in_reach_by_name.get(landing.partition("=")[0])) is None:
            return None
        for group in groups(board, source, source.offers_top_only or lifted == source.name):
            if group_text(board, group) == lifted:
                drops = player_drops(board, group, with_room(board, [target]))
                return next((drop for drop in drops if drop_text(board, drop) == text), None)
        return None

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
        score = self.board.rules.score
        return score(self.board) if score else None

    def after(self, move: Drop | Tap, watch: Callable[[Board], None] = lambda _: None) -> "Turn":
        """Plays a move on a copy of the board, which `watch` is shown between its steps."""
        board = self.board.copy()
        board.moves, board.cut = board.moves + 1, None
        with suppress(Exhausted):
            if isinstance(move, Tap):
                press(board, move, lambda: watch(board))
            else:
                land(board, move)
            settle(board, lambda: watch(board))
        return Turn(board)
