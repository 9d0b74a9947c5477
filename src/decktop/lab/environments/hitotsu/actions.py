"""Numbers every move, the same under all house rules and at every table."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from decktop.hitotsu import (
    HITOTSU_COLOURS,
    HITOTSU_DECK,
    HITOTSU_MOST_PLAYERS,
    WILD,
    HitotsuMove,
    sort_hitotsu,
)

WAIT = 0
"""Lets a chance to jump in go by. It is no move of the game's."""


def _meanings() -> Iterator[Any]:
    """Lists what each action means. A card's is its kind, colour, seats to a swap and call.

    Twins count by their order in the hand, so that a lone card's action is always the same.
    """
    yield from ("wait", "draw", "pass", "take", "challenge")
    for kind, copies in Counter(card[:2] for card in sort_hitotsu(HITOTSU_DECK)).items():
        colours = HITOTSU_COLOURS if kind[0] == WILD else (None,)
        ways = [(kind, colour, 0, call) for colour in colours for call in (False, True)]
        if kind[1] == "7":
            ways += [(kind, None, seats, False) for seats in range(1, HITOTSU_MOST_PLAYERS)]
        yield from (way for way in ways for _ in range(copies))


_MEANINGS = list(_meanings())
_ACTIONS = {meaning: _MEANINGS.index(meaning) for meaning in _MEANINGS}
SIZE = len(_MEANINGS)


def numbered(moves: Iterable[Any], seat: int, seats: int) -> dict[int, HitotsuMove | None]:
    """Numbers a seat's legal moves, in the library's order. A jump has the action of a play."""
    found: dict[int, HitotsuMove | None] = {}
    for move in moves:
        if card := move.get("play") or move.get("jump"):
            swap = (move["swap"] - seat) % seats if "swap" in move else 0
            action = _ACTIONS[card[:2], move.get("colour"), swap, "call" in move]
            while action in found:  # a twin, earlier in the hand, has it
                action += 1
        else:
            (word,) = move
            action = _ACTIONS[word]
        found[action] = move
    return found
