"""Chooses a move without peeking.

It remembers the cards that have been seen, and guesses the rest. The guesses are seeded by what is
in view, and the budget is counted effort, so the same game always gets the same hint.
"""

from collections.abc import Sequence
from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.design.steps import reshuffles
from decktop.patience.engine.sight import Sight, known_cards, seen_cards
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.allow_lists import claims_for
from decktop.patience.solver.chance import has_unknown_cards
from decktop.patience.solver.compiled import EXPLORING
from decktop.patience.solver.kernel import breadth_first, codes
from decktop.patience.solver.plans import planned
from decktop.patience.solver.sampling import samples
from decktop.patience.solver.searches import compiled_for, searching

_MOST_VISITS = 8
"""Visits to one layout, since a counter or a shuffle can make every position a new one."""
_EXPLORING_EFFORT = 400_000
"""Half of this where there are twins, whose moves cost more."""


class Hint(NamedTuple):
    move: str | None
    is_stuck: bool = False
    """No sequence of moves reaches a new card, or comes any nearer to the win condition."""
    line: tuple[str, ...] = ()
    """The moves that are planned after this one. Only the last can bring out an unseen card."""
    is_win: bool = False
    """The move and its line win, whatever is unseen."""


def hint(turn: Turn, past: Sequence[Sight]) -> Sliced[Hint]:
    if turn.status != "playing":
        return Hint(None, is_stuck=True)
    for sight in past:
        _ = sight.whole, sight.shown  # each keeps them, and a long game has too many for one slice
        yield
    now = Sight(turn.board)
    known = known_cards(now, past)
    guess = Turn(next(samples(turn.board, known, int.from_bytes(now.cards))))
    line, is_win = yield from planned(now, past)
    if line and turn.find(line[0]) and (is_win or _is_fresh(guess, line[0], past)):
        return Hint(line[0], line=line[1:], is_win=is_win)
    return (yield from _way_on(turn, guess, past, known))


def _is_fresh(guess: Turn, text: str, past: Sequence[Sight]) -> bool:
    """Whether a move leads to a layout that has not come up too often."""
    move = guess.find(text)
    cards = move and Sight(guess.after(move).board).cards
    return cards is not None and sum(sight.cards == cards for sight in past) < _MOST_VISITS


def _way_on(turn: Turn, guess: Turn, past: Sequence[Sight], known: set[int]) -> Sliced[Hint]:
    """Finds the shortest way to a new card, a shuffle or a win, or else to the most progress.

    It takes no account of where the player has been, and each move leaves less of the way to go.
    """
    board, rules = guess.board, guess.board.rules
    compiled, seen = compiled_for(board, EXPLORING), seen_cards(Sight(turn.board), past)
    with searching(compiled) as search:
        effort = _EXPLORING_EFFORT >> compiled.traits.has_twins
        outcome, move = yield from search.explore(board, seen, effort)
    is_foreseeable = not (compiled.reductions.reads_backs and has_unknown_cards(board, known))
    if move is None:
        saw_all = outcome == codes.LOST and "lost" in claims_for(rules) and is_foreseeable
        return Hint(None, is_stuck=not turn.moves or (saw_all and rules.win is not None))
    is_endless = reshuffles(rules, with_redeal=rules.redeal.limit is None)
    is_finite = outcome != breadth_first.UNSURE and is_foreseeable and not is_endless
    is_good = turn.find(move) and (is_finite or _is_fresh(guess, move, past))
    return Hint(move if is_good else None)
