"""A design as a program, and one search in its memory."""

import math
import time
from array import array
from collections.abc import Collection, Iterable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from decktop.core.jobs import Sliced
from decktop.patience.cards import SUIT_LETTERS
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.solver.bindings import bindings
from decktop.patience.solver.bindings.layout import counted_recycles
from decktop.patience.solver.faces import face_of
from decktop.patience.solver.guidance import Guidance
from decktop.patience.solver.habits import Habits
from decktop.patience.solver.kernel import (
    accept_masks,
    breadth_first,
    choosing,
    codes,
    design,
    guessing,
    improving,
    loading,
    moves,
    players,
    polishing,
    portfolio,
    training,
)
from decktop.patience.solver.kernel.line import clear_effort, spent
from decktop.patience.solver.reductions import ALL, Reductions
from decktop.patience.solver.styles import Learnt, Style, Weights, styles
from decktop.patience.solver.traits import Traits
from decktop.wasm.program import Export, Program, Sandbox
from decktop.wasm.subset import WORD, wrapped

_INBOX = 2**17
"""Bytes at the start of the heap, for what Python hands in."""
_SLICE_SECONDS = 0.005
_FIRST_SLICE = 2**14
"""Effort."""


class Purpose(NamedTuple):
    """What a program is compiled for."""

    reductions: frozenset[str]
    exports: tuple[Export, ...]
    """The functions that it needs, besides those that every search does."""
    is_blind: bool = False
    aim: int = codes.ANY_WIN


SOLVING = Purpose(
    ALL,
    (
        loading.guide,
        portfolio.begin,
        portfolio.carry_on,
        polishing.spell_out,
        training.begin_training,
        training.train,
        training.compare,
        training.sums,
    ),
)
CHOOSING = Purpose(
    ALL - {"late placing", "dead ends"},  # these lean on knowing every card
    (
        clear_effort,
        guessing.begin_game,
        choosing.set_up,
        choosing.begin_choosing,
        choosing.choose,
        choosing.log_choice,
        players.begin_playing,
        players.play_well,
    ),
    is_blind=True,
)
WANDERING = Purpose(frozenset(), (clear_effort, players.begin_wandering, players.play_aimlessly))
EXPLORING = Purpose(
    frozenset({"symmetry", "sinks"}),  # the others keep every win, but not every position
    (breadth_first.begin_exploring, breadth_first.explore, breadth_first.first_move),
)


class Progress(NamedTuple):
    effort: int
    states: int
    tried: int
    has_won: int


class Compiled:
    def __init__(self, rules: Rules, traits: Traits, purpose: Purpose = SOLVING) -> None:
        self.rules, self.traits = rules, traits
        self.reductions = Reductions(
            rules, traits, purpose.reductions, purpose.aim == codes.BEST_SCORE
        )
        self.guidance = Guidance(self.reductions)
        self.style = styles()[self.guidance.shape]
        values, preface = bindings(self.reductions, self.guidance, purpose.aim)
        values["IS_BLIND"] = purpose.is_blind
        self.values: dict[str, Any] = values
        exports: list[Export] = [accept_masks.tabulate, loading.load, spent, *purpose.exports]
        self.move_text = lru_cache(maxsize=2**14)(partial(move_text, rules))
        self.program = Program(exports, {design: values}, preface)


class Search:
    """The memory for one search at a time. Using it again spares the cost of a fresh one."""

    def __init__(self, compiled: Compiled, memory: int) -> None:
        values = compiled.values
        least = 2**20 + 64 * (values["BOARD"] + WORD * values["MOST_MOVES"])
        self.compiled, self.sandbox = compiled, Sandbox(compiled.program, memory, least)
        self.board_address = self.sandbox.heap + _INBOX
        self._slice, self._report = _FIRST_SLICE, 0
        self.seconds = 0.0
        """How long it has searched since a board was loaded."""
        self.sandbox.call(accept_masks.tabulate)

    def _hand_in(self, words: Iterable[int]) -> int:
        self.sandbox.instance.write(self.sandbox.heap, array("q", words).tobytes())
        return self.sandbox.heap

    def load(self, board: Board) -> None:
        rules, words, self.seconds = board.rules, list[int](), 0
        blank, has_twins = len(rules.depots), self.compiled.traits.has_twins
        placed = [(depot, card) for depot, pile in enumerate(board.piles) for card in pile]
        for number, (depot, card) in enumerate(placed, 1):
            face, origin = face_of(card), blank if card.origin is None else card.origin
            words += number if has_twins else face, face, not card.face_up, origin, depot
        recycles = (board.recycles.get(depot, 0) for depot in counted_recycles(rules))
        counters = [board.redeals, board.shuffles, *board.state, *recycles]
        counters += [sum(board.recycles.values())] * rules.reads_recycles
        words += map(wrapped, counters[: self.compiled.values["COUNTER_COUNT"]])
        for each in rules.depots:
            words += board.seeds.get(each.index, 0), board.called.get(each.index, -1) + 1
        self.sandbox.call(
            loading.load, self.board_address, self._hand_in(words), len(placed), board.seed % 2**32
        )

    def guide(self, board: Board, weights: Weights) -> None:
        words = self._hand_in(weights + self.compiled.guidance.stages(board))
        self.sandbox.call(loading.guide, words)

    def _hand_in_unseen(self, board: Board, seen: Collection[int]) -> int:
        """Hands in the numbers that `load` gives the cards, but for those whose ids are `seen`."""
        cards = enumerate((card for pile in board.piles for card in pile), 1)
        has_twins = self.compiled.traits.has_twins
        unseen = [n if has_twins else face_of(card) for n, card in cards if card.id not in seen]
        return self._hand_in([len(unseen), *unseen])

    def load_game(self, board: Board, known: Collection[int], habits: Habits, seed: int) -> None:
        """Loads a board for a blind program. `seed` is for its guesses."""
        self.load(board)
        self.sandbox.call(clear_effort)
        unseen = self._hand_in_unseen(board, known)
        self.sandbox.call(guessing.begin_game, self.board_address, unseen)
        settings = (*habits.settings, *habits.weights, *self.compiled.guidance.stages(board))
        self.sandbox.call(choosing.set_up, self._hand_in(settings), seed % 2**31)

    def choose(self, effort: int) -> Sliced[list[str]]:
        """Returns the line that `kernel.choosing` takes in the game that was loaded."""
        self.sandbox.call(choosing.begin_choosing, self.board_address, self.sandbox.end, effort)
        yield from self.run(choosing.choose)
        return self.logged(choosing.log_choice)

    def explore(
        self, board: Board, seen: Collection[int], effort: int
    ) -> Sliced[tuple[int, str | None]]:
        """Returns the outcome of `kernel.breadth_first` and its move. `seen` are card ids."""
        self.load(board)
        sandbox, given = self.sandbox, self._hand_in_unseen(board, seen)
        sandbox.call(breadth_first.begin_exploring, self.board_address, sandbox.end, given, effort)
        outcome = yield from self.run(breadth_first.explore)
        logged = sandbox.call(breadth_first.first_move)
        return outcome, move_text(board.rules, logged) if logged else None

    def begin(self, board: Board, style: Style | None = None, learnt: Learnt | None = None) -> None:
        style, sandbox, self._slice = style or self.compiled.style, self.sandbox, _FIRST_SLICE
        later = learnt or style
        self.load(board)
        settings = style.width, style.stall_limit, style.beam_share, later.beam_share
        guidance = style.weights + self.compiled.guidance.stages(board)
        given = self._hand_in(settings + later.weights + guidance)
        self._report = sandbox.call(portfolio.begin, self.board_address, sandbox.end, given)

    def carry_on(self, effort: float) -> Sliced[int]:
        """Spends this much more on what `begin` started. Returns PLAYING if it is not enough."""
        return self.run(portfolio.carry_on, self.effort + effort)

    def begin_improving(self, board: Board, limits: Iterable[int], tally: Iterable[int]) -> None:
        """Starts `kernel.improving`, in a program that has an aim."""
        style, sandbox, self._slice = self.compiled.style, self.sandbox, _FIRST_SLICE
        self.load(board)
        guidance = style.weights + self.compiled.guidance.stages(board)
        given = self._hand_in([*limits, style.stall_limit, *tally, *guidance])
        area = self.board_address, sandbox.end
        self._report = sandbox.call(improving.begin_improving, *area, given)

    def train(self, board: Board, style: Style, effort: int) -> Sliced[int]:
        """Runs one pass of the beam, which `kernel.training` can then learn from."""
        self.load(board)
        self.guide(board, style.weights)
        area = self.board_address, self.sandbox.end
        self.sandbox.call(training.begin_training, *area, style.width, style.stall_limit)
        return self.run(training.train, effort)

    def run(self, search: Export, until: float = math.inf) -> Sliced[int]:
        outcome = codes.PLAYING
        while outcome == codes.PLAYING and (left := until - self.effort) > 0:
            outcome = self.run_slice(search, left)
            yield
        return outcome

    def run_slice(self, search: Export, most_effort: float) -> int:
        """Runs a search for a few milliseconds. Where it pauses has no effect on what it finds."""
        began, effort = time.monotonic(), math.ceil(min(self._slice, most_effort))
        outcome = self.sandbox.call(search, effort)
        self.seconds += (took := max(time.monotonic() - began, 1e-6))
        if outcome == codes.PLAYING:
            self._slice = max(1, int(effort * min(4, _SLICE_SECONDS / took)))
        return outcome

    @property
    def progress(self) -> Progress:
        """How far the search that `begin` started has come."""
        return Progress(*self.sandbox.words(self._report, len(portfolio.REPORT)))

    @property
    def effort(self) -> int:
        return self.sandbox.call(spent)

    def line(self) -> list[str]:
        """Returns the moves of a search that has won."""
        return self.logged(polishing.spell_out)

    def logged(self, write: Export) -> list[str]:
        """Returns the moves that a function of the kernel writes to a log."""
        log = self.sandbox.call(write)
        words = self.sandbox.words(log + WORD, self.sandbox.words(log, 1)[0])
        return [*map(self.compiled.move_text, words)]


def move_text(rules: Rules, logged: int) -> str:
    """Spells out a move that `kernel.playing` has logged."""
    kind, target = moves.kind_of(logged), rules.depots[moves.target_of(logged)].name
    if kind >= codes.DRAW:
        return target
    source = rules.depots[moves.logged_source_of(logged)].name
    count, place = moves.count_of(logged), moves.logged_place_of(logged)
    group = f":{count}" if count > 1 else f"@{place}" if place else ""
    call = f"={SUIT_LETTERS[moves.detail_of(logged) & 3]}" if kind == codes.CALL else ""
    return f"{source}{group}>{target}{call}"
