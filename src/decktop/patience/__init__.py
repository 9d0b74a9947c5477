"""Plays any solitaire written as a `.cardz` design.

>>> from decktop import patience
>>> game = patience.load("gaps").deal(seed=1)
>>> game = game.play(game.legal_moves()[0])
>>> game.status
'playing'
"""

from decktop.patience.design.report import DesignError
from decktop.patience.engine.game import Game, IllegalMoveError, PlayWarning, UnseenCardError
from decktop.patience.engine.position import PositionError
from decktop.patience.engine.viewing import Move
from decktop.patience.loading import Design, catalogue, load
from decktop.patience.questions import hint, solve
from decktop.patience.solver.result import Result

__all__ = [
    "Design",
    "DesignError",
    "Game",
    "IllegalMoveError",
    "Move",
    "PlayWarning",
    "PositionError",
    "Result",
    "UnseenCardError",
    "catalogue",
    "hint",
    "load",
    "solve",
]
