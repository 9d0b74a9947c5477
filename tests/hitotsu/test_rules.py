import copy
import json
import pickle
import random
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decktop import hitotsu
from decktop.hitotsu import HITOTSU_CLASSIC, HITOTSU_DECK, HITOTSU_PARTY, start_hitotsu

HOUSE_RULES = st.fixed_dictionaries(
    {
        "stacking": st.sampled_from(["off", "same", "any"]),
        "jumpIn": st.booleans(),
        "sevenZero": st.booleans(),
        "drawToMatch": st.booleans(),
        "wildFour": st.sampled_from(["challenge", "strict"]),
        "deal": st.sampled_from([5, 7]),
    }
)
PAIR = ["Ann", "Ben"]
quickly = settings(max_examples=30, deadline=None, derandomize=True, database=None)


def offered(game):
    return hitotsu.hitotsu_moves(game) + hitotsu.hitotsu_jump_ins(game)


@st.composite
def histories(draw):
    players = draw(st.lists(st.text(max_size=5), min_size=2, max_size=8))
    size, seed = draw(st.sampled_from([1, 200, 500])), draw(st.integers(-(2**70), 2**70))
    games = [start_hitotsu(size, players, seed, draw(HOUSE_RULES))]
    chance, skill = random.Random(seed), draw(st.sampled_from([0, 0.9]))
    while len(games) < 250 and (game := games[-1]).phase == "playing":
        is_skilled = chance.random() < skill
        move = hitotsu.hitotsu_computer(game) if is_skilled else chance.choice(offered(game))
        games.append(hitotsu.play_hitotsu(game, move))
    return games


def conceivable_moves(game):
    cards = [card for hand in game.hands for card in hand[:2]] + hitotsu.hitotsu_playable(game)
    seats = range(len(game.hands))
    heads = [{"play": card} for card in cards]
    heads += [{"jump": card, "seat": seat} for card in cards[:6] for seat in seats]
    heads += [{word: True} for word in ("draw", "pass", "take", "challenge")]
    tails = [{}, {"colour": "G"}, {"swap": 0}, {"swap": 1}]
    return [{**a, **b, **c} for a in heads for b in tails for c in ({}, {"call": True})]


@quickly
@given(histories())
def test_there_are_always_108_cards(games):
    for game in games:
        held = [card for hand in game.hands for card in hand]
        assert sorted([*held, *game.stock, *game.discard]) == sorted(HITOTSU_DECK)


@quickly
@given(histories())
def test_every_listed_move_plays_and_no_other(games):
    for game in games[::20]:
        listed = offered(game)
        assert bool(listed) == (game.phase == "playing")
        for move in listed + conceivable_moves(game):
            assert (hitotsu.play_hitotsu(game, move) is not None) == (move in listed)


@quickly
@given(histories())
def test_decoding_the_saved_text_gives_the_same_game(games):
    assert hitotsu.decode_hitotsu(hitotsu.encode_hitotsu(games[-1])) == games[-1]


def holding(*hands, options=HITOTSU_PARTY, **fields):
    game = start_hitotsu(1, ["P"] * len(hands), options=options)
    return game._replace(hands=hands, discard=("R50",), colour="R", **fields)


@pytest.mark.parametrize(
    "move",
    [
        None,
        "draw",
        {"draw": 1},
        {"play": ["R70"]},
        {"play": "R70", "swap": True},
        {"play": "R70", "swap": 1, "call": 0},
        {"play": "R70", "swap": 1, "call": None},
        {"play": "R70", "swap": -1},
    ],
)
def test_a_move_that_only_looks_right_to_python_is_refused(move):
    game = holding(("R10", "R70", "B10"), ("G10",))
    assert hitotsu.play_hitotsu(game, {"play": "R70", "swap": 1})
    assert hitotsu.play_hitotsu(game, move) is None


def test_a_move_is_saved_as_it_was_given():
    game = hitotsu.play_hitotsu(start_hitotsu(1, PAIR), {"call": False, "draw": True})
    assert hitotsu.encode_hitotsu(game).endswith('"moves":[{"call":false,"draw":true}]}')


def test_nothing_in_a_game_can_be_changed():
    move, options = {"draw": True}, dict(HITOTSU_CLASSIC)
    game = hitotsu.play_hitotsu(start_hitotsu(1, PAIR, options=options), move)
    before = copy.deepcopy(game)
    move.clear()
    options.clear()
    for part in (game.options, game.moves[0], game.news[0], HITOTSU_PARTY):
        with pytest.raises(TypeError):
            part["deal"] = 5
    assert game == before
    assert hash(game) == hash(before)


def test_a_late_move_copies_no_history_and_a_long_game_can_be_pickled():
    game = start_hitotsu(500, PAIR)
    while len(game.moves) < 5000:
        moves = hitotsu.hitotsu_moves(game)
        game = hitotsu.play_hitotsu(game, moves[-1 if len(game.hands[game.to_play]) < 9 else 0])
    move = hitotsu.hitotsu_moves(game)[0]
    tracemalloc.start()
    after = hitotsu.play_hitotsu(game, move)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5000
    assert pickle.loads(pickle.dumps(after)) == after


def test_another_seat_does_not_see_the_drawn_card():
    game = hitotsu.play_hitotsu(holding(("B10",), ("G10",), stock=("R90",)), {"draw": True})
    assert [hitotsu.hitotsu_view(game, seat).drawn for seat in (0, 1)] == ["R90", None]


def test_a_zero_goes_down_with_the_call_switched_on():
    game = holding(("R00", "R10"), ("G10",))
    assert hitotsu.quick_move(game, 0, "R00", True) == {"play": "R00"}
    assert hitotsu.quick_move(game, 0, "R10", True) == {"play": "R10", "call": True}


@pytest.mark.parametrize(
    "bad",
    [
        {"size": True},
        {"players": "AB"},
        {"players": ["Ann", 2]},
        {"seed": 1.5},
        {"seed": 10**400},
        {"options": {**HITOTSU_CLASSIC, "deal": 9}},
        {"options": {**HITOTSU_CLASSIC, "jumpIn": 1}},
        {"options": None},
    ],
)
def test_a_bad_start_is_refused(bad):
    assert start_hitotsu(**{"size": 1, "players": PAIR, **bad}) is None


@pytest.mark.parametrize("count", [-1, 2.5, 10**12, None])
def test_a_table_of_an_impossible_count_is_refused(count):
    assert hitotsu.start_table(1, count, {"seed": 1, "options": HITOTSU_CLASSIC}) is None


@pytest.mark.parametrize(
    ("later", "is_read"),
    [
        ({"finishOnNumber": False, "mode": "classic"}, True),
        ({"finishOnNumber": True}, False),
        ({"finishOnNumber": 0}, False),
        ({"mode": "launcher"}, False),
    ],
)
def test_later_versions_options_are_read_only_at_their_defaults(later, is_read):
    game, options = start_hitotsu(1, PAIR), {**HITOTSU_CLASSIC, **later}
    saved = {**json.loads(hitotsu.encode_hitotsu(game)), "options": options}
    expected = game if is_read else None
    assert hitotsu.decode_hitotsu(json.dumps(saved)) == expected
    assert start_hitotsu(1, PAIR, options=options) == expected


@pytest.mark.parametrize("text", ["[" * 100_000, b"{}", '{"seed":' + "9" * 9000 + "}"])
def test_decoding_never_raises(text):
    assert hitotsu.decode_hitotsu(text) is None
