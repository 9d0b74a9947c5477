import json
import random
from collections import Counter

import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo import test as pettingzoo_tests
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from decktop import hitotsu
from decktop.lab import HitotsuEnv

pytestmark = pytest.mark.filterwarnings("error")

WAIT = 0
KINDS = [colour + face for colour in "RYGB" for face in "0123456789SRD"] + ["WW", "WF"]
TABLES = [
    (2, "classic"),
    (3, "party"),
    (4, {"stacking": "same", "jumpIn": True, "drawToMatch": True, "wildFour": "strict"}),
    (8, "party"),
]


def allowed(env):
    return np.flatnonzero(env.last()[0]["action_mask"]).tolist()


def eager_action(env, chance):
    """Seldom draws by choice, so that hands end."""
    actions = allowed(env)
    return chance.choice(actions if chance.random() < 0.2 else actions[-3:][1:] or actions)


def kinds_in(counts):
    return Counter({kind: count for kind, count in zip(KINDS, counts, strict=True) if count})


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_pettingzoos_own_tests_have_nothing_to_say(players, rules):
    def make():
        return pettingzoo.make("aec", "decktop/Hitotsu-v0", players=players, rules=rules)

    pettingzoo_tests.api_test(make(), num_cycles=40)
    pettingzoo_tests.seed_test(make, num_cycles=20)


def test_truncation_and_rendering_pass_pettingzoos_tests_too():
    pettingzoo_tests.api_test(HitotsuEnv(max_cycles=3))
    pettingzoo_tests.render_test(HitotsuEnv)


def test_each_legal_move_has_one_action_in_turn_and_out_of_it():
    chance, met = random.Random(1), set()
    for players, rules in TABLES:
        env = HitotsuEnv(players, size=500, rules=rules)
        env.reset(seed=players)
        offered = []
        for _ in range(1500):
            game, actions = env.game, allowed(env)
            if game.phase == "over":
                env.reset()
                continue
            moves = [env.move_of(action) for action in actions]
            assert [env.action_of(move) for move in moves] == actions
            assert np.flatnonzero(env.action_masks()).tolist() == actions
            offered += filter(None, moves)
            if WAIT not in actions:
                legal = hitotsu.hitotsu_moves(game) + hitotsu.hitotsu_jump_ins(game)
                assert sorted(map(json.dumps, offered)) == sorted(map(json.dumps, legal))
            counts = env.last()[0]["observation"]
            assert kinds_in(counts[54:108]) == Counter(card[:2] for card in game.discard)
            move = env.move_of(action := eager_action(env, chance))
            env.step(action)
            if move:
                assert env.game[6:] == hitotsu.play_hitotsu(game, move)[6:]
                offered = []
                met |= move.keys()
    assert met >= {"play", "jump", "draw", "pass", "take", "challenge", "colour", "swap", "call"}


def rearranged(game, seat, chance):
    """The same game to that seat's eyes."""
    piles = [*game.hands, game.stock]
    unseen = [card for n, pile in enumerate(piles) if n != seat for card in pile]
    chance.shuffle(unseen)
    *hands, stock = (
        pile if n == seat else tuple(hitotsu.sort_hitotsu(unseen.pop() for _ in pile))
        for n, pile in enumerate(piles)
    )
    is_secret = game.drawn and seat != game.to_play
    return game._replace(
        seed=game.seed + 1,
        hands=tuple(hands),
        stock=stock,
        drawn=hands[game.to_play][0] if is_secret else game.drawn,
        challenge=game.challenge and {**game.challenge, "bluffed": not game.challenge["bluffed"]},
    )


def test_a_seat_learns_nothing_of_hidden_cards_even_from_who_is_asked():
    chance, met = random.Random(2), set()
    env = HitotsuEnv(3, size=500, rules="party")
    probe = HitotsuEnv(3, size=500, rules="party", render_mode="ansi", viewer="player_1")
    painter = HitotsuEnv(3, size=500, rules="party", render_mode="rgb_array", viewer="player_1")

    def shown(game):
        probe.reset(options={"game": game})
        seen = []
        while True:
            seen += probe.agent_selection, probe.observe("player_1"), probe.infos, probe.render()
            if WAIT not in allowed(probe):
                return seen
            probe.step(WAIT)

    def painted(game):
        painter.reset(options={"game": game})
        return painter.render()

    env.reset(seed=1)
    for number in range(400):
        game, other = env.game, rearranged(env.game, 1, chance)
        assert data_equivalence(shown(game), shown(other), exact=True)
        if number % 100 == 0:
            assert (painted(game) == painted(other)).all()
            assert (painted(game) != painted(rearranged(game, 0, chance))).any()
        facts = {
            "drawn": game.drawn,
            "four": game.challenge,
            "twin": hitotsu.hitotsu_jump_ins(game),
        }
        met |= {name for name, fact in facts.items() if fact}
        env.step(eager_action(env, chance))
    assert met == {"drawn", "four", "twin"}


def test_the_observation_is_laid_out_as_documented():
    env = HitotsuEnv(3, rules="party")
    env.reset(options={"deal": 42})
    assert env.game.hands[0] == ("R00", "R50", "G00", "BD0", "WF0")
    assert (env.agent_selection, env.action_space("player_0").n) == ("player_1", 325)
    env.step(WAIT)
    env.step(WAIT)
    env.step(env.action_of({"play": "WF0", "colour": "G"}))
    seen = env.observe("player_0")
    assert not seen["action_mask"].any()
    assert [" ".join(kinds_in(part)) for part in np.split(seen["observation"][:216], 4)] == [
        "R0 R5 G0 BD", "Y7 WF", "WF", ""
    ]  # fmt: skip
    table = env.observe("player_1")["observation"][216:].tolist()
    assert table == [0, 0, 1, 0, 0, 0, 4, 92, 0, 5, 0, 1, 0, 5, 0, 0, 0, 4, 0, 0, 1]


@pytest.mark.parametrize("size", hitotsu.HITOTSU_SIZES)
@pytest.mark.parametrize("reward", ["win", "score"])
def test_rewards_add_up_to_the_win_or_the_scores(size, reward):
    env, totals = HitotsuEnv(3, size=size, reward=reward), Counter()
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, earned, terminated, truncated, _ = env.last()
        totals[agent] += earned
        env.step(None if terminated else env.action_of(hitotsu.hitotsu_computer(env.game)))
    assert (seen in env.observation_space(agent), truncated) == (True, False)
    (winner,) = hitotsu.hitotsu_winners(env.game)
    shares = [1 if seat == winner else -0.5 for seat in range(3)]
    expected = shares if reward == "win" else list(env.game.scores)
    assert [totals[agent] for agent in env.possible_agents] == expected
    with pytest.raises(ValueError, match="call reset"):
        env.step(None)


def test_an_endless_game_is_truncated():
    env = HitotsuEnv(max_cycles=5)
    env.reset(seed=1)
    while not env.last()[3]:
        env.step(allowed(env)[0])
    assert (len(env.game.moves), *env.last()[1:4]) == (10, 0, False, True)


def test_an_illegal_action_is_refused_unless_a_wrapper_makes_it_lose():
    env = HitotsuEnv()
    env.reset(seed=1)
    before = env.game
    with pytest.raises(ValueError, match="player_0 cannot take action 4"):
        env.step(4)
    assert env.game is before
    strict = TerminateIllegalWrapper(env, illegal_reward=-1)
    strict.reset(seed=1)
    strict.last()
    strict.step(4)
    assert strict.last()[1:3] == (-1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 9}, "players must be a whole number from 2 to 8"),
        ({"size": 100}, "size must be 1 or 200 or 500"),
        ({"rules": "wild"}, "rules must be 'classic' or 'party'"),
        ({"rules": {"jump_in": True}}, "a house rule must be .* not 'jump_in'"),
        ({"rules": {"deal": 6}}, "deal must be 7 or 5"),
        ({"viewer": "player_2"}, "viewer must be"),
        ({"max_cycles": 0}, "max_cycles must be"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        HitotsuEnv(**arguments)


def test_another_tables_game_is_refused():
    with pytest.raises(ValueError, match="this table's players"):
        HitotsuEnv(3).reset(options={"game": HitotsuEnv(2).game})


def test_the_parts_of_the_observation_have_names():
    env = HitotsuEnv(3)
    env.reset(seed=1)
    seen, game = env.observe("player_0")["observation"], env.game
    parts = {name: seen[where] for name, where in env.observation_slices.items()}
    assert [n for part in parts.values() for n in part] == seen.tolist()
    sums = [parts[name].sum() for name in ("hand", "discard", "top", "colour", "stock")]
    assert sums == [len(game.hands[0]), len(game.discard), 1, 1, len(game.stock)]
    assert parts["seats"][::4].tolist() == [len(hand) for hand in game.hands]
