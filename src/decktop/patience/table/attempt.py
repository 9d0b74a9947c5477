"""One deal as it is being played, with its history and its clock."""

from functools import lru_cache
from typing import NamedTuple

from decktop.core.clock import Stopwatch
from decktop.core.playable import Json
from decktop.core.text import Text
from decktop.patience.design.check import check_design
from decktop.patience.design.rules import Rules
from decktop.patience.engine.reflexes import dealt
from decktop.patience.engine.turn import Turn
from decktop.patience.table import circling
from decktop.patience.table.saving import Flat, flatten, patch, restore


@lru_cache(maxsize=128)
def rules_of(design: str) -> Rules:
    return check_design(Text("design", design))[0]


class Attempt(NamedTuple):
    design: str
    """The text it was dealt from, so that editing or removing a design breaks no game."""
    turn: Turn
    past: tuple[Flat, ...] = ()
    future: tuple[Flat, ...] = ()
    clock: Stopwatch = Stopwatch()
    trail: circling.Trail = ()

    @classmethod
    def deal(cls, design: str, seed: int) -> "Attempt":
        return cls(design, Turn(dealt(rules_of(design), seed)))

    def moved_to(self, turn: Turn, by_tap: bool, now_ms: int) -> "Attempt":
        back = patch(flatten(turn.board), flatten(self.turn.board))
        trail = circling.extended(self.trail if by_tap else (), turn)
        return Attempt(self.design, turn, (*self.past, back), (), self.clock, trail).timed(now_ms)

    def undone(self, now_ms: int) -> "Attempt":
        turn, forward = self._patched(self.past[-1], moves=0, undos=1)
        future = (*self.future, forward)
        return Attempt(self.design, turn, self.past[:-1], future, self.clock).timed(now_ms)

    def redone(self, now_ms: int) -> "Attempt":
        turn, back = self._patched(self.future[-1], moves=1, undos=0)
        past = (*self.past, back)
        return Attempt(self.design, turn, past, self.future[:-1], self.clock).timed(now_ms)

    def _patched(self, change: Flat, moves: int, undos: int) -> tuple[Turn, Flat]:
        board, flat = self.turn.board, flatten(self.turn.board)
        moves, undos = board.moves + moves, board.undos + undos
        turn = Turn(restore(board.rules, board.seed, flat | change, moves, undos))
        return turn, {key: flat[key] for key in change}

    def timed(self, now_ms: int) -> "Attempt":
        """The clock runs from the first move until the game is over."""
        runs = self.turn.board.moves > 0 and self.turn.status == "playing"
        return self._replace(clock=(self.clock.started if runs else self.clock.stopped)(now_ms))

    def set_aside(self, now_ms: int) -> "Attempt":
        return self._replace(clock=self.clock.stopped(now_ms))

    def dump(self, designs: list[str]) -> Json:
        board = self.turn.board
        return {
            "design": designs.index(self.design),
            "seed": board.seed,
            "board": flatten(board),
            "moves": board.moves,
            "undos": board.undos,
            "past": list(self.past),
            "future": list(self.future),
            "clock": list(self.clock),
            "trail": list(self.trail),
        }

    @classmethod
    def load(cls, saved: Json, designs: list[str]) -> "Attempt":
        design = designs[saved["design"]]
        counts = saved["moves"], saved["undos"]
        turn = Turn(restore(rules_of(design), saved["seed"], saved["board"], *counts))
        past, future, trail = (tuple(saved[key]) for key in ("past", "future", "trail"))
        return cls(design, turn, past, future, Stopwatch(*saved["clock"]), trail)
