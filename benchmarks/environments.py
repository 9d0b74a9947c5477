"""The environments' steps a second, beside RLCard's UNO and OpenSpiel's solitaire.

Those are left out unless they are installed (`pip install rlcard open_spiel`).
A step takes in the observation, the mask and a random choice, each by its library's usual call.
"""

import random
import runpy
import statistics
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import gymnasium

from benchmarks.measuring import rates
from decktop.lab import HitotsuEnv

RLCARD = "RLCard UNO, env.run for training"
OPEN_SPIEL = "OpenSpiel solitaire"
STEPS = 150
"""In an episode of Patience. It is OpenSpiel's own limit."""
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
    env = gymnasium.make("decktop/Patience-v0", design=design, max_episode_steps=STEPS)
    env.reset(seed=1)
    env.action_space.seed(1)

    def play() -> int:
        (_, info), steps, is_over = env.reset(), 0, False
        while not is_over:
            *_, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
            steps, is_over = steps + 1, terminated or truncated
        return steps

    return play


def patience_games(design: str, count: int) -> Episode:
    """Leaves out of the count the steps that only start a new episode."""
    envs = gymnasium.make_vec("decktop/Patience-v0", count, design=design, max_episode_steps=STEPS)
    _, infos = envs.reset(seed=1)
    envs.action_space.seed(1)

    def play() -> int:
        nonlocal infos
        *_, terminated, truncated, infos = envs.step(envs.action_space.sample(infos["action_mask"]))
        return count - int((terminated | truncated).sum())

    return play


def open_spiel_games() -> dict[str, Episode]:
    """Counts the player's moves, and so not the chance nodes that turn up cards."""
    if not find_spec("pyspiel"):
        print("OpenSpiel is not installed, so it is left out.")
        return {}
    game, chance = import_module("pyspiel").load_game("solitaire"), random.Random(1)
    observation = import_module("open_spiel.python.observation").make_observation(game)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                # This fills an array, where `observation_tensor` makes a list.
                observation.set_from(state, 0)
                state.legal_actions_mask()
                steps += 1
            state.apply_action(chance.choice(state.legal_actions()))
        return steps

    return {OPEN_SPIEL: play}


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

    return {RLCARD: lambda: run(True), "RLCard UNO, env.run": lambda: run(False)}


def compare(rows: dict[str, Episode], baselines: tuple[str, ...]) -> None:
    """Prints each rate, and its ratio to each of the baselines that is there."""
    rounds = rates(rows)
    for name in rows:
        line = f"{name:34}{statistics.median(each[name] for each in rounds):9,.0f} steps/s"
        for baseline in (each for each in baselines if each in rows):
            line += f" {statistics.median(each[name] / each[baseline] for each in rounds):7.2f} x"
        print(line)


def main() -> None:
    hitotsu = {
        **rlcard_games(),
        "Hitotsu, 2 players, classic": hitotsu_game(2, "classic"),
        "Hitotsu, 4 players, classic": hitotsu_game(4, "classic"),
        "Hitotsu, 4 players, party": hitotsu_game(4, "party"),
    }
    compare(hitotsu, (RLCARD,))
    names = ("klondike", "freecell", "golf")
    patience = {
        **open_spiel_games(),
        **{f"{name}, plain": patience_game(name) for name in names},
        **{f"klondike, vector of {n}": patience_games("klondike", n) for n in (16, 256)},
        **{f"{name}, vector of 1024": patience_games(name, 1024) for name in names},
    }
    compare(patience, (OPEN_SPIEL, "klondike, plain"))


if __name__ == "__main__":
    main()
