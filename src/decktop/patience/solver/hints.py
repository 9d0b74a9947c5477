"""Chooses a move without peeking.

It remembers the cards that have been seen, and guesses the rest. The guesses are seeded by what is
in view, and the budget is counted effort, so the same game always gets the same hint.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from decktop.patience.design import rules as design
from decktop.patience.design.steps import flattened
from decktop.patience.engine.board import Board
from decktop.patience.engine.sight import Sight, known_cards, layout_of
from decktop.patience.engine.taps import Tap, redeals_left
from decktop.patience.engine.turn import Turn
from decktop.patience.solver.plans import HINT_MEMORY_MB, planned_move
from decktop.patience.solver.prospects import Option, Prospect, prospects
from decktop.patience.solver.safe_cards import safe_move
from decktop.patience.solver.solving import compiled_for, searching
from decktop.patience.solver.worlds import worlds

_GOOD_ENOUGH = 0.8
"""Of the gain by drawing on, which is flattered by taking the best card in each guess."""
_MOST_VISITS = 8
"""To one layout of the cards, since a counter or a shuffle can make every position a new one."""


def hint(turn: Turn, past: Sequence[Sight]) -> str | None:
    if turn.status != "playing":
        return None
    return _Hint(turn, past).choose()


class _Hint:
    def __init__(self, turn: Turn, past: Sequence[Sight]) -> None:
        board, now = turn.board, Sight(turn.board)
        self._real, self._now, self._past = turn, now, past
        self._reductions = compiled_for(board).reductions
        self._talon = self._reductions.talon
        self._visited = {sight.whole for sight in (*past, now)}
        self._layouts = Counter(sight.cards for sight in (*past, now))
        self._known = known_cards(now, past)
        # Drawing leaves the seed alone, so that a card is not given up on the way to it.
        self._seed = int.from_bytes(layout_of(board, self._talon or ()))
        self._guess = Turn(next(self._worlds()))
        """Stands for the real position wherever a move is tried out."""
        self._may_redeal = bool(board.rules.redeal.steps) and redeals_left(board) != 0

    def _worlds(self) -> Iterator[Board]:
        return worlds(self._real.board, self._known, self._seed)

    def choose(self) -> str | None:
        planned = planned_move(self._now, self._past) if self._is_certain else None
        for move in (planned, safe_move(self._guess)):
            if move and self._is_new(move, is_sure=True):
                return move
        with searching(self._guess.board, HINT_MEMORY_MB) as search:
            found = prospects(search, self._worlds(), self._known, self._may_redeal)
        reachable = {None, *self._within_reach()}
        options = {
            o: p
            for o, p in found.options.items()
            if o.fetches in reachable and self._is_new(o.first)
        }
        if self._has_more_to_see and (move := self._play_or_look(options, found.by_drawing)):
            return move
        ranked = sorted(options, key=options.__getitem__, reverse=True)
        if ranked and options[ranked[0]].gain > 0:
            return ranked[0].first
        return self._any_tap() or next((o.first for o in ranked if self._reveals(o.first)), None)

    def _reveals(self, move: str) -> bool:
        return not Sight(self._guess.after(self._guess.moves[move]).board).shown <= self._known

    def _is_new(self, move: str, is_sure: bool = False) -> bool:
        found = self._guess.find(move)
        if found is None or self._real.find(move) is None:
            return False
        after = Sight(self._guess.after(found).board)
        is_worn = not is_sure and self._layouts[after.cards] >= _MOST_VISITS
        return after.whole not in self._visited and not is_worn

    def _knows(self, *depots: int) -> bool:
        return all(card.id in self._known for d in depots for card in self._guess.board.piles[d])

    @property
    def _is_certain(self) -> bool:
        """Whether nothing is left to chance."""
        rules, steps = self._guess.board.rules, self._reductions.reading.steps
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

    def _any_tap(self) -> str | None:
        """With nothing to gain here, it may as well bring out other cards, if any can come."""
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
