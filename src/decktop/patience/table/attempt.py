"""One deal as it is being played, with its history and its clock."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from decktop.core.clock import Stopwatch
from decktop.core.playable import Json, Refused, require
from decktop.core.text import Text
from decktop.patience.design.check import check_design
from decktop.patience.design.rules import Rules
from decktop.patience.engine import microsoft
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import Shuffle, dealt, undealt
from decktop.patience.engine.turn import Turn
from decktop.patience.table import circling
from decktop.patience.table.history import History
from decktop.patience.table.patches import Flat, check_patches, flatten, patch, restore


@lru_cache(maxsize=128)
def rules_of(design: str) -> Rules:
    return check_design(Text("design", design))[0]


@lru_cache(maxsize=128)
def play_of(design: str) -> str:
    """Gives a value that texts share if they differ only in how they are written and explained."""
    beside = {"description", "aliases", "family"}
    return rules_of(design).file.model_dump_json(exclude=beside, warnings=False)


class Attempt(NamedTuple):
    design: str
    """The text it was dealt from, so that editing or removing a design breaks no game."""
    turn: Turn
    past: History = History()
    future: History = History()
    clock: Stopwatch = Stopwatch()
    trail: circling.Trail = ()
    is_assisted: bool = False
    """Whether the computer has played a move of it. No undo takes that back."""
    pulled: tuple[int, ...] = ()
    """The ids of cards taken back from a foundation, which autoplay leaves alone."""
    shuffle: Shuffle = "standard"
    id: str = ""
    """What the statistics know it by."""
    carried: Mapping[str, int] = {}
    """The table's balances as this deal began, by house rules."""

    @classmethod
    def deal(cls, design: str, seed: int, shuffle: Shuffle = "standard") -> "Attempt":
        """Deals a number, with the standard shuffle if the design can have no other."""
        rules = rules_of(design)
        shuffle = shuffle if microsoft.is_one_pack(rules) else "standard"
        return cls(design, Turn(dealt(rules, seed, shuffle)), shuffle=shuffle)

    @property
    def deal_key(self) -> tuple[str, int, Shuffle]:
        """A value that is equal for attempts that began alike."""
        return play_of(self.design), self.turn.board.seed, self.shuffle

    @property
    def is_unfinished(self) -> bool:
        """Whether it has had a move, and has neither ended nor come to a standstill."""
        return bool(self.past) and self.turn.status == "playing" and not self.standstill

    @property
    def standstill(self) -> str | None:
        if not circling.useful_moves(self.turn):
            return "noMove"
        return "circling" if circling.is_circling(self.trail) else None

    def at_latest_move(self) -> "Attempt":
        """Makes every undone move again, as far as any damaged chunk, and leaves the clock."""
        attempt = self
        with suppress(Refused):
            while attempt.future:
                attempt = attempt.redone(0)
        return attempt._replace(clock=self.clock)

    def knowing(self, others: Iterable["Attempt"]) -> "Attempt":
        """Marks it as assisted if the computer has played another attempt at its deal."""
        shown = ((other.turn.board.seed, other.shuffle) for other in others if other.is_assisted)
        is_known = (self.turn.board.seed, self.shuffle) in shown
        return self._replace(is_assisted=True) if is_known else self

    def moved_to(self, turn: Turn, by_tap: bool, now_ms: int) -> "Attempt":
        back = patch(flatten(turn.board), flatten(self.turn.board))
        trail = circling.extended(self.trail if by_tap else (), turn)
        past = self.past.pushed(back)
        return self._replace(turn=turn, past=past, future=History(), trail=trail).timed(now_ms)

    def undone(self, now_ms: int) -> "Attempt":
        back, past = self.past.popped(self.turn.board)
        turn, forward = self._patched(back, moves=0, undos=1)
        future = self.future.pushed(forward)
        return self._replace(turn=turn, past=past, future=future, trail=()).timed(now_ms)

    def redone(self, now_ms: int) -> "Attempt":
        forward, future = self.future.popped(self.turn.board)
        turn, back = self._patched(forward, moves=1, undos=0)
        past = self.past.pushed(back)
        return self._replace(turn=turn, past=past, future=future, trail=()).timed(now_ms)

    def _patched(self, change: Flat, moves: int, undos: int) -> tuple[Turn, Flat]:
        board, flat = self.turn.board, flatten(self.turn.board)
        moves, undos = board.moves + moves, board.undos + undos
        turn = Turn(restore(board.rules, board.seed, flat | change, moves, undos))
        return turn, {key: flat[key] for key in change}

    def earlier_boards(self, most: int) -> Iterator[Board]:
        """Yields the boards that undo reaches, the latest first."""
        board = self.turn.board
        flat = flatten(board)
        for change in reversed(self.past.latest(most, board).top):
            flat |= change
            yield restore(board.rules, board.seed, flat, board.moves, board.undos)

    def timed(self, now_ms: int) -> "Attempt":
        """Starts or stops the clock, which runs from the first move until the game is over."""
        runs = self.turn.board.moves > 0 and self.turn.status == "playing"
        return self._replace(clock=(self.clock.started if runs else self.clock.stopped)(now_ms))

    def set_aside(self, now_ms: int) -> "Attempt":
        return self._replace(clock=self.clock.stopped(now_ms))

    def dump(self, designs: list[str], chunks: dict[str, str] | None = None) -> Json:
        board = self.turn.board
        return {
            "design": designs.index(self.design),
            "seed": board.seed,
            "board": flatten(board),
            "moves": board.moves,
            "undos": board.undos,
            "past": self.past.dump(chunks),
            "future": self.future.dump(chunks),
            "clock": list(self.clock),
            "trail": list(self.trail),
            "isAssisted": self.is_assisted,
            "pulled": list(self.pulled),
            "shuffle": self.shuffle,
            "id": self.id,
            **({"carried": dict(self.carried)} if self.carried else {}),
        }

    @classmethod
    def load(cls, saved: Json, designs: list[str], chunks: Mapping[str, str] = {}) -> "Attempt":
        """Reads a dump of the right shape. One from outside must then be `checked`."""
        design, counts = designs[saved["design"]], (saved["moves"], saved["undos"])
        return cls(
            design,
            Turn(restore(rules_of(design), saved["seed"], saved["board"], *counts)),
            History.load(saved["past"], chunks),
            History.load(saved["future"], chunks),
            Stopwatch(*saved["clock"]),
            tuple(saved["trail"]),
            saved["isAssisted"],
            tuple(saved["pulled"]),
            saved["shuffle"],
            saved["id"],
            saved.get("carried", {}),
        )

    def checked(self, now_ms: int) -> "Attempt":
        """Refuses a clock or a position that cannot be. A chunk waits until it is reached."""
        board = self.turn.board
        require((self.clock.since_ms or 0) <= now_ms, "state: a clock is ahead of the table")
        check_patches(undealt(board.rules, board.seed, self.shuffle), [flatten(board)])
        return self._replace(past=self.past.checked(board), future=self.future.checked(board))
