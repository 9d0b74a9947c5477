"""Plays out a game that is as good as won."""

from decktop.patience.engine.drops import Drop
from decktop.patience.engine.sight import Sight
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn
from decktop.patience.expr.evaluate import Expression
from decktop.patience.solver import goals

_LONGEST = 1000


def finish(turn: Turn, known: set[int]) -> list[str] | None:
    """A win with every card known, in which each drop comes nearer. It may draw, but not redeal."""
    board, win = turn.board, turn.board.rules.win
    if (
        win is None
        or turn.status != "playing"
        or any(c.id not in known for pile in board.piles for c in pile)
    ):
        return None
    nearness = Expression(
        goals.nearness(goals.holds(win, board.scope.card_count)), goals.slots(win)
    )
    line, idle = list[str](), set[bytes]()
    while (
        turn.status == "playing" and len(line) < _LONGEST and turn.board.shuffles == board.shuffles
    ):
        here = nearness(turn.board)
        drops = (
            text
            for text, move in turn.moves.items()
            if isinstance(move, Drop) and nearness(turn.after(move).board) > here
        )
        draws = (
            text
            for text, move in turn.moves.items()
            if isinstance(move, Tap) and move.kind in ("draw", "recycle")
        )
        text = next(drops, None) or next(draws, None)
        if text is None or (sight := Sight(turn.board).whole) in idle:
            return None
        idle.add(sight)
        line.append(text)
        turn = turn.after(turn.moves[text])
    return line if turn.status == "won" and turn.board.shuffles == board.shuffles else None
