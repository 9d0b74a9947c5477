"""Plays out a game that is as good as won."""

from decktop.core.jobs import Sliced
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.sight import Sight
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn
from decktop.patience.solver import goals

_LONGEST = 1000


def finish(turn: Turn, known: set[int]) -> Sliced[list[str] | None]:
    """Finds a win in which each drop comes nearer, if every card is known. It never redeals."""
    board, nearness = turn.board, goals.progress(turn.board.rules)
    if (
        nearness is None
        or turn.status != "playing"
        or any(c.id not in known for pile in board.piles for c in pile)
    ):
        return None
    line, idle = list[str](), set[bytes]()
    while (
        turn.status == "playing" and len(line) < _LONGEST and turn.board.shuffles == board.shuffles
    ):
        yield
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
