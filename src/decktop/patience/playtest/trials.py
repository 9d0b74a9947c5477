"""One deal of a playtest, solved briefly and played both well and aimlessly."""

from typing import Literal, NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.engine.dealing import dealt
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.stranded import stranded
from decktop.patience.table.attempt import rules_of

DEALS = 200
EFFORT = 3_000_000
"""For each deal: about half a second. Counted effort gives the same verdicts on any machine."""
THOROUGH_EFFORT = 10 * EFFORT

Verdict = Literal["won", "lost", "undecided"]


class Leftover(NamedTuple):
    """The cards of one depot that are out of reach."""

    depot: str
    ranks: tuple[int, ...]
    cause: str
    bars_win: bool


class Trial(NamedTuple):
    deal: int
    verdict: Verdict
    moves: int
    """The length of the solution."""
    has_opening: bool
    leftovers: tuple[Leftover, ...]
    has_chance: bool = False
    """Whether anything is hidden or reshuffled. If not, good play is the solver's."""
    won_well: bool = False
    """Good play won it, without seeing hidden cards or shuffles to come."""
    won_aimlessly: bool = False


def has_goal(design: str) -> bool:
    """Whether the design has a win condition. Raises `DesignError`."""
    return rules_of(design).win is not None


def try_deal(design: str, deal: int, effort: int) -> Sliced[Trial]:
    from decktop.patience.solver.chance import leaves_to_chance
    from decktop.patience.solver.players import play_aimlessly, play_well
    from decktop.patience.solver.solving import solve

    trial, board = opening(design, deal), dealt(rules_of(design), deal)
    if trial.verdict != "undecided":
        is_won = trial.verdict == "won"
        return trial._replace(won_well=is_won, won_aimlessly=is_won)
    result = yield from solve(Turn(board), effort=effort)
    if result.verdict != "unknown":
        trial = trial._replace(verdict=result.verdict, moves=len(result.moves))
    trial = trial._replace(has_chance=leaves_to_chance(board))
    if trial.verdict == "lost":  # however it is played
        return trial
    won_well = (yield from play_well(board)).won if trial.has_chance else trial.verdict == "won"
    return trial._replace(won_well=won_well, won_aimlessly=(yield from play_aimlessly(board)).won)


def opening(design: str, deal: int) -> Trial:
    """Tells all that can be told of a deal without a search."""
    turn = Turn(dealt(rules_of(design), deal))
    leftovers = tuple(
        Leftover(depot.name, tuple(sorted(card.rank for card in cards)), cause, bars_win)
        for depot, cards, cause, bars_win, is_idle in stranded(turn.board)
        if bars_win or (is_idle and not depot.off_table)  # else they are plainly put aside
    )
    has_hope = turn.moves and turn.board.rules.win and not any(e.bars_win for e in leftovers)
    verdict: Verdict = "won" if turn.status == "won" else "undecided" if has_hope else "lost"
    return Trial(deal, verdict, 0, bool(turn.moves), leftovers)
