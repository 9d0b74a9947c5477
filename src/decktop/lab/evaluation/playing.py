"""What a worker does with a deal: it has the policy or one of its rivals play it."""

import json
import reprlib
import traceback
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from decktop.core.jobs import Cancelled, complete
from decktop.core.text import Text
from decktop.lab.evaluation import packing
from decktop.lab.evaluation.circles import Circles
from decktop.lab.evaluation.own_modules import imported_afresh
from decktop.lab.work.supervisor import Supervisor
from decktop.patience import Game, IllegalMoveError, Move, PlayWarning, hint
from decktop.patience.batch import design_of
from decktop.workers import is_cancelled

NAME = "the policy"

Ending = Literal["won", "lost", "resigned", "circled", "too long"]


class Played(NamedTuple):
    ending: Ending
    moves: int
    score: int | None


class Blunder(Exception):
    """The policy raised or chose an illegal move, after the moves in `line`.

    Its frames travel without their source, which only the notebook that defined them has.
    """

    def __init__(
        self, deal: int, line: list[str], cause: str, frames: list[tuple[str, int | None, str]]
    ) -> None:
        super().__init__(deal, line, cause, frames)
        self.deal, self.line, self.cause, self.frames = deal, line, cause, frames


def _play(
    design: Text,
    deal: int,
    max_moves: int,
    choose: Callable[[Game, list[str]], Move | str | None],
    circles: Circles | None = None,
) -> Played:
    """Plays to the end, for a player who is given the game and the moves that led to it."""
    warnings.simplefilter("ignore", PlayWarning)  # those are for the process that asked to give
    game, line = design_of(design).deal(deal), list[str]()

    def ended(ending: Ending) -> Played:
        return Played(ending, len(line), game.score)

    while game.legal_moves():
        if is_cancelled():
            raise Cancelled
        if len(line) == max_moves:
            return ended("too long")
        if (move := choose(game, line)) is None:
            return ended("resigned")
        if circles and circles.is_closed_by(game, str(move)):
            return ended("circled")
        try:
            game = game.play(move)
        except IllegalMoveError as error:
            raise Blunder(deal, line, str(error), []) from None
        line.append(str(move))
    return ended("won" if game.status == "won" else "lost")


def play_policy(design: Text, data: bytes, max_moves: int, seconds: float, deal: int) -> Played:
    """Has a fresh copy of a packed policy play. Raises `Blunder` and `InputError`.

    The context of an `Overdue` move is the JSON of the deal and the position.
    """
    supervisor = Supervisor(seconds, '"seconds"')

    def choose(game: Game, line: list[str]) -> Move | str | None:
        place = f"deal {deal}, move {len(line) + 1:,}"
        given, context = (game.view(), game.moves()), json.dumps([deal, game.position()]).encode()
        move, error = supervisor.ask(NAME, place, _tried, policy, *given, context=context)
        if error:
            frames = traceback.extract_tb(error.__traceback__)[1:]
            cause = "".join(traceback.format_exception_only(error)).strip()
            raise Blunder(deal, line, cause, [(f.filename, f.lineno, f.name) for f in frames])
        if not isinstance(move, Move | str | None):
            cause = f"it returned {reprlib.repr(move)}; return one of the moves, or None to resign"
            raise Blunder(deal, line, cause, [])
        return move

    with supervisor.output_to_stderr(), imported_afresh() as variables:
        packing.seed(0)  # what a module draws as it is imported is the same in every deal
        policy = supervisor.load(NAME, packing.unpacked, data)
        packing.seed(deal)
        circles = Circles(partial(packing.state_of, policy, variables))
        return _play(design, deal, max_moves, choose, circles)


def _tried(policy: packing.Policy, *given: Any) -> tuple[object, BaseException | None]:
    try:
        return policy(*given), None
    except BaseException as error:  # even sys.exit
        return None, error


def won_by_hints(design: Text, max_moves: int, deal: int) -> bool:
    return _play(design, deal, max_moves, lambda game, _: hint(game)).ending == "won"


def won_aimlessly(design: Text, _: int, deal: int) -> bool:
    """Plays as in a playtest, with that player's own limit of moves."""
    from decktop.patience.engine.dealing import dealt
    from decktop.patience.solver.players import play_aimlessly

    return complete(play_aimlessly(dealt(design_of(design)._rules, deal)), is_cancelled).won
