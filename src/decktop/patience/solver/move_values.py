"""What each move is worth, on average over many guesses at the unseen cards."""

from collections.abc import Iterable
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.engine.board import Board
from decktop.patience.solver.compiled import Search, move_text
from decktop.patience.solver.kernel import codes, moves
from decktop.patience.solver.kernel.appraisal import DEFEAT, DISTANCE, VICTORY, WORTH

_EFFORT = 300_000
_MOST_GUESSES, _FEWEST_GUESSES = 40, 6
_GUESSING_WIDTH, _GUESSING_STALL_LIMIT = 2, 12
"""A wider beam would lean on knowing the guessed cards, as the player cannot."""
_STALL_LIMIT = 30


class Option(NamedTuple):
    first: str
    """The move to make now."""
    fetches: int | None = None
    """The id of a card of the talon that it plays, or is on the way to."""
    target: int = 0

    @property
    def is_drop(self) -> bool:
        return ">" in self.first


class MoveValue(NamedTuple):
    gain: float
    """In the worth of the best position within reach."""
    nearness: float
    """Less the moves that it takes to get there."""


class MoveValues(NamedTuple):
    options: dict[Option, MoveValue]
    by_drawing: float
    """The gain of the best move that would still be open after drawing on."""


def move_values(search: Search, samples: Iterable[Board], known: set[int]) -> Sliced[MoveValues]:
    """Values each move over the samples. The search must have been guided by `hint_weights`."""
    guesses = yield from _appraised(search, samples, known)
    gains = (
        abs(worth - before)
        for before, rows in guesses
        for _, worth, _ in rows
        if DEFEAT < worth < VICTORY
    )
    victory = 2 * max(gains, default=0) + 1
    found: dict[Option, list[MoveValue]] = {}
    by_drawing = []
    for before, rows in guesses:
        scored = [
            (o, MoveValue(max(-victory, min(worth - before, victory)), -distance))
            for o, worth, distance in rows
        ]
        by_drawing.append(
            max([0, *(p.gain for o, p in scored if o.fetches is None or not o.is_drop)])
        )
        for option, value in scored:
            if option.fetches is None or option.fetches in known:
                found.setdefault(option, []).append(value)
    means = {
        option: MoveValue(*map(fmean, zip(*each, strict=True))) for option, each in found.items()
    }
    return MoveValues(means, fmean(by_drawing))


def _appraised(
    search: Search, samples: Iterable[Board], known: set[int]
) -> Sliced[list[tuple[int, list[tuple[Option, int, int]]]]]:
    """Returns for each guess its own worth, and each option's worth and distance."""
    style, left, guesses = search.compiled.style, _EFFORT, []
    for sample in islice(samples, _MOST_GUESSES):
        search.load(sample)
        if len(known) < sum(map(len, sample.piles)):
            (_, spent, worth, _), *rows = yield from search.appraise(
                _GUESSING_WIDTH, _GUESSING_STALL_LIMIT, _EFFORT // _FEWEST_GUESSES
            )
        else:
            (_, _, worth, _), *rows = yield from search.appraise(
                4 * style.width, _STALL_LIMIT, _EFFORT
            )
            spent = _EFFORT
        options = [(_option(search, sample, *row[:2]), row[WORTH], row[DISTANCE]) for row in rows]
        guesses.append((worth, options))
        if (left := left - spent) <= 0:
            break
    return guesses


def _option(search: Search, sample: Board, move: int, logged: int) -> Option:
    first = move_text(sample.rules, logged)
    if moves.kind_of(move) != codes.FETCH:
        return Option(first)
    return Option(first, search.card(sample, moves.card_of(move)).id, moves.target_of(move))
