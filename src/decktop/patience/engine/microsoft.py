"""The shuffle behind the deal numbers of Microsoft's FreeCell, for any design of one pack."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from decktop.core.errors import InputError
from decktop.patience.cards import JOKER, Pile
from decktop.patience.design.rules import DealGroup, FlipTop, Rules, Step
from decktop.patience.engine import steps
from decktop.patience.engine.board import Board, Exhausted, with_ids_of

_PACK = 52


def is_one_pack(rules: Rules) -> bool:
    return sum(card.rank != JOKER for _, cards in rules.pools for card in cards) <= _PACK


def shuffle(board: Board) -> None:
    """Shuffles a board whose cards still lie in their starting piles. Raises `InputError`."""
    if not is_one_pack(board.rules):
        name = board.rules.file.name
        raise InputError(f"Microsoft's deals are for one pack, and {name} has more cards")
    numbers, in_rows = _numbers(board.seed), _places_in_rows(board)
    for depot, pool in board.rules.pools:
        ids = [card.id for card in reversed(pool)]
        rows = (id for id in in_rows if id in ids)
        places = [next(rows) if id in in_rows else id for id in ids]
        by_id = dict(zip(places, _drawn(pool, numbers), strict=True))
        board.piles[depot] = with_ids_of(pool, [by_id[card.id] for card in pool])


def _numbers(deal: int) -> Iterator[int]:
    """Yields the C library's `rand`; from deal 2**31, where Windows stops, FreeCell Pro's."""
    state, high_bit = deal, 0x8000 if deal >= 2**31 else 0
    while True:
        state = (state * 214013 + 2531011) % 2**31
        yield state >> 16 | high_bit


def _drawn(pool: Pile, numbers: Iterator[int]) -> Pile:
    """Draws the cards in the order of dealing. The last card left fills each one's place."""
    left, drawn = sorted(pool, key=lambda card: (card.rank == JOKER, card.rank, card.suit)), []
    while left:
        place = next(numbers) % len(left)
        left[place], left[-1] = left[-1], left[place]
        drawn.append(left.pop())
    return tuple(drawn)


def _places_in_rows(board: Board) -> list[int]:
    """Lists the ids that the deal lays on the tableau, a row at a time, as Microsoft deals.

    So a design that fills one column after another gets the same layout as one that goes round.
    """
    trial = board.copy()
    with suppress(Exhausted):
        steps.run(trial, list(takewhile(_is_plain, board.rules.deal)), None, flips=False)
    rows = defaultdict[int, list[int]](list)
    columns = (trial.piles[d.index] for d in board.rules.depots if d.type == "Tableau")
    dealt = ([card.id for card in pile if card.origin is not None] for pile in columns)
    for ids in sorted(filter(None, dealt), reverse=True):  # the highest id is dealt first
        for row, id in enumerate(ids):
            rows[row].append(id)
    return [id for row in rows.values() for id in row]


def _is_plain(step: Step) -> bool:
    """Tells whether a step goes the same way whatever the cards are."""
    return isinstance(step, FlipTop) or (isinstance(step, DealGroup) and step.when is None)
