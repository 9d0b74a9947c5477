"""What a user's player is told."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from decktop.hitotsu.cards import HitotsuCard, HitotsuColour
from decktop.hitotsu.game import Cards, HitotsuGame, HitotsuNews
from decktop.hitotsu.moves import HitotsuMove
from decktop.hitotsu.options import HitotsuOptions
from decktop.hitotsu.seats import hitotsu_view


class ArenaMove(NamedTuple):
    """A move as the whole table saw it."""

    seat: int
    move: HitotsuMove
    news: tuple[HitotsuNews, ...]


class ArenaView(NamedTuple):
    """A `HitotsuView`, and the rest of what is public."""

    seat: int
    hand: Cards
    counts: tuple[int, ...]
    colour: HitotsuColour
    next: int
    drawn: HitotsuCard | None
    challenge_from: int | None
    legal: tuple[HitotsuMove, ...]
    """In another's turn, this seat's jumps."""
    is_turn: bool
    top: HitotsuCard
    discard: Cards
    stock: int
    direction: int
    pending: int
    scores: tuple[int, ...]
    size: int
    options: HitotsuOptions
    moves: Sequence[ArenaMove]
    """The moves of this hand."""
    random: Random
    """This seat's own, seeded for the game."""


def arena_view(
    game: HitotsuGame, seat: int, moves: Sequence[ArenaMove], random: Random
) -> ArenaView:
    return ArenaView(
        *hitotsu_view(game, seat),
        is_turn=seat == game.to_play,
        top=game.discard[-1],
        discard=game.discard,
        stock=len(game.stock),
        direction=game.direction,
        pending=game.pending,
        scores=game.scores,
        size=game.size,
        options=game.options,
        moves=moves,
        random=random,
    )
