"""How often the Hitotsu Expert wins games to 500, and how long it thinks.

With a number as its argument, it plays that many games in every match.
"""

import random
import sys
import time
from collections.abc import Callable
from typing import cast

from decktop import hitotsu
from decktop.core.intervals import wilson
from decktop.hitotsu import HITOTSU_CLASSIC, HITOTSU_PARTY, HitotsuGame, HitotsuMove, HitotsuOptions
from decktop.hitotsu.legal import jumper
from decktop.hitotsu.moves import card_in

Player = Callable[[HitotsuGame, int], HitotsuMove | None]

chance = random.Random()


def classic(game: HitotsuGame, seat: int) -> HitotsuMove | None:
    return hitotsu.level_move(game, "classic", seat)


def aimless(game: HitotsuGame, seat: int) -> HitotsuMove | None:
    """Any card, with its call, and so many a bluff. It challenges half of all fours."""
    moves = hitotsu.moves_for(game, seat)
    called = [move for move in moves if "call" in move]
    return chance.choice(called or list(filter(card_in, moves)) or moves)


def doubter(game: HitotsuGame, seat: int) -> HitotsuMove | None:
    """Classic, but it challenges every four, so that no bluff is free."""
    return {"challenge": True} if game.challenge else classic(game, seat)


MATCHES: dict[str, tuple[int, int, HitotsuOptions, Player]] = {
    "classic rules, one Classic": (1000, 2, HITOTSU_CLASSIC, classic),
    "classic rules, three Classic": (1000, 4, HITOTSU_CLASSIC, classic),
    "Party, one Classic": (400, 2, HITOTSU_PARTY, classic),
    "Party, three Classic": (600, 4, HITOTSU_PARTY, classic),
    "classic rules, one random": (200, 2, HITOTSU_CLASSIC, aimless),
    "classic rules, one doubter": (200, 2, HITOTSU_CLASSIC, doubter),
}


def winners(seed: int, options: HitotsuOptions, players: list[Player]) -> list[int]:
    chance.seed(seed)
    game = cast(HitotsuGame, hitotsu.start_hitotsu(500, [""] * len(players), seed, options))
    while (seat := game.to_play) is not None:
        found = jumper(game)
        move = (found and players[found[0]](game, found[0])) or players[seat](game, seat)
        game = cast(HitotsuGame, hitotsu.play_hitotsu(game, cast(HitotsuMove, move)))
    return hitotsu.hitotsu_winners(game)


def match(games: int, seats: int, options: HitotsuOptions, rival: Player) -> str:
    """Seeds from 1, each from every seat. Training uses none below a million."""
    times: list[float] = []

    def expert(game: HitotsuGame, seat: int) -> HitotsuMove | None:
        start = time.thread_time()
        move = hitotsu.level_move(game, "expert", seat)
        times.append(1000 * (time.thread_time() - start))
        return move

    won = [
        seat in winners(seed, options, [expert if each == seat else rival for each in range(seats)])
        for seed in range(1, games // seats + 1)
        for seat in range(seats)
    ]
    low, high = wilson(sum(won), len(won))
    return (
        f"{sum(won) / len(won):.1%} of {len(won):,} ({low:.1%} to {high:.1%}); "
        f"a decision {sum(times) / len(times):.2f} ms, at worst {max(times):.1f} ms"
    )


def main(games: int | None) -> None:
    winners(0, HITOTSU_CLASSIC, [lambda game, _: hitotsu.level_move(game, "expert")] * 2)  # imports
    for name, (usual, seats, options, rival) in MATCHES.items():
        print(f"{name:30}{match(games or usual, seats, options, rival)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
