"""Plays a policy and its rivals on the same deals."""

import json
import traceback
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import TypeVar

from decktop.core.errors import InputError, printable, quoted
from decktop.core.text import Text
from decktop.lab.display.progress import progress_bar
from decktop.lab.evaluation.packing import Policy, packed
from decktop.lab.evaluation.playing import (
    NAME,
    Blunder,
    Played,
    play_policy,
    won_aimlessly,
    won_by_hints,
)
from decktop.lab.evaluation.result import TITLES, Evaluation
from decktop.lab.study import counted, duration, text_of, warn_of, workers
from decktop.lab.work.interrupts import heeding_interrupts
from decktop.lab.work.runner import Runner
from decktop.patience import Design, Game, PlayWarning
from decktop.patience.batch import design_of
from decktop.patience.loading import Source
from decktop.workers import Overdue

T = TypeVar("T")

_RIVALS = {"hints": won_by_hints, "aimless": won_aimlessly}


class PolicyError(InputError):
    """A policy raised an error, took too long, or chose a move that is not legal."""

    deal: int
    game: Game
    """The position in which it did so."""


@heeding_interrupts()
def evaluate(
    design: Source | Design,
    policy: Policy,
    *,
    deals: int,
    options: Mapping[str, object] | None = None,
    against: Iterable[str] = ("hints", "aimless"),
    max_moves: int = 2000,
    seconds: float = 10,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Evaluation:
    """Has a policy play deals 1 to `deals`, and compares it with our hints and with aimless play.

    `policy(view, moves)` is given `Game.view()` and `Game.moves()`, and has `seconds` to return a
    move, or None to resign. Each deal is played by a fresh copy of it, with `random` seeded by the
    deal's number. Raises `PolicyError`.

    >>> lab.evaluate("golf", lambda view, moves: None, deals=20).won
    0
    """
    deals, max_moves = counted("deals", deals), counted("max_moves", max_moves)
    seconds = duration(seconds)
    rivals, data, text = _rivals(against), _packed(policy), text_of(design, options)
    loaded = design_of(text)
    if loaded._rules.win is None:
        raise InputError(f"{quoted(loaded.name)} has no win condition, so no policy can win it")
    warn_of([loaded])
    played, wins = dict[int, Played](), {name: _wins(text, max_moves, name) for name in rivals}
    try:
        with workers(jobs, scheduler, runs_users_code=True) as runner:
            fill = partial(_fill, runner, deals, printable(loaded.name))
            fill("Policy", played, partial(play_policy, text, data, max_moves, seconds))
            for name in rivals:
                fill(TITLES[name], wins[name], partial(_RIVALS[name], text, max_moves))
    except Blunder as blunder:
        raise _explained(blunder, loaded) from None
    except Overdue as overdue:
        raise (_placed(overdue, loaded) if overdue.context else overdue) from None
    return Evaluation(loaded.name, played, wins)


def _rivals(against: Iterable[str]) -> list[str]:
    is_list = isinstance(against, Iterable) and not isinstance(against, str)
    names = list(dict.fromkeys(map(str, against if is_list else [against])))
    for name in names:
        if name not in _RIVALS:
            raise InputError(f'a rival is "hints" or "aimless", not {quoted(name)}')
    return names


def _packed(policy: Policy) -> bytes:
    if not callable(policy):
        raise TypeError(f"a policy is a function of a view and the moves, not {quoted(policy)}")
    try:
        return packed(policy)
    except Exception as error:
        raise InputError(f"{NAME} cannot be copied to the workers: {error}") from error


@lru_cache(maxsize=32)
def _wins(design: Text, max_moves: int, rival: str) -> dict[int, bool]:
    """Keeps a rival's results by deal, which never change, for the next policy."""
    return {}


def _fill(
    runner: Runner,
    deals: int,
    design: str,
    player: str,
    results: dict[int, T],
    job: Callable[[int], T],
) -> None:
    """Plays the deals that have no result yet."""
    if missing := [deal for deal in range(1, deals + 1) if deal not in results]:
        with progress_bar(f"{design}, {player.lower()}", deals, deals - len(missing)) as advance:
            for deal, result in runner.run(job, missing):
                results[deal] = result
                advance()


def _placed(overdue: Overdue, design: Design) -> PolicyError:
    error = PolicyError(str(overdue))
    error.deal, position = json.loads(overdue.context)
    with warnings.catch_warnings(action="ignore", category=PlayWarning):
        error.game = design.start(position, error.deal)
    return error


def _explained(blunder: Blunder, design: Design) -> PolicyError:
    message = f"{NAME}, deal {blunder.deal}, move {len(blunder.line) + 1:,}: {blunder.cause}"
    if blunder.frames:
        stack = traceback.format_list([traceback.FrameSummary(*each) for each in blunder.frames])
        message += f"\n\nIts traceback (most recent call last):\n{''.join(stack).rstrip()}"
    error = PolicyError(message)
    with warnings.catch_warnings(action="ignore", category=PlayWarning):
        error.deal, error.game = blunder.deal, design.deal(blunder.deal)
        for move in blunder.line:
            error.game = error.game.play(move)
    return error
