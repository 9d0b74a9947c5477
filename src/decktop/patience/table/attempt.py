"""One deal as it is being played, with its history and its clock."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from decktop.core.clock import Stopwatch
from decktop.core.playable import Json, Refused, require
from decktop.core.text import Text
from decktop.patience.design.check import check_design
from decktop.patience.design.packs import packs_of
from decktop.patience.design.rules import Rules
from decktop.patience.engine import microsoft, position
from decktop.patience.engine.board import Board
from decktop.patience.engine.dealing import Shuffle, dealt, undealt
from decktop.patience.engine.turn import Turn
from decktop.patience.table import circling
from decktop.patience.table.hand import Hand, Scene, Unjudged, turn_of
from decktop.patience.table.history import History
from decktop.patience.table.patches import Flat, check_patches, flatten, patch, restore


@lru_cache(maxsize=128)
def rules_of(design: str) -> Rules:
    return check_design(Text("design", design))[0]


@lru_cache(maxsize=128)
def play_of(design: str) -> str:
    """Gives a value that texts share if they differ only in how they are written and explained."""
    file, beside = rules_of(design).file, {"description", "aliases", "family"}
    spelt_out = file.model_copy(update={"decks": packs_of(file)})
    return spelt_out.model_dump_json(exclude=beside, warnings=False)


class Stake(NamedTuple):
    """How a deal stood when play by hand began. The statistics and the balance keep that."""

    moves: int = 0
    score: int = 0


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
    hand: Hand = Hand()
    left_rules_at: Stake | None = None
    """Set by the first move by hand, except for switching the rules off. No undo takes it back."""
    opening: Json = None
    """The position that the player set up, if it was not dealt."""

    @classmethod
    def deal(cls, design: str, seed: int, shuffle: Shuffle = "standard") -> "Attempt":
        """Deals a number, with the standard shuffle if the design can have no other."""
        rules = rules_of(design)
        shuffle = shuffle if microsoft.is_one_pack(rules) else "standard"
        return cls(design, turn_of(Scene(dealt(rules, seed, shuffle))), shuffle=shuffle)

    @classmethod
    def at_position(cls, design: str, opening: Json, seed: int) -> "Attempt":
        """Begins at a position, with a seed for later shuffles. Raises `PositionError`."""
        board = position.read(rules_of(design), opening, seed).board
        return cls(design, turn_of(Scene(board)), opening=opening)

    def restarted(self) -> "Attempt":
        if self.opening:
            return Attempt.at_position(self.design, self.opening, self.turn.board.seed)
        return Attempt.deal(self.design, self.turn.board.seed, self.shuffle)

    @property
    def stake(self) -> Stake | None:
        """All that counts of a deal that was set up or played by hand. None for any other."""
        return Stake() if self.opening else self.stake_by_hand

    @property
    def stake_by_hand(self) -> Stake | None:
        return self._stake_now() if self.hand.is_off else self.left_rules_at

    def _stake_now(self) -> Stake:
        moves = self.turn.board.moves - self.hand.is_off
        return self.left_rules_at or Stake(moves, self.turn.score or 0)

    @property
    def is_untouched(self) -> bool:
        """Whether the player would lose nothing if it were dropped."""
        return not (self.turn.board.moves or self.opening)

    @property
    def scene(self) -> Scene:
        return Scene(self.turn.board, self.hand)

    @property
    def deal_key(self) -> tuple[str, int, Shuffle, Json]:
        """A value that is equal for attempts that began alike."""
        return play_of(self.design), self.turn.board.seed, self.shuffle, self.opening

    @property
    def is_unfinished(self) -> bool:
        """Whether it was played or set up, and has neither ended nor come to a standstill."""
        return (
            bool(self.past or self.opening)
            and self.turn.status == "playing"
            and not self.standstill
        )

    @property
    def standstill(self) -> str | None:
        if isinstance(self.turn, Unjudged):
            return None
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
        """Marks it if another attempt at its deal was assisted, or was played by hand."""
        deal = self.turn.board.seed, self.shuffle
        same = [other for other in others if (other.turn.board.seed, other.shuffle) == deal]
        marked = self._replace(is_assisted=any(each.is_assisted for each in (self, *same)))
        if self.turn.status != "playing" or not any(other.left_rules_at for other in same):
            return marked
        stake = self._stake_now() if self.turn.board.moves else Stake()
        return marked._replace(left_rules_at=stake)

    def moved_by_hand(self, scene: Scene, now_ms: int) -> "Attempt":
        scene.board.moves += 1
        back = patch(flatten(scene), flatten(self.scene))
        moved = self._at(scene, self.past.pushed(back), History())
        is_switch_off = scene.hand.is_off and not self.hand.is_off
        stake = self.left_rules_at if is_switch_off else self._stake_now()
        return moved._replace(left_rules_at=stake).timed(now_ms)

    def moved_to(self, turn: Turn, by_tap: bool, now_ms: int) -> "Attempt":
        scene = Scene(turn.board, self.hand)
        turn = turn_of(scene) if self.hand.loose else turn
        back = patch(flatten(scene), flatten(self.scene))
        trail = circling.extended(self.trail if by_tap else (), turn)
        moved = self._replace(turn=turn, past=self.past.pushed(back), future=History(), trail=trail)
        return moved._replace(left_rules_at=self.stake_by_hand).timed(now_ms)

    def undone(self, now_ms: int) -> "Attempt":
        back, past = self.past.popped(self.scene)
        scene, forward = self._patched(back, moves=0, undos=1)
        return self._at(scene, past, self.future.pushed(forward)).timed(now_ms)

    def redone(self, now_ms: int) -> "Attempt":
        forward, future = self.future.popped(self.scene)
        scene, back = self._patched(forward, moves=1, undos=0)
        return self._at(scene, self.past.pushed(back), future).timed(now_ms)

    def _at(self, scene: Scene, past: History, future: History) -> "Attempt":
        turn = turn_of(scene)
        return self._replace(turn=turn, hand=scene.hand, past=past, future=future, trail=())

    def _patched(self, change: Flat, moves: int, undos: int) -> tuple[Scene, Flat]:
        board, flat = self.turn.board, flatten(self.scene)
        moves, undos = board.moves + moves, board.undos + undos
        scene = restore(board.rules, board.seed, flat | change, moves, undos)
        return scene, {key: flat[key] for key in change}

    def earlier_boards(self, most: int) -> Iterator[Board]:
        """Yields the boards from which the rules alone led here, the latest first."""
        board, flat = self.turn.board, flatten(self.scene)
        for change in reversed(self.past.latest(most, self.scene).top):
            if "hand" in change:
                return
            flat |= change
            yield restore(board.rules, board.seed, flat, board.moves, board.undos).board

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
            "board": {key: v for key, v in flatten(self.scene).items() if v is not None},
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
            **({"opening": self.opening} if self.opening else {}),
            **({"isByHand": True, "stake": [*self.left_rules_at]} if self.left_rules_at else {}),
        }

    @classmethod
    def load(cls, saved: Json, designs: list[str], chunks: Mapping[str, str] = {}) -> "Attempt":
        """Reads a dump of the right shape. One from outside must then be `checked`."""
        design, counts = designs[saved["design"]], (saved["moves"], saved["undos"])
        scene = restore(rules_of(design), saved["seed"], saved["board"], *counts)
        return cls(
            design,
            turn_of(scene),
            History.load(saved["past"], chunks),
            History.load(saved["future"], chunks),
            Stopwatch(*saved["clock"]),
            tuple(saved["trail"]),
            saved["isAssisted"],
            tuple(saved["pulled"]),
            saved["shuffle"],
            saved["id"],
            saved.get("carried", {}),
            hand=scene.hand,
            opening=saved.get("opening"),
            left_rules_at=Stake(*saved.get("stake", ())) if saved.get("isByHand") else None,
        )

    def checked(self, now_ms: int) -> "Attempt":
        """Refuses a clock or a position that cannot be. A chunk waits until it is reached."""
        board, scene = self.turn.board, self.scene
        require((self.clock.since_ms or 0) <= now_ms, "state: a clock is ahead of the table")
        scenes = [scene, self.restarted().scene] if self.opening else [scene]
        check_patches(Scene(undealt(board.rules, board.seed, self.shuffle)), map(flatten, scenes))
        return self._replace(past=self.past.checked(scene), future=self.future.checked(scene))
