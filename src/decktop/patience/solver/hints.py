"""Chooses a move without peeking.

It remembers the cards that have been seen, and guesses the rest. The guesses are seeded by what is
in view, and the budget is counted effort, so the same game always gets the same hint.
"""

from collections.abc import Iterator, Sequence

from decktop.patience.design import rules as design
from decktop.patience.design.steps import flattened
from decktop.patience.engine.board import Board
from decktop.patience.engine.sight import Sight, known_cards, layout_of
from decktop.patience.engine.taps import Tap
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.compiled import Search
from decktop.patience.solver.kernel import codes
from decktop.patience.solver.prospects import EFFORT, Option, Prospect, prospects
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.solver.solving import searching
from decktop.patience.solver.worlds import worlds

_MEMORY_MB = 256
_GOOD_ENOUGH = 0.8
"""Of the gain by drawing on, which is flattered by taking the best card in each guess."""


def hint(turn: Turn, past: Sequence[Sight]) -> str | None:
    if turn.status != "playing":
        return None
    with searching(turn.board, _MEMORY_MB) as search:
        return _Hint(turn, past, search).choose()


class _Hint:
    def __init__(self, turn: Turn, past: Sequence[Sight], search: Search) -> None:
        board, now = turn.board, Sight(turn.board)
        self._real, self._search, self._talon = turn, search, search.compiled.reductions.talon
        self._visited = {sight.whole for sight in (*past, now)}
        self._layouts = {sight.cards for sight in (*past, now)}
        self._known = known_cards(now, past)
        # Drawing leaves the seed alone, so that a card is not given up on the way to it.
        self._seed = int.from_bytes(layout_of(board, self._talon or ()))
        self._guess = Turn(next(self._worlds()))
        """Stands for the real position wherever a move is tried out."""
        steps, limit = board.rules.redeal.steps, board.rules.redeal.limit
        self._may_redeal = bool(steps) and (limit is None or board.redeals < limit)

    def _worlds(self) -> Iterator[Board]:
        return worlds(self._real.board, self._known, self._seed)

    def choose(self) -> str | None:
        if (safe := safe_move(self._guess)) and self._is_new(safe):
            return safe
        found = prospects(self._search, self._worlds(), self._known, self._may_redeal)
        reachable = {None, *self._within_reach()}
        options = {
            o: p
            for o, p in found.options.items()
            if o.fetches in reachable and self._is_new(o.first)
        }
        best = max(options, key=options.__getitem__, default=None)
        gain = options[best].gain if best else 0
        if gain < found.victory and self._is_certain and (first := self._first_of_a_win()):
            return first
        if self._has_more_to_see and (move := self._play_or_look(options, found.by_drawing)):
            return move
        return best.first if best and gain > 0 else self._any_tap()

    def _is_new(self, move: str) -> bool:
        found = self._guess.find(move)
        if found is None or self._real.find(move) is None:
            return False
        return Sight(self._guess.after(found).board).whole not in self._visited

    def _knows(self, *depots: int) -> bool:
        return all(card.id in self._known for d in depots for card in self._guess.board.piles[d])

    @property
    def _is_certain(self) -> bool:
        """Whether nothing is left to chance."""
        rules, steps = self._guess.board.rules, self._search.compiled.reductions.reading.steps
        spent = () if self._may_redeal else list(flattened(rules.redeal.steps))
        to_come = (step for step in steps if not any(step is each for each in spent))
        return self._knows(*range(len(rules.depots))) and not any(
            isinstance(s, design.Shuffle) for s in to_come
        )

    @property
    def _has_more_to_see(self) -> bool:
        return self._talon is not None and not self._knows(self._talon.stock)

    @property
    def _stock(self) -> str:
        assert self._talon
        return self._guess.board.rules.depots[self._talon.stock].name

    def _within_reach(self) -> Iterator[int]:
        """The cards that drawing can bring up without passing a position that was seen before."""
        turn, visited = self._guess, set(self._visited)
        while self._talon:
            yield from (card.id for card in turn.board.piles[self._talon.waste][-1:])
            if (tap := turn.find(self._stock)) is None:
                return
            turn = turn.after(tap)
            if (whole := Sight(turn.board).whole) in visited:
                return
            visited.add(whole)

    def _play_or_look(self, options: dict[Option, Prospect], by_drawing: float) -> str | None:
        """While part of the talon is unseen, a drop must be about as good as whatever may come."""
        drops = [option for option in options if option.is_drop]
        best = max(drops, key=options.__getitem__, default=None)
        if best and options[best].gain > _GOOD_ENOUGH * by_drawing:
            return best.first
        return self._stock if self._is_new(self._stock) else None

    def _first_of_a_win(self) -> str | None:
        search = self._search
        search.begin(self._guess.board)
        outcome = search.carry_on(3 * EFFORT)
        if outcome == codes.PLAYING and search.has_won:
            outcome = search.carry_on(EFFORT)
        first = search.line()[0] if outcome == codes.WON else None
        return first if first and self._is_new(first) else None

    def _any_tap(self) -> str | None:
        """With nothing to gain here, it may as well bring out other cards, if any can come."""
        if self._talon and self._knows(*self._talon):
            return None
        for text, move in self._guess.moves.items():
            if isinstance(move, Tap) and self._is_new(text):
                is_fresh = Sight(self._guess.after(move).board).cards not in self._layouts
                if is_fresh or move.kind in ("draw", "recycle"):
                    return text
        return None
