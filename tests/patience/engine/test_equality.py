"""Games and designs as values: equality, hashes and pickles."""

import json
import os
import pickle
import random
import subprocess
import sys

import pytest

from decktop import patience
from decktop.core.jsonc import Document
from decktop.core.text import Text
from tests.patience.designs import STOCK, depot, design, play, start, step
from tests.patience.sampled import catalogue_params

TWO = depot("a"), depot("b", col=1)
SHUFFLING = {
    "redealRules": [
        step("gather", from_="a", to="stock"),
        step("shuffle", depot="stock"),
        step("dealGroup", to="a", faceUp=3),
    ],
    "maxRedeals": 1,
}


def drawing(draw=None, **keys):
    stock = STOCK | {"draw": {"to": "waste", "recycle": True, **(draw or {})}}
    source = design(stock, depot("waste", "Waste", col=1, ejectRule="Locked"), **keys)
    return start(source, stock="2c 3c")


def reachable(game, most=200):
    seen, queue = {game}, [game]
    for game in queue:
        fresh = {game.play(move) for move in game.moves()} - seen
        seen |= fresh
        queue += fresh
        if len(seen) > most:
            return None
    return len(seen)


def test_a_design_is_equal_however_it_is_loaded():
    path = patience.catalogue()["golf"]
    data = Document(Text("golf", path.read_text())).value
    turned = json.loads(json.dumps(data, sort_keys=True))
    designs = [patience.load(each) for each in ("golf", "golf", path, data, turned)]
    assert len(set(designs)) == len({each.deal(3) for each in designs}) == 1
    assert designs[0].deal(3) != designs[0].deal(4)
    assert designs[0] != "golf" != designs[0].deal(3)


def test_options_tell_designs_and_their_games_apart():
    usual, one, three = (patience.load("klondike", o) for o in ({}, {"draw": 1}, {"draw": 3}))
    assert usual == one != three
    assert one.deal().position() == three.deal().position()
    assert one.deal() != three.deal()


def test_the_order_of_state_entries_does_not_confuse_their_values():
    def game(names, **state):
        entries = {name: {"type": "counter"} for name in names}
        return patience.load(design(*TWO, state=entries)).start({"piles": {}, "state": state})

    assert game("xy", x=1) == game("yx", x=1) != game("xy", y=1)


def test_transpositions_and_twins_are_equal():
    game = start(design(*TWO, depot("c", col=2), decks=[{"count": 2}]), a="5H", b="5H")
    assert play(game, "a>c b>a c>b") == game != play(game, "a>c")
    assert play(game, "a>c b>c") == play(game, "b>c a>c")


@pytest.mark.parametrize("pile", ["2d 5H", "2C 5H", "5H 2c"])
def test_every_card_counts_even_if_hidden(pile):
    assert start(design(*TWO), a=pile) != start(design(*TWO), a="2c 5H")


@pytest.mark.parametrize(
    ("draw", "scoring", "count"),
    [
        ({}, None, 3),
        ({"maxRecycles": 2}, None, 9),
        ({"count": "1 + recycles % 2", "maxRecycles": 3}, None, 10),
        ({}, {"value": "10 - 5 * recycles", "min": 0}, 9),
        ({}, {"value": "10 - 5 * max(0, recycles - 2)", "min": 0}, 15),
        ({}, {"value": "4 - moves", "min": 0}, 7),
        ({}, {"value": "moves"}, None),
    ],
)
def test_a_search_ends_unless_the_score_goes_on_changing(draw, scoring, count):
    assert reachable(drawing(draw, scoring=scoring)) == count


@pytest.mark.parametrize("value", ["if(recycles > 1, 7, 0)", "count(waste) * recycles"])
def test_a_count_that_the_score_will_read_tells_games_apart(value):
    game = drawing(scoring={"value": value})
    later = play(game, "stock stock stock")
    assert later.view() == game.view()
    assert later != game


@pytest.mark.parametrize("scoring", ["simple", "standard"])
def test_klondike_comes_round_with_its_stock(scoring):
    game = patience.load("klondike", {"scoring": scoring}).deal(1)
    assert play(game, "stock " * 25) == game != game.play("stock")


def test_the_seed_counts_only_while_a_shuffle_can_come():
    loaded = patience.load(design(*TWO, **SHUFFLING))

    def game(seed, **keys):
        return loaded.start({"piles": {"a": [["2C", "3C", "4C"]]}, **keys}, seed)

    assert game(1) == game(1) != game(2)
    assert game(1) != game(1, shuffles=1)
    assert game(1) != game(1, redeals=1) == game(2, redeals=1, shuffles=1)


def test_origins_count_only_where_they_are_read():
    def are_equal(**keys):
        game = start(design(*TWO, depot("c", col=2), **keys), a="5H")
        return play(game, "a>c") == play(game, "a>b b>c")

    assert are_equal()
    assert not are_equal(winCondition={"kind": "expr", "when": "cameFrom(c) == stock"})


@pytest.mark.parametrize("more", [{"called": {"a": "H"}}, {"seeds": {"a": "5"}}])
def test_calls_and_bases_count(more):
    assert start(design(*TWO), more, a="5H") != start(design(*TWO), a="5H")


def test_a_card_that_nobody_knows_is_not_a_known_one():
    klondike = patience.load("klondike")
    game = klondike.deal(1)
    assert klondike.start(game.text()) == klondike.start(game.text()) != game


def play_alike(one, other, chance):
    for _ in range(5):
        assert (one, one.view(), one.moves()) == (other, other.view(), other.moves())
        if moves := one.moves():
            move = chance.choice(moves)
            one, other = one.play(move), other.play(move)


@pytest.mark.parametrize("name", catalogue_params(6, lambda name, _: name))
def test_equal_games_have_equal_futures(name):
    loaded, chance = patience.load(name), random.Random(1)
    game, first = loaded.deal(2), {}
    for number in range(25):
        others = [first.setdefault(game, game)]
        if number % 8 == 0:
            assert loaded.start(game.position(), seed=2) == game
            others.append(loaded.start(game.position(), seed=3))
        for other in others:
            if other is not game and other == game:
                play_alike(game, other, chance)
        if moves := game.moves():
            game = game.play(chance.choice(moves))


def test_a_long_games_pickle_is_small_and_remembers():
    game = play(patience.load("klondike").deal(1), "stock " * 300)
    data = pickle.dumps(game)
    assert len(data) < 30_000
    assert pickle.loads(data).text() == game.text()


@pytest.mark.slow
def test_values_are_equal_in_a_process_with_another_hash_seed():
    make = "d = patience.load('gaps'); g = d.deal(5); m = g.moves()[0]; values = {d, g.play(m), m}"
    names = {"patience": patience}
    exec(make, names)
    check = "assert values == pickle.load(sys.stdin.buffer)"
    subprocess.run(
        [
            sys.executable,
            "-c",
            f"import pickle, sys; from decktop import patience; {make}; {check}",
        ],
        input=pickle.dumps(names["values"]),
        env={**os.environ, "PYTHONHASHSEED": "7"},
        check=True,
    )
