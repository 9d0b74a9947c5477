"""The vector environment plays just as a `SyncVectorEnv` of plain ones does."""

import copy
import pickle
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from decktop import patience
from decktop.lab import PatienceVectorEnv
from tests.patience.designs import depot, design, load, step
from tests.patience.games_with_additions import GAMES
from tests.patience.sampled import catalogue_params
from tests.patience.solver.generated import GENERATED, Wild, loaded

ID = "decktop/Patience-v0"


class Pair:
    """Does everything to both environments, and holds their answers equal."""

    def __init__(self, design, count=2, **how):
        self.fast = gymnasium.make_vec(ID, count, design=design, **how)
        self.plain = gymnasium.make_vec(ID, count, "sync", design=design, **how)
        assert isinstance(self.fast, PatienceVectorEnv)
        self.fast.action_space.seed(1)
        self.chance = np.random.default_rng(1)

    def __getattr__(self, method):
        def both(*args, **kwargs):
            fast, plain = (
                getattr(envs, method)(*args, **copy.deepcopy(kwargs))
                for envs in (self.fast, self.plain)
            )
            np.testing.assert_equal(fast, plain)
            assert data_equivalence(fast, plain, exact=True)  # the types too
            return fast

        return both

    def play(self, steps, infos):
        """One action in ten is chosen without the mask. Gives the rewards."""
        space, rewards = self.fast.action_space, []
        for _ in range(steps):
            is_wild = self.chance.random(space.shape) < 0.1
            actions = np.where(is_wild, space.sample(), space.sample(infos["action_mask"]))
            _, reward, *_, infos = self.step(actions)
            rewards += reward.tolist()
        return rewards

    def assert_same_games(self):
        fast, plain = (envs.get_attr("game") for envs in (self.fast, self.plain))
        assert [game.position() for game in fast] == [game.position() for game in plain]
        assert fast == plain
        self.render()


def compare(design, steps, limit):
    reward = "win" if design.deal().score is None else "score"
    pair = Pair(design, reward=reward, max_episode_steps=limit, render_mode="ansi")
    pair.play(steps, pair.reset(seed=3)[1])
    pair.assert_same_games()


@pytest.mark.parametrize("path", catalogue_params(3))
def test_along_random_games_of_each_design(path):
    compare(patience.load(path), 30, 20)


@pytest.mark.thorough
@pytest.mark.parametrize("name", GAMES)
def test_along_random_games_of_each_design_with_additions(name):
    compare(load(GAMES[name]), 100, 60)


def scored_and_dealt_wildly(seed):
    wild = Wild(seed)
    source = wild.design()
    value = f"{wild.make('number', {})} - moves + 3 * recycles + 5 * redeals + undos"
    bonuses = [{"from": "Tableau", "to": kind, "points": 7} for kind in ("Tableau", "Cell")]
    return source | {
        "dealRules": source["dealRules"] + wild.steps({}),
        "scoring": {"value": value, "bonuses": bonuses} | wild.some(0.5, min=[-2], better=["Low"]),
        "readouts": [
            {"show": "tally"},
            {"show": "flag"},
            {"show": "load", "at": "a"},
        ],
    }


@pytest.mark.parametrize(
    "seeds", [range(3), pytest.param(range(3, GENERATED), marks=pytest.mark.thorough)]
)
def test_along_random_games_of_generated_designs(seeds):
    designs = dict(loaded(scored_and_dealt_wildly, seeds))
    assert len(designs) > len(seeds) / 2
    for seed, generated in designs.items():
        try:
            compare(generated, 40, 25)
        except AssertionError as error:
            raise AssertionError(f"design {seed}") from error


def test_a_score_with_bonuses_a_floor_and_a_price_for_recycling():
    compare(patience.load("klondike", {"scoring": "standard", "draw": 3}), 90, 1000)


def test_wins_are_rewarded_and_the_next_step_deals_again():
    source = design(
        depot("a", acceptRule="none"),
        depot("home", "Foundation", ejectRule="Locked"),
        dealRules=[step("dealGroup", to="a", faceUp=3)],
        winCondition={"kind": "depotsEmpty", "depots": "Tableau"},
    )
    pair = Pair(load(source))
    assert sum(pair.play(20, pair.reset(seed=1)[1])) > 5


@pytest.mark.parametrize(
    ("where", "steps"), [pytest.param("deal", 1, marks=pytest.mark.thorough), ("move", 10)]
)
def test_work_that_the_engine_cuts_short(where, steps):
    costly = [step("set", name="n", to="n + 1"), *[step("shuffle", depot="c")] * 12]
    loop = step("each", depots="a", while_="n >= 0", do=costly)
    source = design(
        depot("a", actions=[{"when": "count(b) > 1", "do": [loop]}]),
        depot("b", ejectRule="Locked"),
        depot("c", acceptRule="none"),
        state={"n": 0},
        readouts=[{"show": "n"}],
        dealRules=[step("dealGroup", to="a", faceUp=3), *[loop] * (where == "deal")],
    )
    pair = Pair(load(source), max_episode_steps=8)
    with pytest.warns(patience.PlayWarning, match="passed the budget"):
        pair.play(steps, pair.reset(seed=1)[1])
    pair.assert_same_games()


def test_seeds_deals_positions_and_resetting_only_some():
    pair = Pair("golf", 3, max_episode_steps=5)
    position = patience.load("golf").deal(9).play("stock").position()
    some = np.array([True, False, True])
    for how in (
        {"seed": [5, 1, 5]},
        {},
        {"options": {"deal": 2**32 - 1}},
        {"options": {"position": position}},
        {"seed": 2, "options": {"reset_mask": some}},
        {"options": {"reset_mask": ~some, "position": position, "deal": 4}},
        {"options": {"reset_mask": some}},
    ):
        pair.play(4, pair.reset(**how)[1])
        pair.assert_same_games()
    pair.fast.reset(options={"deal": [7, 8, 0]})
    deals = [str(pair.fast.design.deal(number)) for number in (7, 8, 0)]
    assert [str(game) for game in pair.fast.get_attr("game")] == deals


def test_spaces_names_and_the_usual_limit():
    pair = Pair("golf")
    for name in ("action_space", "observation_space"):
        for each in (name, f"single_{name}"):
            assert getattr(pair.fast, each) == getattr(pair.plain, each)
    assert pair.fast.metadata == pair.plain.metadata
    for name in ("pile_names", "counter_names"):
        assert getattr(pair.fast, name) == pair.plain.get_attr(name)[0]
    actions = pair.reset(seed=1)[1]["action_mask"].argmin(axis=1)
    pair.call("move_of", 0)
    assert [pair.fast.step(actions)[3].all() for _ in range(1001)] == [False] * 999 + [True, False]


@pytest.mark.parametrize("mode", ["human", "rgb_array"])
def test_rendering(mode, capsys):
    pair, shown = Pair("golf", render_mode=mode), []
    for envs in (pair.fast, pair.plain):
        envs.reset(seed=1)
        envs.step([0, 0])
        shown.append((envs.render(), capsys.readouterr().out))
    assert data_equivalence(*shown, exact=True)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_arrays_are_the_callers_and_a_copy_plays_on_by_itself(copied):
    envs = PatienceVectorEnv("golf", num_envs=2, max_episode_steps=3)
    envs.reset(seed=1)
    first = envs.step([0, 0])
    kept, twin = copy.deepcopy(first), copied(envs)
    later = [envs.step([0, 0]) for _ in range(5)]
    assert data_equivalence(first, kept, exact=True)
    for expected in later:
        observations, *rest, infos = found = twin.step([0, 0])
        assert data_equivalence(found, expected, exact=True)
        for array in (*observations.values(), *rest, *infos.values()):
            array[:] = 1


def test_a_masked_choice_is_even():
    space = PatienceVectorEnv("golf", num_envs=3).action_space
    space.seed(1)
    mask = np.array([[1, 0, 0, 1, 0, 0, 0, 1], [0, 0, 1, 0, 0, 0, 0, 0], [0] * 8], np.int8)
    counts = Counter(tuple(space.sample(mask)) for _ in range(1500))
    assert counts == {(action, 2, 0): pytest.approx(500, abs=70) for action in (0, 3, 7)}
    assert space.sample(tuple(mask))[1] == 2


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda _: PatienceVectorEnv(num_envs=0), "num_envs must be"),
        (lambda _: PatienceVectorEnv("golf", num_envs=10**8), "num_envs can be at most"),
        (lambda _: PatienceVectorEnv(max_episode_steps=0), "max_episode_steps must be"),
        (lambda envs: envs.step([0, 8]), "an action must be a whole number from 0 to 7, not 8"),
        (lambda envs: envs.step([-2, 0]), "an action must be"),
        (lambda envs: envs.step([0.0, 1.5]), "an action must be"),
        (lambda envs: envs.step(0), r"actions must have the shape \(2,\)"),
        (lambda envs: envs.reset(seed=[1]), "seed must be one number, or a list of 2"),
        (lambda envs: envs.reset(options={"deal": [1, -1]}), "deal must be"),
        (lambda envs: envs.reset(options={"reset_mask": [0, 1]}), "reset_mask must be"),
        (lambda envs: envs.call("step", 0), "name must be"),
        (lambda envs: envs.action_space.sample(np.ones(8, np.int8)), "the mask must be"),
    ],
)
def test_mistakes_are_named(mistake, message):
    envs = PatienceVectorEnv("golf", num_envs=2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(ValueError, match=message):
        mistake(envs)
