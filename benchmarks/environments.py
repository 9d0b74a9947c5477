"""The environments' steps a second, beside RLCard's UNO if installed (`pip install rlcard`).

A step takes in the observation, the mask and a random choice, each by its library's usual call.
"""

import runpy
import statistics
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import gymnasium

from benchmarks.measuring import rates
from decktop.lab import HitotsuEnv

BASELINE = "RLCard UNO, env.run for training"
Episode = Callable[[], int]


def hitotsu_game(players: int, rules: str) -> Episode:
    """Counts the game's moves, and so not the steps in which a seat declines to jump in."""
    env = HitotsuEnv(players, rules=rules)
    env.reset(seed=1)
    for seat, agent in enumerate(env.agents):
        env.action_space(agent).seed(seat)

    def play() -> int:
        env.reset()
        for agent in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            is_over = terminated or truncated
            env.step(None if is_over else env.action_space(agent).sample(seen["action_mask"]))
        return len(env.game.moves)

    return play


def patience_game(design: str) -> Episode:
    env = gymnasium.make("decktop/Patience-v0", design=design, max_episode_steps=200)
    env.reset(seed=1)
    env.action_space.seed(1)

    def play() -> int:
        (_, info), steps, is_over = env.reset(), 0, False
        while not is_over:
            *_, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
            steps, is_over = steps + 1, terminated or truncated
        return steps

    return play


def rlcard_games() -> dict[str, Episode]:
    spec = find_spec("rlcard")
    if not (spec and spec.origin):
        print("RLCard is not installed, so it is left out.")
        return {}
    # Its package of agents needs distutils, which Python no longer has.
    agents = runpy.run_path(str(Path(spec.origin).parent / "agents" / "random_agent.py"))
    env = import_module("rlcard").make("uno", config={"seed": 1})
    env.set_agents([agents["RandomAgent"](env.num_actions) for _ in range(env.num_players)])

    def run(is_training: bool) -> int:
        before = env.timestep
        env.run(is_training=is_training)
        return int(env.timestep - before)

    return {BASELINE: lambda: run(True), "RLCard UNO, env.run": lambda: run(False)}


def main() -> None:
    rows = {
        **rlcard_games(),
        "Hitotsu, 2 players, classic": hitotsu_game(2, "classic"),
        "Hitotsu, 4 players, classic": hitotsu_game(4, "classic"),
        "Hitotsu, 4 players, party": hitotsu_game(4, "party"),
        **{f"Patience, {name}": patience_game(name) for name in ("klondike", "freecell", "golf")},
    }
    rounds = rates(rows)
    for name in rows:
        line = f"{name:34}{statistics.median(each[name] for each in rounds):9,.0f} steps/s"
        if BASELINE in rows and not name.startswith("Patience"):
            line += f" {statistics.median(each[name] / each[BASELINE] for each in rounds):6.2f} x"
        print(line)


if __name__ == "__main__":
    main()
