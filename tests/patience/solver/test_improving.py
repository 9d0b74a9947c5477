"""The shortest win and the best score."""

import random
from contextlib import suppress
from functools import reduce
from itertools import count

import pytest

from decktop import patience
from tests.patience.designs import depot, design, load, start, step
from tests.patience.solver.classics import near_classic_or_builder
from tests.patience.solver.exhaustive import TooMany, best_end, fewest_moves
from tests.patience.solver.generated import GENERATED, Wild, loaded, wild

BUDGET = {"effort": 2_000_000, "memory": 64}
OPENING = {"effort": 20_000, "memory": 64}
"""Too little for a design to be learnt."""
COUNTED = 2


def played(game, moves):
    return reduce(patience.Game.play, moves, game)


def positions(game, seed):
    """Gives a deal, and some later positions: on the way to a win, and after aimless play."""
    chance, line = random.Random(seed), patience.solve(game, **OPENING).moves
    found = [game, *(played(game, line[:-left]) for left in (7, 14) if len(line) > left)]
    for _ in range(chance.randrange(3, 25)):
        game = game.play(chance.choice(game.legal_moves())) if game.legal_moves() else game
    return [*found, game]


def shortest_agrees(game, most):
    """Tells whether there was a proof to compare."""
    fewest = fewest_moves(game, most)
    if fewest is not None and patience.solve(game, **OPENING).verdict == "unknown":
        raise TooMany
    result = patience.solve(game, shortest=True, **BUDGET)
    if fewest is None:
        assert (result.moves, result.is_best) == ((), False)
        return False
    assert played(game, result.moves).status == result.verdict == "won"
    assert len(result.moves) == fewest or not result.is_best
    return result.is_best


def score_agrees(game, most):
    has_win, score = best_end(game, most, COUNTED)
    result = patience.solve(game, best_score=True, **BUDGET)
    end = played(game, result.moves)
    assert (result.score, result.verdict == "won") == (end.score, end.status == "won")
    assert not (has_win and result.verdict == "lost")
    if result.is_best:
        assert (result.verdict, result.score) == ("won" if has_win else "lost", score)
    return result.is_best


def short_classic(seed):
    """Halves the pack of a generated design, so that all its positions can be tried."""
    made = near_classic_or_builder(seed)
    pack, deal = made["decks"][0], next(s for s in made["dealRules"] if s["to"] == "column")
    pack["suits"] = pack["suits"][: 2 // pack["count"]]
    deal |= {"faceDown": min(1, deal.get("faceDown", 0)), "faceUp": deal["faceUp"] // 2 or 1}
    for home in (entry for entry in made["depots"] if entry["name"] == "home"):
        home["repeat"] = 2
        if isinstance(home["acceptRule"].get("suitIs"), list):
            home["acceptRule"]["suitIs"] = pack["suits"] * pack["count"]
    return made


def with_a_score(make):
    def scored(seed):
        made, chance = make(seed), Wild(f"score {seed}")
        names = [entry["name"] for entry in made["depots"]]
        home, column = (
            "home" if "home" in names else "waste",
            "column" if "column" in names else "a",
        )
        terms = [
            f"5 * sum({home}, count(it))",
            f"sum({column}, count(faceDown(it)))",
            f"3 * count({column}, empty(it))",
            f'count(depot("{column}-2"))',
            f'top(depot("{column}-1")).value',
            f"if(top({home}).suit == Clubs, 4, 0)",
            "count(stock)",
            f"7 * min(moves, {COUNTED})",
            f"3 * min(recycles, {COUNTED})",
            *[chance.make("number", {}).replace("redeals", "2")] * 6 * (make is wild),
        ]
        better = chance.pick(["High", "High", "Low"])
        value = " + ".join(chance.chance.sample(terms, chance.pick([1, 1, 2, 3])))
        sign, points = ("-", -1) if better == "High" else ("+", 1)
        value += chance.pick(["", "", "", f" {sign} moves", f" {sign} 2 * recycles"])
        bonuses = [
            {"from": [f"{column}-1"], "to": [home], "points": -2 * points},
            {"from": [home], "to": [column], "points": 3 * points},
            {"from": [column], "to": [f"{column}-2"], "points": points},
        ]
        more = chance.some(0.25, bonuses=[bonuses, bonuses[:2]], min=[0, 4])
        return made | {"scoring": {"value": value, "better": better, **more}}

    return scored


def proofs(agrees, make, seeds, most):
    found = 0
    for seed, each in loaded(make, seeds):
        for game in positions(each.deal(seed), seed):
            with suppress(TooMany):
                print("design", seed, game.position())
                found += agrees(game, most)
    return found


@pytest.mark.parametrize(
    ("agrees", "make", "seeds"),
    [
        (shortest_agrees, short_classic, (3, 7, 9)),
        (score_agrees, with_a_score(short_classic), (0, 4, 7)),
    ],
)
def test_a_few_generated_designs_agree_with_exhaustive_search(agrees, make, seeds):
    assert proofs(agrees, make, seeds, most=300) >= len(seeds)


@pytest.mark.thorough
@pytest.mark.filterwarnings("ignore::decktop.patience.PlayWarning")
@pytest.mark.parametrize("make", [short_classic, wild])
@pytest.mark.parametrize("agrees", [shortest_agrees, score_agrees])
def test_generated_designs_agree_with_exhaustive_search(agrees, make):
    make = with_a_score(make) if agrees is score_agrees else make
    assert proofs(agrees, make, range(GENERATED), most=700) >= GENERATED // 10


def test_a_deal_gets_a_shorter_line_that_effort_alone_repeats():
    game = patience.load("klondike-draw-three").deal(4)
    plain = patience.solve(game, effort=200_000)
    first, second = (patience.solve(game, effort=200_000, shortest=True) for _ in range(2))
    assert len(first.moves) < len(plain.moves) - 30
    assert played(game, first.moves).status == "won"
    assert not first.is_best
    assert first.tried <= 200_000
    assert first._replace(cpu_s=0) == second._replace(cpu_s=0)
    assert (plain.is_best, plain.score, first.score) == (False, None, None)


def test_a_cancelled_search_gives_its_best_line_so_far():
    game, asked = patience.load("klondike-draw-three").deal(4), count()
    result = patience.solve(game, 1000, shortest=True, cancelled=lambda: next(asked) > 60)
    assert len(result.moves) < len(patience.solve(game).moves)
    assert (played(game, result.moves).status, result.is_best) == ("won", False)


@pytest.mark.thorough
def test_a_search_that_fills_its_memory_ends_without_a_proof():
    game = patience.load("klondike-draw-three").deal(4)
    result = patience.solve(game, effort=10**12, memory=8, shortest=True)
    assert (result.verdict, result.is_best) == ("won", False)


def test_a_deal_that_cannot_be_won_has_a_best_score():
    game = patience.load("golf").deal(9)
    result = patience.solve(game, best_score=True, **BUDGET)
    assert (result.verdict, result.score, result.is_best) == ("lost", 14, True)
    assert played(game, result.moves).score == 14


def shuttle(scoring, **keys):
    """A card can go to and fro between `a` and `b`, or home."""
    home = depot("home", "Foundation", col=2, ejectRule="Locked")
    deal = [step("dealGroup", to="a", faceUp=1)]
    pack = [{"ranks": ["A"], "suits": ["Clubs"]}]
    parts = depot("a"), depot("b", col=1), home
    return start(design(*parts, decks=pack, dealRules=deal, scoring=scoring, **keys), a="AC")


def test_a_win_counts_before_a_higher_score_without_one():
    win = {"kind": "allCardsIn", "depots": "Foundation"}
    result = patience.solve(shuttle({"value": "9 * count(b)"}, winCondition=win), best_score=True)
    assert (result.verdict, result.score, result.is_best) == ("won", 0, True)


def test_a_score_that_rises_without_end_is_never_proved():
    game = shuttle({"value": "0", "bonuses": [{"from": ["a"], "to": ["b"], "points": 1}]})
    result = patience.solve(game, best_score=True)
    assert (result.verdict, result.score, result.is_best) == ("lost", 500, False)


@pytest.mark.parametrize(
    ("asked", "message"),
    [({"best_score": True}, "no `scoring`"), ({"best_score": True, "shortest": True}, "not both")],
)
def test_a_question_without_an_answer_is_refused(asked, message):
    with pytest.raises(ValueError, match=message):
        patience.solve(load(design(depot("a"))).deal(1), **asked)
