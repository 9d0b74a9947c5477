"""The compiled rules and the engine offer the same moves, and reach the same positions."""

import random

import pytest

from decktop import patience
from tests.patience.designs import depot, design, load, step
from tests.patience.games_with_additions import GAMES
from tests.patience.sampled import catalogue_params
from tests.patience.solver.generated import GENERATED, loaded, wild
from tests.patience.solver.probe import Probe
from tests.reference import SHARED, sample_designs

pytestmark = pytest.mark.slow

DESIGNS = [
    *catalogue_params(30),
    *sample_designs(),
    *sorted(SHARED.glob("patience/deals/*.cardz")),
]


def walk(game, moves, seed=1):
    """Gives how many moves were made."""
    chance, probe = random.Random(seed), Probe(game._turn.board)
    for made in range(moves):
        offered = probe.moves()
        assert sorted(offered) == game.legal_moves(), game
        assert probe.has_won() == (game.status == "won")
        if not offered:
            return made
        move = chance.choice(sorted(offered))
        game = game.play(move)
        probe.play(offered[move])
        assert probe.matches(game._turn.board), move
    return moves


@pytest.mark.parametrize("path", DESIGNS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_along_a_random_game_of_each_design(path):
    walk(patience.load(path).deal(3), 80)


@pytest.mark.parametrize("name", GAMES)
def test_along_a_random_game_of_each_design_with_additions(name):
    assert walk(load(GAMES[name]).deal(3), 80) > 0


@pytest.mark.parametrize(
    "pack",
    [{"ranks": [*"ATJQK9"], "suits": ["Clubs", "Hearts"], "count": 2}, {"jokers": 2}],
    ids=["rich in hands", "standard"],
)
def test_on_the_worth_of_hands(pack):
    worths = {"poker": "poker(a)", "cribbage": "cribbage(a, top(b))", "own": "cribbage(a, top(a))"}
    showing = [step("set", name=f"{name}Points", to=worth) for name, worth in worths.items()]
    again = [
        step("gather", from_=["a", "b"], to="stock"),
        step("shuffle", depot="stock"),
        step("dealGroup", to="a", faceDown=1, faceUp="4 + turn % 5"),
        step("dealGroup", to="b", faceUp="turn % 3"),
        step("set", name="turn", to="turn + 1"),
    ]
    closed = {"acceptRule": "none", "ejectRule": "Locked"}
    source = design(
        depot("a", actions=[{"do": again + showing}], **closed),
        depot("b", **closed),
        decks=[pack],
        state={"turn": 0} | {f"{name}Points": 0 for name in worths},
    )
    assert walk(load(source).deal(1), 600) == 600


@pytest.mark.parametrize("part", range(4))
def test_along_random_games_of_generated_designs(part):
    made = 0
    for seed, generated in loaded(wild, range(part, GENERATED, 4)):
        try:
            made += walk(generated.deal(seed), 60, seed)
        except AssertionError as error:
            raise AssertionError(f"design {seed}") from error
    assert made > 5 * GENERATED


@pytest.mark.parametrize(
    "when",
    [
        "if(true && " * 45 + "card.value > 3" + ", true, false)" * 45,
        "card.value" + " + card.value" * 140 + " > 500",
        "card.value * 4611686018427387904 * 2 < 0",
        "-9223372036854775807 % (0 - card.value) == 0"
        " || step(card.rank, 9223372036854775807) == Ace",
    ],
    ids=["deep", "long", "overflowing", "extreme"],
)
def test_on_expressions_at_the_limits(when):
    columns = depot("a", repeat=4, acceptRule={"when": when}, ejectRule="TopOnly")
    dealing = [{"kind": "dealGroup", "to": "a", "faceUp": 6}]
    assert walk(load(design(columns, dealRules=dealing)).deal(1), 30) > 0


def test_with_hundreds_of_depots_and_cards():
    columns = depot(
        "a",
        repeat=300,
        acceptRule={"build": {}, "suit": "Same", "seed": "Ace"},
        ejectRule="TopOnly",
    )
    dealing = [{"kind": "dealGroup", "to": "a", "faceUp": 1}]
    assert walk(load(design(columns, decks=[{"count": 4}], dealRules=dealing)).deal(1), 2) == 2
