import json
import random
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.solver import solving
from tests.patience.designs import depot, design, play, start, step
from tests.patience.solver.generated import loaded, wild
from tests.reference import SHARED, needs_reference

COUNTING = design(
    depot("a", actions=[{"do": [step("set", name="n", to="n + 1")]}]),
    state={"n": 0},
    winCondition={"kind": "expr", "when": "n < 0"},
)


@pytest.mark.slow
@needs_reference
@pytest.mark.parametrize(
    "path", sorted(SHARED.glob("patience/deals/*.jsonl")), ids=lambda p: p.stem
)
def test_no_verdict_contradicts_the_reference_deals(path):
    loaded, decided = patience.load(path.with_suffix(".cardz")), 0
    for deal in map(json.loads, path.read_text("utf-8").splitlines()):
        verdict = complete(solving.solve(loaded.start(deal)._turn, effort=500_000)).verdict
        assert {verdict, deal["verdict"]} != {"won", "lost"}, deal["id"]
        decided += verdict != "unknown"
    assert decided >= 5


@pytest.mark.parametrize("name", ["freecell", "klondike", "gaps", "spider-one-suit", "tri-peaks"])
def test_a_win_comes_with_its_moves(name):
    game = patience.load(name).deal(2)
    result = patience.solve(game, seconds=60)
    assert result.verdict == "won"
    assert play(game, " ".join(result.moves)).status == "won"


def test_freecell_lines_are_short_enough_to_watch():
    freecell = patience.load("freecell")
    assert median(len(patience.solve(freecell.deal(n), 60).moves) for n in range(21)) < 120


@pytest.mark.parametrize(
    ("pile", "verdict", "moves"), [("", "won", 0), ("2S AS", "won", 2), ("AS 2S", "lost", 0)]
)
def test_the_smallest_games(pile, verdict, moves):
    home = depot("home", "Foundation", acceptRule={"seed": "Ace", "build": {}}, ejectRule="Locked")
    win = {"kind": "allCardsIn", "depots": "Foundation"}
    column = depot("a", acceptRule="none", ejectRule="TopOnly")
    result = patience.solve(start(design(home, column, winCondition=win), a=pile))
    assert (result.verdict, len(result.moves)) == (verdict, moves)


@pytest.mark.slow
def test_an_endless_game_is_unknown_when_time_or_memory_runs_out():
    assert patience.solve(start(COUNTING), seconds=0.01).verdict == "unknown"
    assert patience.solve(start(COUNTING), seconds=float("inf"), memory=8).verdict == "unknown"


def test_a_search_stops_when_it_is_cancelled():
    answers = iter([False, False, True])
    result = patience.solve(start(COUNTING), float("inf"), cancelled=answers.__next__)
    assert (result.verdict, 0 < result.tried < 100_000) == ("unknown", True)


def test_a_move_that_the_engine_would_cut_short_proves_nothing():
    churn = step("each", depots="a", while_="n >= 0", do=[step("set", name="n", to="n + 1")])
    churning = depot("a", triggers=[{"when": "n >= 0", "do": [churn]}])
    loss = {"kind": "expr", "when": "n > 0"}
    game = start(design(churning, depot("b"), state={"n": 0}, lossCondition=loss), a="AS")
    assert patience.solve(game).verdict == "unknown"


def test_a_budget_of_effort_gives_the_same_answer_every_time_and_in_any_thread():
    turn = patience.load("yukon").deal(4)._turn
    with ThreadPoolExecutor(3) as threads:
        results = list(
            threads.map(lambda _: complete(solving.solve(turn, effort=50_000))[:4], range(3))
        )
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize(
    "budget", [{"seconds": 0}, {"seconds": float("nan")}, {"memory": 1}, {"memory": 10**6}]
)
def test_a_budget_out_of_range_is_refused(budget):
    with pytest.raises(ValueError, match=next(iter(budget))):
        patience.solve(start(COUNTING), **budget)


@pytest.mark.slow
def test_judging_one_move_agrees_with_listing_them_all():
    for seed, generated in loaded(wild, range(25)):
        game, chance, tried = generated.deal(seed), random.Random(seed), set()
        for _ in range(15):
            fresh, legal = type(game._turn)(game._turn.board), game.legal_moves()
            tried |= {*legal, "stock", "a-1:1>waste", "a-1@1>a-2", "a-1>", ">"}
            assert sorted(move for move in tried if fresh.find(move)) == legal
            game = game.play(chance.choice(legal)) if legal else game
