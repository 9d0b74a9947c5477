import json
import os
import random

import pytest

from decktop import patience
from decktop.core.intervals import winnability
from decktop.core.jobs import complete
from decktop.core.text import decode
from decktop.patience.playtest.findings import report
from decktop.patience.playtest.trials import DEALS, EFFORT, Trial, has_goal, opening, try_deal
from decktop.patience.solver.stranded import stranded
from tests.patience.designs import STOCK, depot, design, load, step
from tests.patience.sampled import some_then_all
from tests.patience.solver.generated import loaded, wild
from tests.reference import needs_reference, sample_designs

HOME = depot("home", "Foundation", acceptRule={"seed": "Ace", "buildUp": True}, ejectRule="Locked")
ALL_HOME = {"kind": "allCardsIn", "depots": "Foundation"}
ACE_HOME = {"kind": "expr", "when": "count(home) > 0"}
FIVE_HEARTS = [{"suits": ["Hearts"], "ranks": ["A", 2, 3, 4, 5]}]


def game(*depots, deal=None, **keys):
    """Five hearts, dealt to `a`, which go home in order."""
    deal = [step("dealGroup", to="a", faceUp=5)] if deal is None else deal
    keys = {"decks": FIVE_HEARTS, "dealRules": deal, "winCondition": ALL_HOME, **keys}
    return design(*depots, HOME, **keys)


def pile(name="a", **keys):
    return depot(name, **{"acceptRule": "none", **keys})


def reported(source, deals=3, effort=EFFORT):
    text = source if isinstance(source, str) else json.dumps(source)
    trials = [complete(try_deal(text, n + 1, effort)) for n in range(deals)]
    return report(trials, deals, has_goal=True)


def messages(source, kind):
    """Those that need no search."""
    text = json.dumps(source)
    trials = [opening(text, deal) for deal in range(1, 6)]
    found = report(trials, 5, has_goal(text))["warnings"]
    return [warning["message"] for warning in found if warning["kind"] == kind]


def test_the_verdicts_are_those_of_playing_every_line():
    source = game(
        pile(ejectRule="TopOnly"), depot("cell", repeat=2, acceptRule={"emptyOnly": True})
    )

    def can_be_won(start):
        waiting, seen = [start], set()
        while waiting and (each := waiting.pop()).status != "won":
            if (key := str(each.position())) not in seen:
                seen.add(key)
                waiting += map(each.play, each.legal_moves())
        return each.status == "won"

    checked = load(source)
    verdicts = ["won" if can_be_won(checked.deal(n + 1)) else "lost" for n in range(12)]
    found, won = reported(source, 12), verdicts.count("won")
    assert (found["won"], found["lost"], found["undecided"]) == (won, 12 - won, 0)
    assert found["examples"] == {each: verdicts.index(each) + 1 for each in ("won", "lost")}
    assert (sum(found["lengths"]["counts"]), found["warnings"]) == (won, [])
    assert found["lengths"]["shortest"] >= 5


def test_a_search_that_runs_out_is_undecided_and_no_proof_of_anything():
    found = reported(patience.catalogue()["freecell"].read_text("utf-8"), effort=1)
    assert (found["undecided"], found["interval"], found["lengths"]) == (3, [0, 1], None)
    assert "may only need a longer search" in found["warnings"][0]["message"]


@pytest.mark.parametrize(
    ("both", "only_well", "kind"),
    [(2, 80, "skill"), (90, 40, "mixed"), (15, 0, "luck"), (0, 0, "unclear"), (20, 3, "luck"),
     (0, 3, "unclear")],
)  # fmt: skip
def test_good_play_is_compared_with_aimless_play_deal_by_deal(both, only_well, kind):
    trials = [
        Trial(n, "won", 9, True, (), True, n < both + only_well, n < both) for n in range(200)
    ]
    found = report(trials, 200, True)
    assert (found["goodPlay"]["won"], found["aimlessPlay"]["won"]) == (both + only_well, both)
    low, high = found["skill"]["lead"]
    assert (found["skill"]["kind"], low < only_well / 200 < high) == (kind, True)


@pytest.mark.slow
def test_the_players_tell_a_game_of_luck_from_one_of_skill():
    clock, freecell = (
        reported(patience.catalogue()[name].read_text("utf-8"), deals)
        for name, deals in [("clock", 100), ("freecell", 12)]
    )
    assert clock["won"] == clock["goodPlay"]["won"] == clock["aimlessPlay"]["won"]
    assert (clock["skill"]["kind"], clock["hasChance"]) == ("luck", True)
    assert freecell["won"] == freecell["goodPlay"]["won"]
    assert (freecell["skill"]["kind"], freecell["hasChance"]) == ("skill", False)


def test_the_figures_of_a_report():
    won = [Trial(n, "won", moves, True, ()) for n, moves in enumerate([97, 38, 40, 44, 45], 2)]
    lost = Trial(1, "lost", 0, True, ())
    found = report([lost, *won], 200, True)
    assert (found["tried"], found["interval"]) == (6, list(winnability(5, 1, 0)))
    assert found["lengths"] == {
        **{"shortest": 38, "median": 44, "longest": 97, "start": 35, "width": 5},
        "counts": [1, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    }
    assert report([lost] * 49, 200, True)["warnings"] == []
    assert report([lost] * 50, 200, True)["warnings"][0]["kind"] == "neverWon"


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (game(pile(), winCondition=None), 'no "winCondition"'),
        (game(pile(), deal=[]), "even one legal move"),
        (game(pile(), depot("b"), deal=[step("dealGroup", to="a", faceUp=4)]), "however it is"),
    ],
)
def test_never_won(source, why):
    (message,) = messages(source, "neverWon")
    assert why in message


def test_won_at_the_deal():
    found = reported(game(pile(), winCondition={"kind": "depotsEmpty", "depots": "Stock"}))
    assert (found["won"], found["lengths"]["counts"]) == (3, [3])
    assert [(w["kind"], w["deal"]) for w in found["warnings"]] == [("wonAtDeal", 1)]


SHORT_DEAL = [step("dealGroup", to="a", faceUp=3)]
HIDING = [step("dealGroup", to="a", faceDown=4, faceUp=1)]
SHARING = [step("dealGroup", to=["a", "b"], faceUp=3)]
FETCH = [step("move", from_="stock", to="a")]
PICKY = {**HOME, "acceptRule": {"acceptFrom": "Cell"}, "name": "picky"}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (game(pile(), deal=SHORT_DEAL), '2 cards can never leave "stock": the pile is locked'),
        (game(pile(), deal=SHORT_DEAL, winCondition=ACE_HOME), 'leave "stock"'),
        (game(pile(), deal=SHORT_DEAL, redealRules=FETCH, maxRedeals=0), 'leave "stock"'),
        (game(pile(offTable=True, draw={"to": "home"})), '"a": the pile is off the table'),
        (game(pile(), deal=HIDING), '4 cards can never leave "a": nothing turns a card up'),
        (
            game(pile(uncoveredBy="b"), pile("b", uncoveredBy="a"), deal=SHARING),
            '5 cards can never leave "a" and "b": the pile is covered',
        ),
        (
            game(pile(repeat=5, ejectRule="Locked"), deal=[step("dealGroup", to="a", faceUp=1)]),
            '"a-1", "a-2" and 3 more: the pile is locked, and no draw or step takes from it. That',
        ),
        ({**game(), "depots": [pile(), PICKY, STOCK]}, "no depot accepts cards from there"),
    ],
)
def test_cards_out_of_reach(source, words):
    (message,) = messages(source, "outOfReach")
    assert words in message


@pytest.mark.parametrize(
    "source",
    [
        game(pile(), {**STOCK, "draw": {"to": "a"}}, deal=SHORT_DEAL),
        game(pile(), deal=SHORT_DEAL, redealRules=FETCH),
        game(pile(triggers=[{"when": "empty(a)", "do": FETCH}]), deal=SHORT_DEAL),
        game(pile(offTable=True, autoSend="Foundation")),
        game(pile(offTable=True), depot("b", autoRefill=["a"])),
        game(pile(ejectRule="Locked"), {**STOCK, "draw": {"to": "a", "recycle": True}}),
        game(depot("a", ejectRule="Locked", acceptRule={"swap": "top"})),
        game(pile(autoFlipTop=True), deal=HIDING),
        game(pile(), depot("b", landFace="Up"), deal=HIDING),
        game(pile(actions=[{"do": [step("flipTop", depot="@self")]}]), deal=HIDING),
        game(pile(uncoveredBy="b"), pile("b"), deal=SHARING),
        game(pile(uncoveredByAny=["b", "stock"]), pile("b", uncoveredBy="a"), deal=SHARING),
        game(pile(), pile("b", offTable=True), deal=SHARING, winCondition=ACE_HOME),
        game(
            pile(),
            pile("b", ejectRule="Locked"),
            deal=[step("place", to="b", rank=5), step("dealGroup", to="a", faceUp=4)],
            winCondition=ACE_HOME,
        ),
    ],
)
def test_cards_that_have_a_way_out_or_were_put_aside(source):
    assert messages(source, "outOfReach") == []


def alarms(paths):
    found = {}
    for path in paths:
        text = decode(path.read_bytes(), path.name).content
        trials = [opening(text, deal) for deal in (1, 2, 3)]
        found[path.name] = report(trials, DEALS, True)["warnings"]
    assert found
    return {name: warnings for name, warnings in found.items() if warnings}


@pytest.mark.slow
@pytest.mark.parametrize("paths", some_then_all(40))
def test_the_catalogue_raises_no_alarm(paths):
    found = {(name, w["message"]) for name, each in alarms(paths.values()).items() for w in each}
    lucky = ("cribbage-shuffle.cardz", "The win condition holds before any move in 1 of 3 deals.")
    assert found <= {lucky}


@needs_reference
def test_the_sample_designs_raise_no_alarm():
    assert alarms(sample_designs()) == {}


@pytest.mark.slow
def test_no_stranded_card_ever_moves_in_generated_designs():
    watched = 0
    for seed, each in loaded(wild, range(int(os.environ.get("DECKTOP_GENERATED", "200")))):
        chance, playing = random.Random(seed), each.deal(seed)
        found = stranded(playing._turn.board)
        watched += len(found)
        for _ in range(40 if found else 0):
            if legal := playing.legal_moves():
                playing = playing.play(chance.choice(legal))
            for depot_held, cards, *_ in found:
                there = {card.id for card in playing._turn.board.piles[depot_held.index]}
                assert {card.id for card in cards} <= there, seed
    assert watched >= 5
