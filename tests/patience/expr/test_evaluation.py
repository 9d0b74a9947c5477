"""What expressions give, on one board."""

import pytest

from tests.patience.designs import depot, design, start

DEPOTS = (
    depot("a", col=5, uncoveredBy=["t-3", "none"]),
    depot("none", "Cell", x=0),
    depot("j", "Reserve", col=3.9, row=1),
    depot("t", repeat=4, perRow=2, col=0.1),
    depot("q-07", "Layout"),
    depot("q-2", "Layout"),
    depot("base-1", "Hand"),
)
KEYS = {
    "values": {"K": -4, "joker": 25, "2": 20},
    "state": {"n": 3, "on": True},
    "properties": {
        "size": "count(it)",
        "twice": "it.size * 2",
        "reds": "count(a, it.color == Red)",
        "mine": "count(p in t, p == it)",
        "capped": {"value": "n * 10", "type": "counter", "min": 1, "max": 7},
        "after": "neighbour(it, 1)",
        "shown": "faceUp(a)",
        "q": 9,
    },
}
CARDS = {"a": "3C kd 5H 9D", "j": "XJ", "t": "2S|KH 4c||7H"}


def value(expression):
    source = design(*DEPOTS, scoring={"value": expression}, **KEYS)
    return start(source, {"redeals": 2}, **CARDS).score


def expanded(text):
    return text.replace("NOCARD", "top(none)").replace("NODEPOT", "neighbour(a, 1)")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("10 - 3 - 2", 5),
        ("2 * 7 % 4", 2),
        ("-3 % 13", 10),
        ("3 % -13", -10),
        ("5 % 0", 0),
        ("--007\n*\t(1+1)", 14),
        ("3000000000 * 2", 6_000_000_000),
        ("9223372036854775807 + 1", -(2**63)),
        ("let x = 2; let x = x + 1; x * (let y = x; y)", 9),
        ("let x = let y = 2; y + 1; x", 3),
        ("let Red = 1; let letter = 2; let inn = 3; let n = Red + letter + inn; n", 6),
        ("n + redeals + q", 14),
        ("count(a)", 4),
        ("count(t)", 4),
        ("count(Tableau)", 5),
        ("count(Waste)", 0),
        ("count(faceUp(t))", 3),
        ("count(faceDown(Tableau))", 2),
        ("count(NODEPOT)", 0),
        ("sum(a)", 17),
        ("sum(t)", 23),
        ("value(top(j)) + top(a).value", 34),
        ("value(NOCARD) + value(top(faceDown(a)))", 0),
        ("value(top(t)) + bottom(t).value", 27),
        ("base(a).value + count(base)", 6),
        ("sum(above(a, top(faceDown(a))))", 14),
        ("count(above(a, top(j))) + count(above(a, NOCARD))", 0),
        ("min(3, -2) + max(3, 10)", 8),
        ("if(on, 1, 2) + count(if(!on, a, j))", 2),
        ('index(depot("q-07")) + index(a) + index(NODEPOT)', 7),
        ('index(neighbour(depot("q-07"), -5))', 2),
        ('index(neighbour(depot("q-2"), 1))', 0),
        ("index(first(Layout, true))", 7),
        ("count(coveredBy(a)) + count(coveredBy(j)) + count(coveredBy(NODEPOT))", 2),
        ("count(t, !empty(it))", 3),
        ("count(a, it.faceUp)", 3),
        ("sum(t, count(it, it.faceUp))", 3),
        ("sum(t, sum(c in it, index(it)))", 9),
        ("min(a, it.value) + max(c in a, c.value)", 9),
        ("min(none, 5) + max(Waste, 5) + sum(none, 5) + count(none, true)", 0),
        ("index(first(t, count(it) == 1)) * 10 + index(last(t, count(it) == 1))", 14),
        ("first(a, it.color == Red).value", 5),
        ("a.twice + NODEPOT.twice", 8),
        ("reds + j.reds", 4),
        ('a.mine + depot("t-1").mine', 1),
        ("capped + count(shown)", 10),
        ('depot("t-1").after.size', 2),
        (-7, -7),
    ],
)
def test_a_number(expression, expected):
    assert value(expanded(expression) if isinstance(expression, str) else expression) == expected


@pytest.mark.parametrize(
    "condition",
    [
        "true || false && false",
        "!(!true && false) && !false == true",
        "1 < 2 && 2 <= 2 && 3 > 2 && 3 >= 3 && 1 != 2 && !(2 < 2)",
        "Ace < Two && King > Queen",
        "top(a).rank == Nine && top(a).suit == Diamonds && top(a).color == Red",
        "bottom(a).color == Black && top(a).faceUp && !top(a).joker",
        "top(j).joker && top(j).faceUp && top(j) == top(j)",
        "top(a) == last(a, true) && top(a) != bottom(a) && a == a && a != j",
        "top(faceDown(a)) == bottom(faceDown(a)) && !top(faceDown(a)).faceUp",
        "step(King, 1) == Ace && step(Two, -3) == Queen && step(Five, 26) == Five",
        'empty(none) && !empty(t) && empty(Cell) && empty(depot("t-3"))',
        "all(none, false) && !any(none, true) && any(t, empty(it)) && !all(t, empty(it))",
        'adjacent(depot("t-1"), depot("t-4")) && adjacent(depot("t-2"), depot("t-3"))',
        '!adjacent(a, j) && !adjacent(a, a) && !adjacent(depot("t-2"), depot("q-2"))',
        '!adjacent(none, depot("t-1")) && !adjacent(NODEPOT, a)',
        "!NOCARD.faceUp && !NOCARD.joker",
    ],
)
def test_a_condition_that_holds(condition):
    assert value(f"if({expanded(condition)}, 1, 0)") == 1


@pytest.mark.parametrize(
    "blank",
    [
        "NOCARD",
        "NODEPOT",
        "NOCARD.suit",
        "top(j).suit",
        "top(j).color",
        "top(j).rank",
        "top(faceDown(a)).rank",
        "top(faceDown(a)).color",
        'base(depot("t-2"))',
        "bottom(none)",
        "step(NOCARD.rank, 1)",
        "first(t, false)",
        "last(a, false)",
        "cameFrom(a)",
        "cameFrom(none)",
        "neighbour(a, 0)",
    ],
)
def test_a_blank_differs_even_from_itself(blank):
    assert value(f"let b = {expanded(blank)}; if(b != b && !(b == b), 1, 0)") == 1


def test_a_blank_rank_is_neither_higher_nor_lower():
    tests = " || ".join(f"top(none).rank {sign} Five" for sign in ("<", "<=", ">", ">="))
    assert value(f"if({tests}, 1, 0)") == 0


def test_twins_are_different_cards():
    source = design(depot("a"), scoring={"value": "count(a, it == top(a))"})
    assert start(source, a="5H 5H").score == 1
