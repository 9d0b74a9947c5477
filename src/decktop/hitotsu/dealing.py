"""Starting a game, and each of its hands."""

from collections.abc import Sequence
from typing import Any, cast

from decktop.hitotsu.cards import is_number, sort_hitotsu
from decktop.hitotsu.chance import SecretSeed, shuffled_hitotsu
from decktop.hitotsu.frozen import FrozenDict, Log
from decktop.hitotsu.game import HitotsuGame
from decktop.hitotsu.numbers import whole_number
from decktop.hitotsu.options import (
    HITOTSU_CLASSIC,
    HITOTSU_MOST_PLAYERS,
    HITOTSU_SIZES,
    HitotsuOptions,
    read_hitotsu_options,
)


def are_players(value: object) -> bool:
    return (
        isinstance(value, Sequence)
        and not isinstance(value, str)
        and 2 <= len(value) <= HITOTSU_MOST_PLAYERS
        and all(isinstance(name, str) for name in value)
    )


def start_hitotsu(
    size: int,
    players: Sequence[str],
    seed: int = 1,
    options: HitotsuOptions = HITOTSU_CLASSIC,
    computers: Sequence[bool] | None = None,
) -> HitotsuGame | None:
    """Deals a game's first hand, or gives None if the size, players, seed or options are bad."""
    length, rules = whole_number(size), read_hitotsu_options(options)
    number = seed if isinstance(seed, SecretSeed) else whole_number(seed)
    if length not in HITOTSU_SIZES or not are_players(players) or number is None or rules is None:
        return None
    flags = [*(computers or ()), *[False] * len(players)]
    values: dict[str, object] = dict(rules)
    # Saved text has the options in the order in which they were given.
    kept = FrozenDict((key, values[key]) for key in options if key in values)
    return HitotsuGame(
        size=int(size),
        players=tuple(players),
        computers=tuple(flag is True for flag in flags[: len(players)]),
        seed=number,
        options=cast(HitotsuOptions, kept),
        moves=Log(),
        scores=(0,) * len(players),
        results=(),
        **_deal(number, 0, len(players), rules["deal"]),
    )


def next_hand(game: HitotsuGame) -> HitotsuGame:
    deal = _deal(game.seed, game.hand + 1, len(game.players), game.options["deal"])
    return game._replace(**deal)


def _deal(seed: int, hand: int, seats: int, cards_each: int) -> dict[str, Any]:
    deck = shuffled_hitotsu(seed, hand)
    dealt, rest = deck[: seats * cards_each], deck[seats * cards_each :]
    first = next(place for place, card in enumerate(rest) if is_number(card))
    return {
        "hand": hand,
        "phase": "playing",
        "hands": tuple(tuple(sort_hitotsu(dealt[seat::seats])) for seat in range(seats)),
        "stock": (*rest[first + 1 :], *rest[:first]),
        "discard": (rest[first],),
        "colour": rest[first][0],
        "direction": 1,
        "to_play": hand % seats,
        "passes": 0,
        "turnovers": 0,
    }
