import json
import math
import random
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.patience.solver import solving
from tests.patience.designs import STOCK, depot, design, play, start, step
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
def test_no_verdict_contradicts_the_reference_deals(path, monkeypatch):
    monkeypatch.setattr(solving, "_WORTH_LEARNING", math.nan)  # it would bear on no verdict
    loaded, decided = patience.load(path.with_suffix(".cardz")), 0
    for deal in map(json.loads, path.read_text("utf-8").splitlines()):
        verdict = complete(solving.solve(loaded.start(deal)._turn, effort=250_000)).verdict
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


def test_klondike_lines_turn_the_stock_seldom():
    klondike = patience.load("klondike")
    lines = [patience.solve(klondike.deal(n), effort=25_000).moves for n in range(21)]
    taps = [line.count("stock") for line in lines if line]
    assert (len(taps) > 12, median(taps) < 80, max(map(len, lines)) < 220) == (True,) * 3


@pytest.mark.slow
@pytest.mark.parametrize("name", ["spider-four-suits", "josephine", "gargantua"])
def test_two_pack_games_are_won_in_lines_fit_to_watch(name):
    games = map(patience.load(name).deal, range(5))
    lines = [patience.solve(game, effort=2_000_000).moves for game in games]
    assert (sum(map(bool, lines)) >= 2, max(map(len, lines)) < 450) == (True, True)


@pytest.mark.slow
@needs_reference
def test_a_hard_deal_of_klondike_is_won():
    position = json.loads((SHARED / "faults/klondike-hard.jsonl").read_bytes())
    game = patience.load("klondike").start({"piles": position["piles"]})
    assert patience.solve(game, effort=10_000_000).verdict == "won"


def test_a_card_that_can_never_be_freed_proves_a_loss_at_once():
    klondike = patience.load("klondike")
    piles = klondike.deal(1).position()["piles"]
    blocked = ["2h", "6s", "6c", "5H"]  # the Five needs one of the cards that it covers
    rest = [card for group in piles.values() for pile in group for card in pile]
    rest = [card.lower() for card in rest if card.lower() not in map(str.lower, blocked)]
    columns = [[*rest[4 * n : 4 * n + 3], rest[4 * n + 3].upper()] for n in range(6)]
    game = klondike.start({"piles": {"stock": [rest[24:]], "column": [blocked, *columns]}})
    result = patience.solve(game, effort=2000)
    assert (result.verdict, result.states < 100) == ("lost", True)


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


def test_an_action_saves_the_first_position_from_being_stuck():
    rules = design(
        depot("a", acceptRule="none", actions=[{"do": [step("flipTop", depot="a")]}]),
        depot("b", landUnder=True),
        depotOnly=True,
        lossCondition={"kind": "noLegalMoves"},
        winCondition={"kind": "allCardsFaceUp"},
    )
    assert patience.solve(start(rules, a="as"))[:2] == ("won", ("a",))


def test_a_first_draw_sets_off_the_refill_that_the_deal_left_waiting():
    rules = design(
        {**STOCK, "draw": {"to": "waste", "recycle": True}},
        depot("waste", "Waste", acceptRule="none", ejectRule="TopOnly"),
        depot("spare", "Reserve", acceptRule="none", offTable=True),
        depot("a", acceptRule={"emptyOnly": True, "acceptFrom": ["spare"]}, autoRefill=["spare"]),
        winCondition={"kind": "depotsNonEmpty", "depots": ["a"]},
    )
    assert patience.solve(start(rules, stock="2s", spare="AS"))[:2] == ("won", ("stock",))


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


@pytest.mark.parametrize("ask", [patience.solve, patience.hint])
def test_a_design_in_place_of_a_game_is_told_to_be_dealt(ask):
    with pytest.raises(TypeError, match=r"design\.deal\(1\) gives, not .*Golf"):
        ask(patience.load("golf"))
