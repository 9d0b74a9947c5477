"""The line of play that hints follow, as far as a win, a new card or a shuffle.

Planning afresh at each move would find a different line each time, and dither between them. So the
line is taken from the oldest of a few earlier positions whose line leads here. The first of those
is where the last new card showed.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.engine.board import Board
from decktop.patience.engine.sight import REMEMBERED, Sight, known_cards, layout_of
from decktop.patience.engine.turn import Turn
from decktop.patience.solver import goals
from decktop.patience.solver.chance import is_certain
from decktop.patience.solver.compiled import CHOOSING
from decktop.patience.solver.habits import habits_for
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.solver.sampling import samples
from decktop.patience.solver.searches import compiled_for, searching

_EFFORT = 750_000
_STRAYED = 4
"""A plan that starts anywhere but at the last new card has this many times less effort."""
_STRIDES = (REMEMBERED + 1, 64, 8, 1)
_WIDER = 6
"""Times the width of the solver's first pass, for a line with fewer idle moves."""
_TALON_GUESSES = 8


class Plan(NamedTuple):
    line: tuple[str, ...]
    is_win: bool
    places: dict[bytes, int]
    """The number of the move to make in each position on the way."""


def planned(now: Sight, past: Sequence[Sight]) -> Sliced[tuple[tuple[str, ...], bool]]:
    """Returns the moves to make from here, if any, and whether they are sure to win."""
    sights = (*past, now)
    first = _last_news(sights)
    for index in dict.fromkeys(len(past) - (len(past) - first) % stride for stride in _STRIDES):
        sight = sights[index]
        known = frozenset(known_cards(sight, sights[:index]))
        effort = _EFFORT if index == first else _EFFORT // _STRAYED
        guess = next(samples(sight.board, known, _seed_of(sight.board)))
        kept = _kept_plans((guess.rules, sight.whole, tuple(guess.piles), known, effort))
        if not kept:
            kept.append((yield from _plan(guess, known, effort)))
        line, is_win, places = kept[0]
        if now.whole in places:
            return line[places[now.whole] :], is_win
    return (), False


def _last_news(sights: Sequence[Sight]) -> int:
    """Finds the first position in which the player had seen all that they have now."""
    shuffles, seen, last = sights[-1].board.shuffles, set[int](), -1
    for number, sight in enumerate(sights):
        if sight.board.shuffles == shuffles and (last < 0 or not sight.shown <= seen):
            seen |= sight.shown
            last = number
    return last


def _seed_of(board: Board) -> int:
    """Drawing leaves the seed alone, so that a card is not given up on the way to it."""
    return int.from_bytes(layout_of(board, compiled_for(board, CHOOSING).reductions.talon or ()))


@lru_cache(maxsize=32)
def _kept_plans(start: object) -> list[Plan]:
    """Returns the list that keeps a position's plan. It is empty until one has been finished."""
    return []


class _Walk:
    """Makes a plan of moves, by playing them on a guess until one brings news."""

    def __init__(self, guess: Board, known: Collection[int]) -> None:
        self.turn, self._known, self._sights = Turn(guess), known, [Sight(guess)]
        self._line = list[str]()
        self.has_news = False

    @property
    def is_open(self) -> bool:
        return not self.has_news and self.turn.status == "playing"

    def follow(self, line: Sequence[str]) -> Sliced[None]:
        for text in line[:REMEMBERED]:
            if self.has_news or (move := self.turn.find(text)) is None:
                assert not self.is_open, f"the engine refuses {text} after {self._line}"
                return
            self._line.append(text)
            shuffles, self.turn = self.turn.board.shuffles, self.turn.after(move)
            self._sights.append(sight := Sight(self.turn.board))
            _ = sight.whole  # it keeps this, and a long line has too many for one slice
            is_shuffled = self.turn.board.shuffles > shuffles
            self.has_news = is_shuffled or not sight.shown.issubset(self._known)
            yield

    def plan(self, is_brief: bool) -> Plan:
        """A brief plan that does not win ends as soon as it has come nearer to a win."""
        is_win, line = self.turn.status == "won" and not self.has_news, self._line
        if is_brief and not is_win and (progress := goals.progress(self.turn.board.rules)):
            first = progress(self._sights[0].board)
            nearer = (n for n, sight in enumerate(self._sights) if progress(sight.board) > first)
            line = line[: next(nearer, len(line))]
        places = {sight.whole: n for n, sight in enumerate(self._sights[: len(line)])}
        return Plan(tuple(line), is_win, places)


def _plan(guess: Board, known: frozenset[int], effort: int) -> Sliced[Plan]:
    walk, outcome = _Walk(guess, known), codes.LOST
    if is_certain(guess, known):
        outcome, line = yield from _solved(guess, max(effort, _EFFORT // 2))
        yield from walk.follow(line)
        effort //= 5
    while walk.is_open and (move := safe_move(walk.turn)):
        yield from walk.follow([move])
    if walk.is_open:
        yield from walk.follow((yield from _chosen(walk.turn.board, known, effort)))
    # Where the solver could not decide, it may from a little further on, so a plan stops there.
    return walk.plan(is_brief=outcome not in (codes.WON, codes.LOST))


def _solved(board: Board, effort: int) -> Sliced[tuple[int, list[str]]]:
    with searching(compiled_for(board)) as search:
        style = search.compiled.style
        search.begin(board, style._replace(width=_WIDER * style.width))
        outcome = yield from search.carry_on(effort)
        if outcome == codes.PLAYING and search.progress.has_won:
            outcome = yield from search.carry_on(effort // 2)
        return outcome, search.line() if outcome == codes.WON else []


def _chosen(board: Board, known: frozenset[int], effort: int) -> Sliced[list[str]]:
    compiled, seed = compiled_for(board, CHOOSING), _seed_of(board)
    habits, talon = habits_for(compiled.guidance, board, known), compiled.reductions.talon
    unseen = {card.id for card in board.piles[talon.stock]} - known if talon else set()
    with searching(compiled) as search:
        if not (talon and unseen):
            search.load_game(board, known, habits, seed)
            return (yield from search.choose(effort))
        # Looking through a talon costs nothing, so only a move that suits any talon comes first.
        firsts = set[tuple[str, ...]]()
        for guess in islice(samples(board, known, seed), _TALON_GUESSES):
            search.load_game(guess, known | unseen, habits._replace(lines=1), seed)
            firsts.add(tuple((yield from search.choose(effort // (8 * _TALON_GUESSES)))[:1]))
            if len(firsts) > 1 or () in firsts:
                return [board.rules.depots[talon.stock].name]
        return [*firsts.pop()]
