"""The shortest way on from a position where no move looks like a gain.

It leads to a new card, a shuffle or a win, or else as near to the win condition as can be got.
It takes no account of where the player has been, and each move leaves less of the way to go.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.design.rules import Condition
from decktop.patience.engine.board import Board
from decktop.patience.engine.drops import Drop
from decktop.patience.engine.sight import Sight
from decktop.patience.engine.taps import Tap, redeals_here, redeals_left
from decktop.patience.engine.turn import Turn
from decktop.patience.expr.evaluate import Expression
from decktop.patience.expr.tree import Kind, Node, make
from decktop.patience.solver import goals
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.compiled import EXPLORING
from decktop.patience.solver.kernel import breadth_first, codes
from decktop.patience.solver.searches import compiled_for, searching

_EFFORT = 400_000
"""Half of this where there are twins, whose moves cost more."""


class Way(NamedTuple):
    move: str | None
    is_sure: bool
    """With a move, that the way is the shortest. With none, that every position was seen."""


def way_on(guess: Turn, seen: Collection[int], worth: Callable[[Board], int]) -> Sliced[Way]:
    """Finds the way's first move. `seen` are the ids of old cards, and `worth` breaks ties."""
    with searching(compiled_for(guess.board, EXPLORING)) as search:
        effort = _EFFORT >> search.compiled.traits.has_twins
        outcome, move = yield from search.explore(guess.board, seen, effort)
    saw_all = outcome == codes.LOST and "lost" in claims_for(guess.board.rules)
    if move is None and not saw_all:
        return Way(_towards_a_redeal(guess, seen, worth), is_sure=False)
    return Way(move, is_sure=outcome != breadth_first.UNSURE)


def _towards_a_redeal(
    turn: Turn, seen: Collection[int], worth: Callable[[Board], int]
) -> str | None:
    """Finds a drop that nears what a redeal waits for, which may be too far off to search."""
    board, condition = turn.board, turn.board.rules.redeal.when
    stock = next((depot for depot in board.rules.tappable if redeals_here(board, depot)), None)
    if not (condition and stock) or redeals_left(board) == 0:
        return None
    dealt = turn.after(Tap(stock, "redeal")).board
    if dealt.shuffles == board.shuffles and Sight(dealt).shown.issubset(seen):
        return None
    nearness = _nearness(condition, board.scope.card_count)
    here = nearness(board)
    nearer = {
        text: after
        for text, move in turn.moves.items()
        if isinstance(move, Drop) and nearness(after := turn.after(move).board) > here
    }
    return max(nearer, key=lambda text: worth(nearer[text]), default=None)


def _nearness(condition: Condition, card_count: int) -> Callable[[Board], int]:
    """Makes a measure that rises with any of the alternatives, and not only with the nearest."""
    parts = [
        Expression(goals.nearness(part), goals.slots(condition))
        for part in _alternatives(goals.holds(condition, card_count))
    ]
    return lambda board: sum(part(board) for part in parts)


def _alternatives(node: Node) -> Iterator[Node]:
    if node.op == "or":
        for part in node.args:
            yield from _alternatives(part)
    elif node.op == "not" and (inner := node.args[0]).op == "over" and inner.value[0] == "any":
        items, test = inner.args
        opposite = make("not", Kind.CONDITION, test)
        yield inner._replace(args=(items, opposite), value=("all", inner.value[1]))
    else:
        yield node
