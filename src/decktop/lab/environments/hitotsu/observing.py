"""What one seat sees of a game, as an array and as text."""

from array import array

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from decktop.hitotsu import (
    HITOTSU_COLOURS,
    HITOTSU_DECK,
    HITOTSU_DECK_SIZE,
    HITOTSU_SIZES,
    HitotsuGame,
    hitotsu_points,
    sort_hitotsu,
)
from decktop.hitotsu.game import heading, seat_line

_KINDS = list(dict.fromkeys(card[:2] for card in sort_hitotsu(HITOTSU_DECK)))
_KIND = {card: _KINDS.index(card[:2]) for card in HITOTSU_DECK}
_DISCARD, _TOP, _DRAWN, _COLOUR = (n * len(_KINDS) for n in range(1, 5))  # the hand is first
_TABLE = _COLOUR + len(HITOTSU_COLOURS)
_BLANK = bytes(2 * _TABLE)
_MOST_POINTS = max(HITOTSU_SIZES) + sum(map(hitotsu_points, HITOTSU_DECK))


def agent_name(seat: int) -> str:
    return f"player_{seat}"


def space(seats: int) -> spaces.Box:
    copies = np.bincount(list(_KIND.values())).tolist()
    table = [1, 1, HITOTSU_DECK_SIZE, HITOTSU_DECK_SIZE, seats]
    seat = [HITOTSU_DECK_SIZE, _MOST_POINTS, 1, 1]
    high = copies * 2 + [1] * (_TABLE - _TOP) + table + seat * seats
    return spaces.Box(0, np.array(high, np.int16), dtype=np.int16)


def slices(seats: int) -> dict[str, slice]:
    """Names the parts of the array."""
    kinds, parts, start = len(_KINDS), {}, 0
    sizes = dict.fromkeys(("hand", "discard", "top", "drawn"), kinds)
    sizes["colour"] = len(HITOTSU_COLOURS)
    sizes |= dict.fromkeys(("asked", "reversed", "penalty", "stock", "passes"), 1)
    for name, size in (sizes | {"seats": 4 * seats}).items():
        parts[name] = slice(start, start := start + size)
    return parts


class Observer:
    """Keeps its count of the discards, since counting afresh would cost as much as a move."""

    def __init__(self, seats: int) -> None:
        self._seats_from = [(*range(seat, seats), *range(seat)) for seat in range(seats)]
        self._discard: tuple[str, ...] = ()
        self._counted = array("h", _BLANK)

    def observe(self, game: HitotsuGame, seat: int, is_asked_to_jump: bool) -> NDArray[np.int16]:
        """Encodes what a seat sees. Seats count from its own, so one policy can sit anywhere."""
        if game.discard is not self._discard:
            self._count(game.discard)
        seen, hands, to_play = self._counted[:], game.hands, game.to_play
        for card in hands[seat]:
            seen[_KIND[card]] += 1
        seen[_TOP + _KIND[game.discard[-1]]] = 1
        if game.drawn and seat == to_play:
            seen[_DRAWN + _KIND[game.drawn]] = 1
        seen[_COLOUR + HITOTSU_COLOURS.index(game.colour)] = 1
        owed = game.pending and min(game.pending, HITOTSU_DECK_SIZE)
        facts = [is_asked_to_jump, game.direction < 0, owed, len(game.stock), game.passes]
        accused = game.challenge["by"] if game.challenge else None
        for other in self._seats_from[seat]:
            facts += len(hands[other]), game.scores[other], other == to_play, other == accused
        seen.fromlist(facts)
        return np.frombuffer(seen, np.int16)

    def _count(self, discard: tuple[str, ...]) -> None:
        if discard[: len(self._discard)] != self._discard:
            self._discard, self._counted = (), array("h", _BLANK)
        for card in discard[len(self._discard) :]:
            self._counted[_DISCARD + _KIND[card]] += 1
        self._discard = discard


def text(game: HitotsuGame, seat: int) -> str:
    seats = (seat_line(game, each, agent_name(each)) for each in range(len(game.hands)))
    hand = " ".join(card[:2] for card in game.hands[seat]) or "nothing"
    return "\n".join((heading(game), *seats, f"{agent_name(seat)} holds {hand}"))
