"""Plays a whole deal in the kernel, without seeing hidden cards or shuffles to come."""

from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.engine.board import Board
from decktop.patience.engine.sight import Sight
from decktop.patience.solver.compiled import CHOOSING, WANDERING
from decktop.patience.solver.habits import habits_for
from decktop.patience.solver.kernel import codes, players
from decktop.patience.solver.kernel.line import clear_effort
from decktop.patience.solver.searches import compiled_for, searching

_MOST_CHOICES = 1000
"""A game that costs more than so many choices could is given up."""
_AIMLESS_EFFORT = 1_000_000


class Played(NamedTuple):
    won: bool
    effort: int


def play_well(board: Board) -> Sliced[Played]:
    """Plays as hints do, with far less effort for each choice."""
    compiled, sight = compiled_for(board, CHOOSING), Sight(board)
    habits = habits_for(compiled.guidance, board, sight.shown)
    effort = habits.quick_effort
    with searching(compiled) as search:
        search.load_game(board, sight.shown, habits, int.from_bytes(sight.cards))
        search.sandbox.call(players.begin_playing, search.board_address, search.sandbox.end, effort)
        outcome = yield from search.run(players.play_well, _MOST_CHOICES * effort)
        return Played(outcome == codes.WON, search.effort)


def play_aimlessly(board: Board) -> Sliced[Played]:
    """Makes up to 1,000 random moves, none of which leads back to an earlier position."""
    with searching(compiled_for(board, WANDERING)) as search:
        search.load(board)
        search.sandbox.call(clear_effort)
        area = search.board_address, search.sandbox.end
        search.sandbox.call(players.begin_wandering, *area, board.seed % 2**31)
        outcome = yield from search.run(players.play_aimlessly, _AIMLESS_EFFORT)
        return Played(outcome == codes.WON, search.effort)
