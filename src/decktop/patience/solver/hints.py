"""Chooses a move without peeking.

It remembers the cards that have been seen, and guesses the rest. The guesses are seeded by what is
in view, and the budget is counted effort, so the same game always gets the same hint.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.design import rules as design
from decktop.patience.design.steps import flattened
from decktop.patience.engine.board import Board
from decktop.patience.engine.sight import Sight, known_cards, layout_of, seen_cards
from decktop.patience.engine.taps import Tap, redeals_left
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.compiled import APPRAISING, Search
from decktop.patience.solver.hint_weights import hint_weights
from decktop.patience.solver.move_values import MoveValue, Option, move_values
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.solver.sampling import as_guessed, samples
from decktop.patience.solver.searches import compiled_for, searching
from decktop.patience.solver.shortest_way import way_on
from decktop.patience.solver.winning_line import planned_move

_GOOD_ENOUGH = 0.8
"""The share of the gain by drawing on, which is flattered by taking the best card in each guess."""
_MOST_VISITS = 8
"""Visits to one layout, since a counter or a shuffle can make every position a new one."""
_LONGEST_SETBACK = 24
"""Moves."""
_MOST_PEAKS = 3
"""Positions at which a setback may have begun. Each is searched again."""


class Hint(NamedTuple):
    move: str | None
    is_stuck: bool = False
    """No sequence of moves reaches a new card, or comes any nearer to the win condition."""
    line: tuple[str, ...] = ()
    """The moves that are planned after this one. Only the last can bring out an unseen card."""
    is_win: bool = False
    """The move and its line win, whatever is unseen."""


_NOTHING_FOUND = Hint(None)


def hint(turn: Turn, past: Sequence[Sight]) -> Sliced[Hint]:
    if turn.status != "playing":
        return Hint(None, is_stuck=True)
    for sight in past:
        _ = sight.whole, sight.shown  # each keeps them, and a long game has too many for one slice
        yield
    return (yield from _Chooser(turn, past).choose())


class _Chooser:
    def __init__(self, turn: Turn, past: Sequence[Sight]) -> None:
        board, now = turn.board, Sight(turn.board)
        self._real, self._now, self._past = turn, now, past
        self._reductions = compiled_for(board, APPRAISING).reductions
        self._talon = self._reductions.talon
        self._visited = Counter(sight.whole for sight in (*past, now))
        self._layouts = Counter(sight.cards for sight in (*past, now))
        self._known, self._seen = known_cards(now, past), seen_cards(now, past)
        # Drawing leaves the seed alone, so that a card is not given up on the way to it.
        self._seed = int.from_bytes(layout_of(board, self._talon or ()))
        self._guess = Turn(next(self._samples()))
        """Stands for the real position wherever a move is tried out."""
        self._may_redeal = bool(board.rules.redeal.steps) and redeals_left(board) != 0

    def _samples(self) -> Iterator[Board]:
        return samples(self._real.board, self._known, self._seed)

    def choose(self) -> Sliced[Hint]:
        planned = (yield from planned_move(self._now, self._past)) if self._is_certain else None
        for move in (planned, safe_move(self._guess)):
            after = self._after(move) if move else None
            if after and self._visited[after.whole] < _MOST_VISITS:
                return Hint(move)
        setback = yield from self._setback_on_the_way()
        if setback and (found := (yield from self._way_on())) != _NOTHING_FOUND:
            return found
        move = yield from self._best(setback)
        return Hint(move) if move or setback else (yield from self._way_on())

    def _way_on(self) -> Sliced[Hint]:
        move, is_sure = yield from way_on(self._guess, self._seen, self._worth)
        if move is None:
            has_goal = self._guess.board.rules.win is not None
            is_stuck = not self._real.moves or (is_sure and has_goal and self._is_foreseeable)
            return Hint(None, is_stuck)
        after = self._after(move)
        is_finite = is_sure and self._is_foreseeable and not self._shuffles_without_end
        if after and (is_finite or self._layouts[after.cards] < _MOST_VISITS):
            return Hint(move)
        return _NOTHING_FOUND

    def _setback_on_the_way(self) -> Sliced[int]:
        """Returns the worth given up by a way on that the player is following, or 0.

        Its moves, such as filling a column in order to deal, would look like gains to take back.
        """
        sample, past = self._guess.board, self._past
        start = max(self._last_news(), len(past) - _LONGEST_SETBACK)
        boards = [*(sight.board for sight in past[start:]), sample]
        layouts = [layout_of(board, self._talon or ()) for board in boards]
        if len(distinct := dict(zip(layouts, boards, strict=True))) == 1:
            return 0
        with self._searching() as search:
            by_layout = {key: search.worth(as_guessed(b, sample)) for key, b in distinct.items()}
        worths = [by_layout[key] for key in layouts]
        peaks = [
            n
            for n, worth in enumerate(worths[:-1])
            if worth > max(worths[n + 1], worths[-1]) and worth >= worths[max(0, n - 1)]
        ]
        if peaks and (yield from self._came_by_the_way()):
            for n in reversed(peaks[-_MOST_PEAKS:]):
                earlier = _Chooser(Turn(boards[n]), past[: start + n])
                if (yield from earlier._best(0)) is None:
                    return worths[n] - worths[-1]
        return 0

    def _last_news(self) -> int:
        """Finds the first position in which the player had seen all that they have now."""
        shuffles, seen = self._now.board.shuffles, set[int]()
        for number, sight in enumerate(self._past):
            if sight.board.shuffles == shuffles:
                seen |= sight.shown
                if len(seen) == len(self._seen):
                    return number
        return len(self._past)

    def _came_by_the_way(self) -> Sliced[bool]:
        before = Turn(as_guessed(self._past[-1].board, self._guess.board))
        text, _ = yield from way_on(before, self._seen, self._worth)
        move = before.find(text) if text else None
        return move is not None and Sight(before.after(move).board).whole == self._now.whole

    @contextmanager
    def _searching(self) -> Iterator[Search]:
        with searching(compiled_for(self._guess.board, APPRAISING)) as search:
            shape = search.compiled.guidance.shape
            search.guide(self._guess.board, hint_weights(shape, self._may_redeal))
            yield search

    def _worth(self, board: Board) -> int:
        with self._searching() as search:
            return search.worth(board)

    def _best(self, least_gain: int) -> Sliced[str | None]:
        """Chooses the move with the best value, of those that lead to a new position."""
        with self._searching() as search:
            found = yield from move_values(search, self._samples(), self._known)
        reachable = {None, *self._within_reach()}
        options = {}
        for option, value in found.options.items():
            yield
            if option.fetches in reachable and self._is_new(option.first):
                options[option] = value
        if self._has_more_to_see and (move := self._play_or_look(options, found.by_drawing)):
            return move
        ranked = sorted(options, key=options.__getitem__, reverse=True)
        if ranked and options[ranked[0]].gain > least_gain:
            return ranked[0].first
        return self._any_tap() or next((o.first for o in ranked if self._reveals(o.first)), None)

    def _reveals(self, move: str) -> bool:
        return not Sight(self._guess.after(self._guess.moves[move]).board).shown <= self._known

    def _after(self, move: str) -> Sight | None:
        """Returns the position after a move, or None if the move is not legal."""
        found = self._guess.find(move)
        if found is None or self._real.find(move) is None:
            return None
        return Sight(self._guess.after(found).board)

    def _is_new(self, move: str) -> bool:
        after = self._after(move)
        if after is None or after.whole in self._visited:
            return False
        return self._layouts[after.cards] < _MOST_VISITS

    def _knows(self, *depots: int) -> bool:
        return all(card.id in self._known for d in depots for card in self._guess.board.piles[d])

    @property
    def _knows_all(self) -> bool:
        return self._knows(*range(len(self._guess.board.piles)))

    def _has_step(self, kind: type, with_redeal: bool) -> bool:
        steps = self._reductions.analysis.steps
        spent = () if with_redeal else list(flattened(self._guess.board.rules.redeal.steps))
        return any(isinstance(s, kind) and not any(s is each for each in spent) for s in steps)

    @property
    def _is_certain(self) -> bool:
        """Whether nothing is left to chance."""
        return self._knows_all and not self._has_step(design.Shuffle, self._may_redeal)

    @property
    def _is_foreseeable(self) -> bool:
        """Whether every guess plays alike until a new card shows."""
        rules = self._guess.board.rules
        goes_by_hidden_faces = self._has_step(design.Place, with_redeal=True) or any(
            depot.accept.allow_face_down for depot in rules.depots
        )
        return self._knows_all or not goes_by_hidden_faces

    @property
    def _shuffles_without_end(self) -> bool:
        return self._has_step(design.Shuffle, self._guess.board.rules.redeal.limit is None)

    @property
    def _has_more_to_see(self) -> bool:
        return self._talon is not None and not self._knows(self._talon.stock)

    @property
    def _stock(self) -> str:
        assert self._talon
        return self._guess.board.rules.depots[self._talon.stock].name

    def _within_reach(self) -> Iterator[int]:
        """Yields the cards that drawing brings up before it passes a position seen before."""
        turn, visited = self._guess, set(self._visited)
        while self._talon:
            yield from (card.id for card in turn.board.piles[self._talon.waste][-1:])
            if (tap := turn.find(self._stock)) is None:
                return
            turn = turn.after(tap)
            if (whole := Sight(turn.board).whole) in visited:
                return
            visited.add(whole)

    def _play_or_look(self, options: dict[Option, MoveValue], by_drawing: float) -> str | None:
        """Chooses a drop if it is about as good as what the unseen talon may hold, or draws."""
        drops = [option for option in options if option.is_drop]
        best = max(drops, key=options.__getitem__, default=None)
        if best and options[best].gain > _GOOD_ENOUGH * by_drawing:
            return best.first
        return self._stock if self._is_new(self._stock) else None

    def _any_tap(self) -> str | None:
        """Finds a tap that brings out other cards, for when there is nothing to gain here."""
        if self._talon and self._knows(*self._talon):
            return None
        for text, move in self._guess.moves.items():
            if isinstance(move, Tap) and self._is_new(text):
                after = self._guess.after(move).board
                is_shuffled = after.shuffles > self._guess.board.shuffles
                is_fresh = is_shuffled or Sight(after).cards not in self._layouts
                if is_fresh or move.kind in ("draw", "recycle"):
                    return text
        return None
