"""What play outside the rules adds to a board: loose piles, changed fans, and the rules' switch."""

from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple

from decktop.patience.cards import Pile
from decktop.patience.design.rules import Rules
from decktop.patience.engine.board import Board, Exhausted, Watch
from decktop.patience.engine.drops import Drop, Group
from decktop.patience.engine.taps import Tap, press
from decktop.patience.engine.turn import Status, Turn

Fan = Literal["None", "Down", "Right"]
ACROSS = 1000
"""A loose pile's place is in thousandths of the felt, so that it is in view on any screen."""


class Loose(NamedTuple):
    """A pile on the bare table."""

    number: int
    """From 0. It lasts as long as the pile does, and is then given to another."""
    x: int
    y: int
    fan: Fan
    cards: Pile


class Hand(NamedTuple):
    steps: int = 0
    """How many steps outside the rules led here. So the patch of each holds a hand."""
    is_off: bool = False
    loose: tuple[Loose, ...] = ()
    """From the lowest to the one that lies over all others."""
    fans: tuple[tuple[int, Fan], ...] = ()
    """The depots that do not lie as the design has them."""


class Scene(NamedTuple):
    """Everything on the table."""

    board: Board
    hand: Hand = Hand()


def is_free_table(rules: Rules) -> bool:
    """Tells whether a design is only cards and tools, with no rules to switch on."""
    has_rules = rules.endings or rules.loss or rules.reacting or rules.file.depot_only
    is_choosy = any(depot.accept.is_restrictive for depot in rules.depots)
    return rules.file.tools == "Free" and not (has_rules or is_choosy)


def is_off(scene: Scene) -> bool:
    return scene.hand.is_off or is_free_table(scene.board.rules)


def has_tools(scene: Scene) -> bool:
    return scene.hand.is_off or scene.board.rules.file.tools != "None"


def may_lie_loose(scene: Scene) -> bool:
    return scene.hand.is_off or (has_tools(scene) and not scene.board.rules.file.depot_only)


class Unjudged(Turn):
    """A board that lacks the cards that lie loose, and so is neither won nor lost."""

    @cached_property
    def status(self) -> Status:
        return "playing"


class _Unruled(Unjudged):
    """With the rules off, the design's only moves are its taps, and no reflex follows them."""

    @cached_property
    def lifts(self) -> list[Group]:
        return []

    def after(self, move: Drop | Tap, watch: Watch | None = None) -> Turn:
        assert isinstance(move, Tap)
        board = self.board.copy()
        board.moves, board.cut = board.moves + 1, None
        with suppress(Exhausted):
            press(board, move, watch)
        return _Unruled(board)


def turn_of(scene: Scene) -> Turn:
    kind = _Unruled if is_off(scene) else Unjudged if scene.hand.loose else Turn
    return kind(scene.board)
