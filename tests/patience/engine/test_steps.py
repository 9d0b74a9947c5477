"""Packs, shuffling, and each kind of step."""

import pytest

from decktop.core.random import shuffled, stream
from tests.patience.designs import STOCK, depot, design, load, piles, start, step

A, B, T = depot("a"), depot("b"), depot("t", repeat=3)
BLANK = "first(Cell, true)"
SHUFFLE = step("shuffle", depot="stock")


def after(steps, *depots, **texts):
    """Runs the steps as the action of depot `go`."""
    go = depot("go", actions=[{"do": [step("set", name="done", to=True), *steps]}])
    source = design(*depots or (A, B, T), go, state={"done": False})
    return piles(start(source, **texts).play("go"))


def deal(to, **keys):
    return step("dealGroup", to=to, **keys)


def move(**keys):
    return step("move", **{"from": "a", "to": "b", **keys})


@pytest.mark.parametrize(
    ("steps", "before", "expected"),
    [
        (deal(["b", "a"], faceDown=1, faceUp=1), {"stock": "ac 2c 3c 4c"},
         {"b": "4c 3C", "a": "2c AC"}),
        (deal(["b", "a"], faceDown=1, faceUp=1, roundRobin=True), {"stock": "ac 2c 3c 4c"},
         {"b": "4c 2C", "a": "3c AC"}),
        (deal("t", faceUp=2), {"stock": "ac 2c 3c"}, {"t": "3C 2C|AC|"}),
        (deal("b", from_="a", faceDown=1), {"a": "AC 2C"}, {"a": "AC", "b": "2c"}),
        (deal("a"), {"stock": "ac"}, {"stock": "ac"}),
        (deal(["a", "a"], faceUp=1, when="empty(depot)"), {"stock": "ac 2c"}, {"a": "2C AC"}),
        (deal("t", faceUp=1, when="empty(t) && index(depot) > 1"), {"stock": "ac 2c"},
         {"t": "|2C|AC"}),
        (deal([BLANK, "@self"], faceUp=1), {"stock": "ac"}, {"go": "AC"}),
        (deal("Tableau", faceUp=1), {"stock": "ac 2c 3c"}, {"a": "3C", "b": "2C", "t": "AC||"}),
        (deal("a", from_=BLANK, faceUp=1), {"stock": "ac"}, {"stock": "ac"}),
        (move(), {"a": "AC 2c"}, {"a": "AC", "b": "2c"}),
        (move(count=2, skip=1), {"a": "AC 2c 3C 4C", "b": "9H"}, {"a": "AC 4C", "b": "9H 2c 3C"}),
        (move(count="count(a)", under=True), {"a": "AC 2c", "b": "9H"}, {"b": "AC 2c 9H"}),
        (move(count=99, skip=-3), {"a": "AC 2C"}, {"b": "AC 2C"}),
        (move(count=-1), {"a": "AC"}, {"a": "AC"}),
        (move(skip=5), {"a": "AC"}, {"a": "AC"}),
        (move(to="a", skip=1), {"a": "AC 2C 3C"}, {"a": "AC 3C 2C"}),
        (move(to="a", under=True), {"a": "AC 2C 3C"}, {"a": "3C AC 2C"}),
        (move(to=BLANK), {"a": "AC"}, {"a": "AC"}),
        (move(to="first(Tableau, empty(it))"), {"a": "AC"}, {"b": "AC"}),
        (step("flipTop", depot="a"), {"a": "ac 2c"}, {"a": "ac 2C"}),
        (step("flipTop", depot="a"), {"a": "ac 2C"}, {"a": "ac 2C"}),
        (step("flipTop", depot=BLANK), {}, {}),
        (step("place", to="a", rank=2, suit="hearts"), {"stock": "2h 2c 3h"},
         {"a": "2H", "stock": "2c 3h"}),
        (step("place", to="a", joker=True), {"stock": "xj 2c"}, {"a": "XJ", "stock": "2c"}),
        (step("place", to="a", when="card.color == Red"), {"stock": "2h 3d 4c"},
         {"a": "3D", "stock": "2h 4c"}),
        (step("place", to="a", rank=2, suit="Clubs", when="!empty(depot)"), {"stock": "2c"},
         {"stock": "2c"}),
        (step("place", to=BLANK, joker=True), {"stock": "xj 2c"}, {"stock": "xj 2c"}),
        (step("gather", from_=["b", "t"], to="a"), {"b": "AC 2c", "t": "3C||4C"},
         {"a": "2c ac 3c 4c"}),
        (step("gather", from_="t", to="t-2"), {"t": "AC|2C 3C|4C"}, {"t": "|2C 3C ac 4c|"}),
        (step("gather", from_="t", to="a", when="empty(a)"), {"t": "AC|2C|"}, {"a": "ac 2c"}),
        (step("gather", from_="a", to=BLANK), {"a": "AC"}, {"a": "AC"}),
        (step("compact", group="t"), {"t": "|ac 2C|3C"}, {"t": "ac 2C|3C|"}),
        (step("compact", group="t", from_="a"), {"t": "||3C", "a": "4c"}, {"t": "3C|4C|"}),
        (step("each", depots="t", do=[move(to="@self", count="index(depot)")]),
         {"a": "AC 2C 3C 4C"},
         {"t": "4C|2C 3C|AC"}),
        (step("each", depots="t", while_="count(depot) < 2", do=[move(to="depot")]),
         {"a": "AC 2C 3C", "t": "|9H|"}, {"t": "3C 2C|9H AC|"}),
        (step("each", depots="a", do=[step("each", depots="b", do=[move(to="@self")])]),
         {"a": "AC"},
         {"b": "AC"}),
        (step("each", depots=BLANK, do=[move()]), {"a": "AC"}, {"a": "AC"}),
    ],
)  # fmt: skip
def test_a_step(steps, before, expected):
    assert after([steps], **before) == expected


def test_steps_ignore_the_rules_of_drops():
    locked = depot("a", ejectRule="Locked", uncoveredBy="b")
    closed = depot("b", acceptRule="none", landFace="Down", landUnder=True)
    assert after([move()], locked, closed, a="AC", b="9H") == {"b": "9H AC"}


def test_a_family_runs_by_number_and_a_name_beats_a_stem():
    depots = depot("q-10"), depot("q-07"), depot("x-1"), depot("x")
    dealt = after([deal(["q", "x"], faceUp=1)], *depots, stock="ac 2c 3c 4c")
    assert dealt == {"q-07": "4C", "q-10": "3C", "x": "2C", "stock": "ac"}


def test_a_stem_gives_way_to_an_expression_where_one_depot_is_wanted():
    assert after([move(to="depot")], A, depot("depot", repeat=2), a="AC") == {"go": "AC"}


@pytest.mark.parametrize(
    ("steps", "pile"),
    [
        ([move()], "ac 2C"),
        ([move(), move()], "AC"),
        ([step("each", depots="a", do=[move(), move()])], "AC"),
        ([move(to="a", under=True)], "3C ac 2C"),
    ],
)
def test_an_action_turns_up_what_each_step_uncovers(steps, pile):
    left = after(steps, depot("a", autoFlipTop=True), B, a="ac 2c 3C")
    assert left["a"] == pile
    assert left.get("b", "").isupper() or "b" not in left


def test_the_deal_turns_nothing_up_and_causes_no_reflex():
    eager = depot("a", autoFlipTop=True, triggers=[{"do": [step("flipTop", depot="a")]}])
    source = design(eager, B, dealRules=[deal("a", faceDown=2), move()])
    left = piles(load(source).deal(1))
    assert (left["a"], left["b"]) == ("7h", "ac")


def test_the_shuffles_of_seed_one():
    assert piles(load(design()).deal(1))["stock"].endswith("ad 8s ts ah ac 7h")
    decks = [{"suits": [], "jokers": 1, "to": "a"}, {}]
    assert piles(load(design(A, decks=decks)).deal(1))["stock"].endswith("7h kd 3d jc ac 8s")


def test_packs_are_pooled_by_depot_in_the_order_listed():
    decks = [
        {"suits": ["Spades", "Clubs"], "ranks": ["K", 2], "jokers": 1, "count": 2, "to": "b"},
        {"suits": ["Hearts"], "ranks": ["Ace", "Three", "10"], "back": 2},
        {"suits": ["Diamonds"], "ranks": ["j"], "to": "b"},
    ]
    first = ["ks", "2s", "kc", "2c", "xj"] * 2 + ["jd"]
    game = load(design(B, STOCK, depot("later", "Stock"), decks=decks)).deal(7)
    assert piles(game) == {
        "b": " ".join(shuffled(first, stream(7, 0))),
        "stock": " ".join(shuffled(["ah", "3h", "th"], stream(7, 1))),
    }


def test_a_shuffle_takes_the_next_number_unless_it_has_nothing_to_mix():
    steps = [step("shuffle", depot="a"), step("flipTop", depot="stock"), SHUFFLE]
    game = load(design(A, decks=[], dealRules=steps)).deal(5)
    *rest, top = piles(load(design()).deal(5))["stock"].split()
    assert piles(game)["stock"].split() == shuffled([*rest, top.upper()], stream(5, 1))
    assert game.position()["shuffles"] == 1


@pytest.mark.parametrize(
    ("entry", "to", "first", "last"),
    [
        (3, "n * 2", 3, 6),
        ({}, -4, 0, -4),
        (True, "!n", True, False),
        ({"type": "flag"}, True, False, True),
        ({"start": 9, "max": 5, "min": 2}, 0, 5, 2),
        ({"type": "counter", "min": 1, "max": 3}, 7, 1, 3),
    ],
)
def test_state(entry, to, first, last):
    go = depot("go", actions=[{"do": [step("set", name="n", to=to)]}])
    game = load(design(go, state={"n": entry})).deal()
    values = [each.position()["state"]["n"] for each in (game, game.play("go"))]
    assert repr(values) == repr([first, last])
