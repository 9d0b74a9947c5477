"""What a game on one device adds to the statistics of its first person."""

from typing import NamedTuple

from decktop.core.playable import Outcome, deal_id
from decktop.hitotsu.game import hitotsu_winners
from decktop.hitotsu.options import HITOTSU_ONE_HAND
from decktop.hitotsu.table.match import Match


class Effort(NamedTuple):
    """The first person's part in the game, since it was dealt or opened from a file."""

    moves: int = 0
    since_ms: int = 0
    """The time of their first move."""
    is_whole: bool = False
    """Whether it goes back to the deal, and so can set a record."""


UNKNOWN = Effort()


def counted(
    before: Match, after: Match, effort: Effort, now_ms: int
) -> tuple[Effort, tuple[Outcome, ...]]:
    """Gives the effort after an event, and the outcome of a game that it ended or gave up."""
    is_on = before.game.phase != "over" and not all(before.game.computers)
    if after.number != before.number:
        lost = (_outcome(before, effort, now_ms),) if is_on and effort.moves else ()
        return Effort(is_whole=after.at == 0), lost
    if not is_on:
        return effort, ()
    if after.at > before.at and after.mover == after.game.computers.index(False):
        since_ms = effort.since_ms if effort.moves else now_ms
        effort = effort._replace(moves=effort.moves + 1, since_ms=since_ms)
    return effort, (_outcome(after, effort, now_ms),) if after.game.phase == "over" else ()


def _outcome(match: Match, effort: Effort, now_ms: int) -> Outcome:
    game = match.game
    seat = game.computers.index(False)
    is_won, is_measured = seat in hitotsu_winners(game), effort.is_whole and effort.moves > 0
    # The deal and its terms, which are all that saved text carries from one table to another.
    terms = game.computers, sorted(game.options.items())
    return Outcome(
        deal_id("hitotsu", game.seed, game.size, repr(terms)),
        "Hitotsu" if game.size == HITOTSU_ONE_HAND else f"Hitotsu to {game.size}",
        "won" if is_won else "lost",
        game.scores[seat] if is_won else None,
        now_ms - effort.since_ms if is_measured else None,
        effort.moves if is_measured else None,
        variant="" if game.size == HITOTSU_ONE_HAND else str(game.size),
    )
