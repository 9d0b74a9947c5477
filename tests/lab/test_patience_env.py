import copy
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from decktop import patience
from decktop.lab import PatienceEnv
from tests.patience import designs
from tests.patience.designs import depot, design
from tests.patience.sampled import CATALOGUE, some_then_all
from tests.reference import needs_reference, sample_designs

pytestmark = pytest.mark.filterwarnings("error")

ID = "decktop/Patience-v0"


def assert_actions_are_the_moves(env, info):
    actions = np.flatnonzero(info["action_mask"]).tolist()
    moves = [env.move_of(action) for action in actions]
    assert sorted(moves) == env.game.legal_moves()
    assert [env.action_of(move) for move in moves] == actions
    assert np.flatnonzero(env.action_masks()).tolist() == actions
    return actions


def assert_shows_the_view(env, seen):
    """For speed the observation does not go through `Game.view`, but it must tell the same."""
    view, ranks, suits = env.game.view(), " A23456789TJQK", " CDHS"
    assert env.pile_names == tuple(view["piles"])
    for row, (name, pile) in enumerate(view["piles"].items()):
        cards = zip(seen["ranks"][row].tolist(), seen["suits"][row].tolist(), strict=True)
        faces = [{14: "XJ", 15: "??"}.get(r) or ranks[r] + suits[s] for r, s in cards if r]
        assert faces[::-1] == pile
        assert ranks[seen["bases"][row]] == view["bases"].get(name, " ")
        assert suits[seen["calls"][row]] == view["called"].get(name, " ")


def rearranged(position, chance):
    position = copy.deepcopy(position)
    piles = [pile for copies in position["piles"].values() for pile in copies]
    places = [(pile, n) for pile in piles for n, card in enumerate(pile) if card.islower()]
    cards = [pile[n] for pile, n in places]
    for (pile, n), card in zip(places, chance.sample(cards, len(cards)), strict=True):
        pile[n] = card
    return position


@pytest.mark.slow
@pytest.mark.parametrize(
    "paths",
    [
        *some_then_all(30),
        pytest.param(dict(enumerate(sample_designs())), marks=needs_reference, id="samples"),
    ],
)
def test_each_legal_move_has_one_action_and_hidden_cards_do_not_show(paths):
    chance = random.Random(1)
    for path in paths.values():
        env = PatienceEnv(path, render_mode="ansi")
        seen, info = env.reset(seed=1)
        assert env.action_space.n < (70_000 if paths is CATALOGUE else 10_000)
        for _ in range(20):
            if not (actions := assert_actions_are_the_moves(env, info)):
                break
            action, before = chance.choice(actions), env.game
            move = env.move_of(action)
            seen, _, terminated, _, info = env.step(action)
            assert terminated == (not env.game.legal_moves())
        assert env.game.position() == before.play(move).position()
        assert seen in env.observation_space
        assert_shows_the_view(env, seen)
        position = env.game.position()
        first, second = (
            (env.reset(options={"position": each, "deal": deal}), env.render())
            for deal, each in enumerate((position, rearranged(position, chance)))
        )
        assert data_equivalence(first, second, exact=True), path


def test_every_kind_of_lift_and_call_has_its_own_action():
    source = design(
        depot("hand", "Hand"),
        depot("whole", ejectRule={"unit": "Pile"}),
        depot("run", ejectRule={"unit": "Run", "build": "Down"}),
        depot("under", landUnder=True),
        depot("wild", acceptRule={"wildRank": "Eight", "wildDeclares": "suit"}),
    )
    piles = {
        "hand": [["8S", "8H", "2C"]],
        "whole": [["3C", "4C"]],
        "run": [[f"{rank}D" for rank in "KQJT98765432A"]],
        "under": [["5c", "6C"]],
    }
    env = PatienceEnv(designs.load(source))
    _, info = env.reset(options={"position": {"piles": piles}})
    moves = {env.move_of(action) for action in assert_actions_are_the_moves(env, info)}
    assert {"hand@1>wild=S", "hand@2>wild=C", "whole:2>run", "run:13>whole", "under>under"} <= moves
    seen, *_ = env.step(env.action_of("hand@1>wild=H"))
    assert seen["calls"].tolist() == [0, 0, 0, 0, 3, 0]


def test_the_observation_has_the_table_and_nothing_off_it():
    source = design(depot("a"), depot("secret", offTable=True), depot("b", col=1))
    env = PatienceEnv(designs.load(source), render_mode="rgb_array")

    def shown(down, secret):
        piles = {"a": [[down, "XJ", "5H"]], "secret": [[secret]], "b": [["KS"]]}
        return env.reset(options={"position": {"piles": piles}}), env.render()

    (seen, _), pixels = first = shown("2c", "AS")
    assert seen["ranks"][:, :4].tolist() == [[5, 14, 15, 0], [13, 0, 0, 0], [0, 0, 0, 0]]
    assert seen["suits"][:, :3].tolist() == [[3, 0, 0], [4, 0, 0], [0, 0, 0]]
    assert data_equivalence(first, shown("9d", "QH"), exact=True)
    turned_up = shown("2C", "AS")[1]
    assert (turned_up.shape, (turned_up != pixels).any()) == (pixels.shape, True)


def test_the_piles_and_the_counters_have_names():
    source = design(
        depot("stock", "Stock", draw={"to": "a-1", "recycle": True}),
        depot("secret", offTable=True),
        depot("a", repeat=2, col=1),
        state={"tally": 7},
        properties={"height": "count(it)"},
        readouts=[{"show": "tally", "at": "a"}, {"show": "height", "at": "a"}],
    )
    env = PatienceEnv(designs.load(source))
    env.reset(options={"position": {"piles": {"a": [["2C"], ["3C", "4C", "5C"]]}}})
    seen, *_ = env.step(env.action_of("stock"))
    tops = dict(zip(env.pile_names, seen["ranks"][:, 0], strict=True))
    assert tops == {"stock": 15, "a-1": 0, "a-2": 5}
    counters = dict(zip(env.counter_names, seen["counters"], strict=True))
    heights = {"a-1 height": 0, "a-2 height": 3}
    assert counters == {"redeals": 0, "stock recycles": 1, "tally": 7, **heights}


@pytest.mark.parametrize("name", ["klondike", "pyramid"])
def test_gymnasiums_checker_has_nothing_to_say(name):
    check_env(gymnasium.make(ID, design=patience.load(name)).unwrapped)


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "how"), [("sync", {}), ("async", {"context": "spawn"})])
def test_vector_environments_play_as_single_ones_do(mode, how):
    many = gymnasium.make_vec(ID, 2, mode, how, design=patience.load("golf"))
    _, info = many.reset(seed=5)
    actions = info["action_mask"].argmax(axis=1)
    seen, *_ = many.step(actions)
    many.close()
    for number, action in enumerate(actions):
        one = PatienceEnv("golf")
        one.reset(seed=5 + number)
        assert (one.step(action)[0]["ranks"] == seen["ranks"][number]).all()


def test_a_deal_can_be_asked_for_and_a_seed_starts_a_run_of_deals():
    env = PatienceEnv("freecell")

    def dealt(**how):
        env.reset(**how)
        return str(env.game)

    assert dealt(options={"deal": 617}) == str(env.design.deal(617))
    assert env.game.position() == env.design.deal(617).position()
    run = [dealt(seed=3), dealt(), dealt()]
    assert (len(set(run)), [dealt(seed=3), dealt(), dealt()]) == (3, run)


@pytest.mark.parametrize("reward", ["win", "score"])
def test_rewards_add_up_to_the_win_or_the_score(reward):
    env = PatienceEnv("klondike", reward=reward)
    foundations = [[rank + suit for rank in "A23456789TJQK"] for suit in "CDHS"]
    columns = [[foundations[0].pop(), foundations[0].pop()], *[[]] * 6]
    env.reset(options={"position": {"piles": {"foundation": foundations, "column": columns}}})
    start = env.game.score
    steps = [env.step(env.action_of("column-1>foundation-1")) for _ in range(2)]
    assert [(step[2], step[4]["status"]) for step in steps] == [(False, "playing"), (True, "won")]
    rewards = [step[1] for step in steps]
    assert rewards == [0, 1] if reward == "win" else sum(rewards) == env.game.score - start > 0
    assert env.step(0)[1:3] == (0, True)


def test_an_illegal_action_changes_nothing_and_the_limit_ends_the_episode():
    env = gymnasium.make(ID, design="klondike")
    before, info = env.reset(seed=1)
    action = info["action_mask"].argmin()
    steps = [env.step(action) for _ in range(1000)]
    assert [step[3] for step in steps] == [False] * 999 + [True]
    seen, reward, terminated, _, info = steps[-1]
    assert (reward, terminated, info["illegal"]) == (0, False, True)
    assert data_equivalence(seen, before)
    assert env.unwrapped.move_of(action) is env.unwrapped.action_of("waste>waste") is None


def test_a_game_with_no_move_ends():
    env = PatienceEnv(designs.load(design(depot("a", acceptRule="none"))))
    env.reset()
    _, _, terminated, _, info = env.step(0)
    assert (terminated, info["status"]) == (True, "stuck")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: PatienceEnv("klondyke"), 'did you mean "klondike"'),
        (lambda: PatienceEnv(reward="points"), "reward must be 'win' or 'score'"),
        (lambda: PatienceEnv(render_mode="svg"), "render_mode must be"),
        (lambda: PatienceEnv(designs.load(design()), reward="score"), "keeps no score"),
        (lambda: PatienceEnv(designs.load(design(depot("a", repeat=150)))), "1,000,000 actions"),
        (lambda: PatienceEnv("golf").step(8), "an action must be a whole number from 0 to 7"),
        (lambda: PatienceEnv("golf").step(1.5), "an action must be"),
        (lambda: PatienceEnv("golf").reset(options={"deal": "1"}), "deal must be"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()
