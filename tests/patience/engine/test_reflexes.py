"""Settling after a move, and the seeds that a game decides."""

import pytest

from tests.patience.designs import depot, design, load, piles, start, step

GO = depot("go", actions=[{"do": [step("set", name="taps", to="taps + 1")]}], acceptRule="none")
CLUBS = {"buildUp": True, "suit": "Same", "seed": "A"}


def settled(*depots, keys=None, **texts):
    source = design(*depots, GO, state={"taps": 0, "n": 0}, **keys or {})
    return start(source, **texts).play("go")


def noting(digit, when):
    return {"when": when, "do": [step("set", name="n", to=f"n * 10 + {digit}")]}


def test_the_first_trigger_that_can_act_fires_and_the_round_starts_again():
    idle = {"do": [step("flipTop", depot="@self")]}
    a = depot("a", triggers=[idle, noting(1, "n == 3"), noting(2, "n == 3 || n == 31")])
    b = depot("b", triggers=[noting(3, "n < 100")])
    assert settled(a, b).position()["state"]["n"] == 312


def test_triggers_come_before_sends_and_sends_before_refills():
    game = settled(
        depot("r", autoRefill=["a"]),
        depot("a", autoSend=["f"], ejectRule="TopOnly"),
        depot("f", acceptRule="emptyOnly"),
        depot(
            "t", triggers=[{"when": "empty(depot)", "do": [step("move", from_="a", to="@self")]}]
        ),
        a="AC 2C 3C 4C",
    )
    assert piles(game) == {"a": "AC", "r": "2C", "f": "3C", "t": "4C"}


@pytest.mark.parametrize(
    ("a", "f", "before", "expected"),
    [
        ({}, {"acceptRule": "emptyOnly"}, "kd AC 2C", {"a": "kd", "f": "|AC 2C"}),
        ({"type": "Reserve"}, {"acceptRule": "emptyOnly"}, "AC 2C", {"f": "|AC 2C"}),
        ({"type": "Hand"}, {"acceptRule": CLUBS}, "AC 9D", {"a": "AC 9D"}),
        ({"autoFlipTop": True}, {"acceptRule": CLUBS}, "2c AC", {"f": "|AC 2C"}),
        ({"ejectRule": "Locked"}, {}, "AC", {"a": "AC"}),
        ({"uncoveredBy": "a"}, {}, "AC", {"a": "AC"}),
        ({"offTable": True}, {"offTable": True, "landFace": "Down"}, "AC", {"f": "|ac"}),
        ({"actions": [{"do": []}]}, {}, "AC", {"f": "|AC"}),
        ({"landUnder": True}, {"acceptRule": "none"}, "kd AC", {"a": "kd AC"}),
        ({}, {"draw": {"to": "a"}}, "AC", {"a": "AC"}),
        ({"type": "Hand"}, {"acceptRule": {"swap": "top"}}, "AC 2C", {"f": "|2C AC"}),
        ({}, {"acceptRule": {"wildRank": "A", "wildDeclares": "suit"}}, "AC", {"f": "|AC"}),
    ],
)
def test_sending(a, f, before, expected):
    sender = depot("a", autoSend={"names": ["a", "f-2", "f-1"]}, **a)
    target = depot("f", "Foundation", repeat=2, **f)
    game = settled(sender, target, keys={"compoundMoves": "Staged"}, a=before)
    assert piles(game) == expected
    assert "called" not in game.position()


@pytest.mark.parametrize(
    ("b", "before", "expected"),
    [
        ({}, "2C 3C", {"r": "3C", "a": "AC", "b": "2C"}),
        ({}, "", {"r": "AC"}),
        ({}, "2c", {"r": "AC", "b": "2c"}),
        ({"ejectRule": "Locked"}, "2C", {"r": "AC", "b": "2C"}),
        ({"ejectRule": {"unit": "Pile"}}, "2C 3C", {"r": "AC", "b": "2C 3C"}),
        ({"ejectRule": {"unit": "Pile"}}, "2C", {"r": "2C", "a": "AC"}),
    ],
)
def test_refilling(b, before, expected):
    refilled = depot("r", autoRefill=["b", "a"], acceptRule={"single": True})
    assert piles(settled(depot("a"), depot("b", **b), refilled, a="AC", b=before)) == expected


@pytest.mark.parametrize(
    ("keys", "pile"),
    [
        ({}, "ac 2c"),
        ({"uncoveredBy": "c-1"}, "ac 2C"),
        ({"uncoveredBy": "c"}, "ac 2c"),
        ({"uncoveredBy": "c", "uncoveredByAny": True}, "ac 2C"),
    ],
)
def test_an_uncovered_card_turns_up(keys, pile):
    a = depot("a", autoFlipUncovered=True, **keys)
    assert piles(settled(a, depot("c", repeat=2), a="ac 2c", c="|9H"))["a"] == pile


def test_a_seed_expression_is_read_until_it_gives_a_rank():
    seeded = depot("f", repeat=2, acceptRule={"seed": "step(top(b).rank, index(depot))"})
    game = start(design(depot("a"), depot("b"), seeded), a="9C 5C")
    assert "seeds" not in game.position()
    assert "a>f-1" in game.legal_moves()
    game = game.play("a>b").play("a>b")
    assert game.position()["seeds"] == {"f-1": "6", "f-2": "7"}
    assert "b>f-1" not in game.legal_moves()


@pytest.mark.parametrize(("cards", "rank"), [("5c 6C|XJ|9H", "9"), ("2C||9H", "2"), ("5c||", None)])
def test_a_seed_from_the_deal(cards, rank):
    game = start(design(depot("f", repeat=3, acceptRule={"seedFromDeal": True})), f=cards)
    assert game.position().get("seeds") == (rank and {"f-1": rank, "f-2": rank, "f-3": rank})


def test_a_seed_from_the_deal_is_not_read_later():
    turning = depot("f", acceptRule={"seedFromDeal": True}, autoFlipTop=True)
    assert "seeds" not in start(design(turning, depot("a")), f="5c 6C").play("f>a").position()


def test_the_deal_settles_seeds():
    seeded = depot("f", acceptRule={"seedFrom": "top(a).rank"})
    source = design(depot("a"), seeded, dealRules=[step("dealGroup", to="a", faceUp=1)])
    assert load(source).deal(1).position()["seeds"] == {"f": "7"}
