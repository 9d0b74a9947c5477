"""Hitotsu's moves a second, beside RLCard's UNO if that is installed (`pip install rlcard`)."""

import random
import statistics
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from typing import cast

from benchmarks.measuring import rates
from decktop import hitotsu
from decktop.hitotsu import HitotsuGame, HitotsuMove

Player = Callable[[HitotsuGame], HitotsuMove | None]

chance, seeds = random.Random(1), count(1)


def eager(game: HitotsuGame) -> HitotsuMove:
    """Draws only when it must, as RLCard's rules make a player do."""
    moves = hitotsu.hitotsu_moves(game)
    return chance.choice(moves[:-1] or moves)


def after(game: HitotsuGame, player: Player) -> HitotsuGame:
    return cast(HitotsuGame, hitotsu.play_hitotsu(game, cast(HitotsuMove, player(game))))


def dealt(size: int) -> HitotsuGame:
    return cast(HitotsuGame, hitotsu.start_hitotsu(size, ["Ann", "Ben"], next(seeds)))


def whole_hand(player: Player) -> Callable[[], int]:
    def play() -> int:
        game = dealt(1)
        while game.phase == "playing":
            game = after(game, player)
        return len(game.moves)

    return play


def one_move(number: int) -> Callable[[], int]:
    """The same position each time, reached with that many moves behind it."""
    game = dealt(500)
    history = game.moves
    for _ in range(number):
        history = history.then({"draw": True})
    game = game._replace(moves=history)
    return lambda: len([hitotsu.play_hitotsu(game, {"draw": True}) for _ in range(100)])


def rlcard_games() -> dict[str, Callable[[], int]]:
    if not find_spec("rlcard"):
        print("RLCard is not installed, so it is left out.")
        return {}
    environment = import_module("rlcard").make("uno", config={"seed": 1})

    def bare() -> int:
        game, steps = environment.game, 0
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(chance.choice(state["legal_actions"]))
            steps += 1
        return steps

    def observed() -> int:
        (state, _), steps = environment.reset(), 0
        while not environment.is_over():
            state, _ = environment.step(chance.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return {"RLCard, its bare game": bare, "RLCard, env.step": observed}


def main() -> None:
    rows = {
        "Hitotsu, random": whole_hand(eager),
        "Hitotsu, the computer": whole_hand(hitotsu.hitotsu_computer),
        "Hitotsu, a draw as move 20": one_move(20),
        "Hitotsu, a draw as move 2,000": one_move(2000),
        **rlcard_games(),
    }
    rounds = rates(rows)
    medians = {name: statistics.median(each[name] for each in rounds) for name in rows}
    for name, median in medians.items():
        ratio = median / medians["Hitotsu, random"]
        print(f"{name:32}{median:9,.0f} moves/s {ratio:6.2f} x")


if __name__ == "__main__":
    main()
