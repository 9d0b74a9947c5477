"""A design as a program, and one search in its memory."""

from array import array
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from decktop.patience.cards import SUIT_LETTERS, Card
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board
from decktop.patience.solver.faces import face_of
from decktop.patience.solver.guidance import Guidance
from decktop.patience.solver.kernel import (
    appraisal,
    breadth_first,
    codes,
    design,
    loading,
    moves,
    portfolio,
    wants,
)
from decktop.patience.solver.reductions import ALL, Reductions
from decktop.patience.solver.styles import STYLES, Style
from decktop.patience.solver.tables import tables
from decktop.patience.solver.tables.layout import counted_recycles
from decktop.patience.solver.traits import Traits
from decktop.wasm.machine import Machine, Program
from decktop.wasm.subset import wrapped

_EXPORTS: tuple[Callable[..., object], ...] = (
    wants.tabulate,
    appraisal.appraise,
    appraisal.worth_of,
    loading.load,
    loading.guide,
    portfolio.begin,
    portfolio.carry_on,
    portfolio.has_won,
    portfolio.states,
    portfolio.tried,
    portfolio.effort_spent,
    portfolio.spell_out,
)
_INBOX = 2**17
"""Bytes at the start of the heap, for what the host hands in."""


class Purpose(NamedTuple):
    """What a program is compiled for."""

    reductions: frozenset[str]
    exports: tuple[Callable[..., object], ...]


SOLVING = Purpose(ALL, _EXPORTS)
EXPLORING = Purpose(
    frozenset({"symmetry", "sinks"}),  # the others keep every win, but not every position
    (
        wants.tabulate,
        loading.load,
        breadth_first.explore,
        breadth_first.first_move,
        portfolio.effort_spent,
    ),
)


class Compiled:
    def __init__(
        self,
        rules: Rules,
        traits: Traits,
        reductions: Collection[str] = ALL,
        exports: Iterable[Callable[..., object]] = _EXPORTS,
    ) -> None:
        self.rules, self.traits = rules, traits
        self.reductions = Reductions(rules, traits, reductions)
        self.guidance = Guidance(self.reductions)
        self.style = STYLES[self.guidance.style_name]
        values, preface = tables(self.reductions, self.guidance)
        self.values: dict[str, Any] = values
        self.program = Program(list(exports), {design: values}, preface)


class Search:
    """It can be used again and again, which spares the cost of fresh memory."""

    def __init__(self, compiled: Compiled, memory: int) -> None:
        values = compiled.values
        least = 2**20 + 64 * (values["BOARD"] + 8 * values["MOST_MOVES"])
        self.compiled, self.machine = compiled, Machine(compiled.program, max(memory, least))
        self.board_address = self.machine.heap + _INBOX
        self.machine.call(wants.tabulate)

    def _hand_in(self, words: Iterable[int]) -> int:
        self.machine.write(self.machine.heap, array("q", words).tobytes())
        return self.machine.heap

    def load(self, board: Board) -> None:
        rules, words = board.rules, list[int]()
        blank, has_twins = len(rules.depots), self.compiled.traits.has_twins
        placed = [(depot, card) for depot, pile in enumerate(board.piles) for card in pile]
        for number, (depot, card) in enumerate(placed, 1):
            face, origin = face_of(card), blank if card.origin is None else card.origin
            words += number if has_twins else face, face, not card.face_up, origin, depot
        recycles = (board.recycles.get(depot, 0) for depot in counted_recycles(rules))
        counters = [board.redeals, board.shuffles, *board.state, *recycles]
        words += map(wrapped, counters[: self.compiled.values["COUNTER_COUNT"]])
        for each in rules.depots:
            words += board.seeds.get(each.index, 0), board.called.get(each.index, -1) + 1
        self.machine.call(
            loading.load, self.board_address, self._hand_in(words), len(placed), board.seed % 2**32
        )

    def card(self, board: Board, number: int) -> Card:
        """By the number that `load` gives it."""
        cards = [card for pile in board.piles for card in pile]
        if self.compiled.traits.has_twins:
            return cards[number - 1]
        return next(card for card in cards if face_of(card) == number)

    def guide(self, board: Board, style: Style) -> None:
        self.machine.call(loading.guide, self._hand_in(self.compiled.guidance.words(board, style)))

    def appraise(self, width: int, patience: int, effort: int) -> list[list[int]]:
        """The rows of `kernel.appraisal`, for the board that was loaded."""
        machine, size = self.machine, len(appraisal.ROW)
        rows = machine.call(
            appraisal.appraise, self.board_address, machine.end, width, patience, effort
        )
        words = machine.memory[rows:].cast("q")
        return [list(words[size * n : size * (n + 1)]) for n in range(words[0] + 1)]

    def worth(self, board: Board) -> int:
        """As `appraise` judges it."""
        self.load(board)
        return self.machine.call(appraisal.worth_of, self.board_address)

    def explore(self, board: Board, seen: Collection[int], effort: int) -> tuple[int, str | None]:
        """The outcome of `kernel.breadth_first` and its first move. `seen` are card ids."""
        self.load(board)
        machine, has_twins = self.machine, self.compiled.traits.has_twins
        cards = enumerate((card for pile in board.piles for card in pile), 1)
        unseen = [n if has_twins else face_of(card) for n, card in cards if card.id not in seen]
        given = self._hand_in([len(unseen), *unseen])
        outcome = machine.call(
            breadth_first.explore, self.board_address, machine.end, given, effort
        )
        logged = machine.call(breadth_first.first_move)
        return outcome, move_text(board.rules, logged) if logged else None

    def begin(self, board: Board, style: Style | None = None) -> None:
        style = style or self.compiled.style
        self.load(board)
        self.guide(board, style)
        self.machine.call(
            portfolio.begin,
            self.board_address,
            self.machine.end,
            style.width,
            style.patience,
            style.beam_share,
        )

    def carry_on(self, effort: int) -> int:
        return self.machine.call(portfolio.carry_on, effort)

    @property
    def has_won(self) -> bool:
        return bool(self.machine.call(portfolio.has_won))

    @property
    def states(self) -> int:
        return self.machine.call(portfolio.states)

    @property
    def tried(self) -> int:
        return self.machine.call(portfolio.tried)

    @property
    def effort(self) -> int:
        return self.machine.call(portfolio.effort_spent)

    def line(self) -> list[str]:
        """Of a search that has won."""
        log = self.machine.call(portfolio.spell_out)
        words = self.machine.memory[log:].cast("q")
        return [move_text(self.compiled.rules, word) for word in words[1 : 1 + words[0]]]


def move_text(rules: Rules, logged: int) -> str:
    """Of a move as `kernel.playing` logs it."""
    kind, target = moves.kind_of(logged), rules.depots[moves.target_of(logged)].name
    if kind >= codes.DRAW:
        return target
    source = rules.depots[logged >> 48].name
    count, place = moves.count_of(logged), moves.card_of(logged)
    group = f":{count}" if count > 1 else f"@{place}" if place else ""
    call = f"={SUIT_LETTERS[moves.detail_of(logged) & 3]}" if kind == codes.CALL else ""
    return f"{source}{group}>{target}{call}"
