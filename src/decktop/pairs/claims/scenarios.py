"""Claims that take several calls of the core. Each holds in any state, for any numbers given.

Unlike the other statements these branch, and the prover follows every branch.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from decktop.pairs import messages as m
from decktop.pairs.claims.changes import Change
from decktop.pairs.claims.invariants import is_card, is_fresh, is_unmatched, pair, shows_one_card
from decktop.pairs.claims.logic import (
    Fact,
    at,
    between,
    both,
    either,
    has,
    implies,
    no,
    only,
    pick,
    same,
    size,
    span,
    where,
)
from decktop.pairs.model import NONE, Board, Model

OPENING_PAIRS = 8

Clock = Callable[[], Any]


def _cards_of(board: Board, number: Any) -> tuple[Any, Any]:
    return where(board.order, 2 * number), where(board.order, 2 * number + 1)


def _partner(board: Board, card: Any) -> Any:
    one, other = _cards_of(board, pair(board, card))
    return pick(card == one, other, one)


def _turned(core: Any, clock: Clock, model: Model, *cards: Any) -> Model:
    for card in cards:
        model, _ = core.update(model, m.Flip(card, clock()))
    return model


def partners(core: Any, clock: Clock, model: Model, card: Any, other: Any) -> Iterator[Fact]:
    board = model.board
    if both(is_card(board, card), is_card(board, other)):
        face, partner = core.face_of(board, card), _partner(board, card)
        is_of_the_pack = between(0, face, size(board.pack.manifest.faces))
        yield Fact((20,), "a card's face is one of the pack's", is_of_the_pack)
        yield Fact((20,), "a card has a partner", both(is_card(board, partner), partner != card))
        holds = same(core.face_of(board, other) == face, either(other == card, other == partner))
        yield Fact((20,), "a face is on a card and its partner, and on no other", holds)


def showing(core: Any, clock: Clock, model: Model, card: Any) -> Iterator[Fact]:
    board = model.board
    if is_card(board, card):
        is_up, is_matched = core.is_face_up(board, card), core.is_matched(board, card)
        holds = same(is_matched, no(is_unmatched(board, card)))
        yield Fact((22, 25), "a card counts as matched when its pair is not left", holds)
        yield Fact((25,), "a matched card is face up", implies(is_matched, is_up))
        holds = either(is_matched, same(is_up, either(card == board.first, card == board.second)))
        yield Fact((2, 21), "the unmatched cards face up are the move's first and second", holds)
        yield Fact(
            (22,), "a won game has no unmatched card", implies(board.time != NONE, is_matched)
        )


def three_cards(core: Any, clock: Clock, model: Model, a: Any, b: Any, c: Any) -> Iterator[Fact]:
    board = model.board
    if both(a < b, b < c, *(is_unmatched(board, card) for card in (a, b, c))):
        are_up = both(*(core.is_face_up(board, card) for card in (a, b, c)))
        yield Fact((21,), "three unmatched cards are not all face up", no(are_up))


def progress(core: Any, clock: Clock, model: Model, number: Any) -> Iterator[Fact]:
    board = model.board
    if has(board.left, number):
        card = _cards_of(board, number)[0]
        yield Fact((22,), "a pair that is left has an unmatched card", is_unmatched(board, card))
        if shows_one_card(board):
            card = board.first
        after = _turned(core, clock, model, card, _partner(board, card)).board
        found = pair(board, card)
        holds = both(has(board.left, found), same(after.left, board.left - only(found)))
        yield Fact((23, 32), "two clicks take exactly one pair from those left", holds)
        holds = both(after.moves == board.moves + 1, after.first == NONE, after.deal == board.deal)
        yield Fact((23, 32), "those two clicks are one move", holds)


def first_move(core: Any, clock: Clock, model: Model, a: Any, b: Any) -> Iterator[Fact]:
    board = model.board
    if both(is_fresh(board), is_card(board, a), is_card(board, b), a != b):
        half_way, click = _turned(core, clock, model, a), m.Flip(b, clock())
        change = Change(half_way, click, *core.update(half_way, click))
        after = change.after.board
        are_up = both(core.is_face_up(after, a), core.is_face_up(after, b), after.moves == 1)
        if core.face_of(board, a) == core.face_of(board, b):
            holds = both(are_up, same(after.left, board.left - only(pair(board, a))))
            yield Fact((30,), "equal faces make one match and one move", holds)
        else:
            holds = both(are_up, same(after.left, board.left))
            yield Fact((31,), "unequal faces show, unmatched, for one move", holds)
            timer = m.StartTimer(click.now + model.delay, after.deal, after.flips)
            yield Fact((31,), "their timer is set for the chosen delay", change.asks(timer))


def perfect_game(core: Any, clock: Clock, model: Model) -> Iterator[Fact]:
    board = model.board
    if both(is_fresh(board), board.pack.manifest.pairs == OPENING_PAIRS):
        # Naming the last pair spares the prover from following seven wins that cannot happen.
        yield Fact((32,), "the last pair is left at first", has(board.left, OPENING_PAIRS - 1))
        for number in range(OPENING_PAIRS):
            cards = _cards_of(board, number)
            holds = both(*(at(board.order, card) // 2 == number for card in cards))
            yield Fact((32,), "each pair has its two cards", holds)
            model = _turned(core, clock, model, *cards)
            left = span(number + 1, OPENING_PAIRS)
            holds = both(same(model.board.left, left), model.board.moves == number + 1)
            yield Fact((32,), "each move of a perfect game finds a pair", holds)
            holds = same(model.board.time != NONE, number == OPENING_PAIRS - 1)
            yield Fact((32,), "the eighth move wins, and none before it", holds)


class Scenario(NamedTuple):
    facts: Callable[..., Iterator[Fact]]
    numbers: int
    """How many numbers `facts` takes."""
    is_chain: bool = False
    """Its facts are lemmas towards one claim, and each may use those before it."""


SCENARIOS = (
    Scenario(partners, 2),
    Scenario(showing, 1),
    Scenario(three_cards, 3),
    Scenario(progress, 1),
    Scenario(first_move, 2),
    Scenario(perfect_game, 0, is_chain=True),
)
