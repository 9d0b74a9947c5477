"""What Decktop has added to the format: each addition alone, and in a game that needs it."""

import pytest

from decktop import patience
from decktop.patience.table.attempt import rules_of
from tests.patience.designs import (
    STOCK,
    as_bytes,
    depot,
    design,
    errors,
    load,
    moves,
    piles,
    play,
    reason,
    start,
    step,
)
from tests.patience.games_with_additions import GAMES

ROW = depot("a", repeat=3)


def tapping(*steps, **keys):
    return design(ROW, STOCK | {"actions": [{"do": list(steps)}]}, **keys)


@pytest.mark.parametrize(
    ("keys", "dealt"),
    [
        ({"faceDown": "index(depot) - 1", "faceUp": 1}, "AC|2c 3C|4c 5c 6C"),
        ({"faceDown": "index(depot) - 1", "faceUp": 1, "roundRobin": True}, "AC|2c 4C|3c 5c 6C"),
        ({"faceDown": "-1", "faceUp": "2 - index(depot)"}, "AC||"),
        ({"faceUp": "1 - sum(a)"}, "AC|2C|3C"),
        ({"faceUp": "9223372036854775807", "roundRobin": True}, "AC 4C|2C 5C|3C 6C"),
    ],
    ids=["in order", "in rows", "less than none", "counted before any card moves", "too many"],
)
def test_a_deal_works_out_each_targets_share(keys, dealt):
    game = start(tapping(step("dealGroup", to="a", **keys)), stock="6c 5c 4c 3c 2c ac")
    assert piles(game.play("stock"))["a"] == dealt


def test_a_deal_reads_the_next_card_and_leaves_it_hidden():
    until_a_king = step(
        "each",
        depots="a-1",
        while_="next(stock).rank != King",
        do=[step("dealGroup", to="@self", faceDown=1)],
    )
    game = start(tapping(until_a_king), stock="2c ks 4c 3c").play("stock")
    assert piles(game) == {"a": "3c 4c||", "stock": "2c ks"}
    assert piles(start(tapping(until_a_king), stock="2c").play("stock")) == {"a": "2c||"}


@pytest.mark.parametrize(
    ("source", "path"),
    [
        (design(depot("a", acceptRule={"when": "next(stock).joker"})), "depots[0].acceptRule.when"),
        (design(properties={"peek": "next(stock).value"}), "properties.peek"),
        (design(scoring={"value": "next(stock).value"}), "scoring.value"),
    ],
)
def test_only_a_step_reads_the_next_card(source, path):
    (error,) = errors(source)
    assert (error.path, "only a step" in error.message) == (path, True)


def test_a_design_may_still_give_a_property_the_name_of_an_added_function():
    source = design(ROW, properties={"next": 3}, state={"poker": 4})
    assert load(source | {"scoring": {"value": "next + poker + poker(a)"}}).deal().score == 7


def test_a_draw_turns_at_least_one_card():
    game = start(design(ROW, STOCK | {"draw": {"to": "a-1", "count": "-2"}}), stock="2c 3c")
    assert piles(game.play("stock")) == {"a": "3C||", "stock": "2c"}


def test_capacity_counts_the_pile_with_the_group():
    source = design(depot("a", acceptRule={"capacity": 3}), depot("b"))
    game = start(source, a="2C 3C", b="4C 5C")
    assert reason(game, "b:2>a") == "That pile holds at most 3 cards."
    assert reason(game.play("b>a"), "b>a") == "That pile holds at most 3 cards."
    assert piles(play(game, "b>a a>b b>a")) == {"a": "2C 3C 5C", "b": "4C"}


def test_any_suit_but_the_same():
    rule = {"buildDown": True, "suit": "Different"}
    runs = depot("b", ejectRule={"unit": {"kind": "Run", **rule}})
    game = start(design(depot("a", acceptRule=rule), runs), a="9H", b="8H 7C")
    assert reason(game, "b:2>a") == "That pile takes an Eight of any suit but Hearts."
    for cards, is_taken in (("8D 7C", True), ("8S 7C", True), ("8C 7C", False)):
        game = start(design(depot("a", acceptRule=rule), runs), a="9H", b=cards)
        assert ("b:2>a" in game.legal_moves()) == is_taken


def test_a_wild_card_may_part_two_of_one_suit():
    rule = {"suit": "Different", "wildJoker": True, "wildDeclares": "transparent"}
    source = design(depot("a", acceptRule=rule), depot("b"), decks=[{"jokers": 1}])
    assert "b>a" in start(source, a="9H XJ", b="2H").legal_moves()


def test_a_list_of_suits_ties_each_copy_in_turn():
    tied = depot("a", repeat=4, acceptRule={"suitIs": ["Clubs", "Hearts"], "wildRank": 2})
    game = start(design(tied, depot("b")), b="5C 5H")
    assert moves(game) == "b>a-2 b>a-4"
    assert reason(game, "b>a-1") == "Only a card of Clubs or a wild card can go there."
    assert len(start(design(tied, depot("b")), b="2S").legal_moves()) == 4


def test_a_refusal_names_the_rank_with_the_piles_own_suit():
    tied = depot("a", acceptRule={"suitIs": "Hearts", "seed": "Ace", "buildUp": True})
    source = design(tied, depot("b"))
    assert reason(start(source, b="5H"), "b>a") == "Only an Ace of Hearts can start this pile."
    assert reason(start(source, a="AH", b="5H"), "b>a") == "That pile takes a Two of Hearts."


@pytest.mark.parametrize(
    ("keys", "path", "words"),
    [
        ({"acceptRule": {"suitIs": ["Hearts", "Diamonds"]}}, "acceptRule.suitIs", "multiple of 2"),
        ({"acceptRule": {"suitIs": "Red"}}, "acceptRule.suitIs", "not one of Clubs"),
        ({"draw": {"to": "stock", "count": "true"}}, "draw.count", "expected a number"),
        ({"draw": {"to": "stock", "count": 1.5}}, "draw.count", "whole number or an expression"),
        ({"draw": {"to": "stock", "count": "1" * 2001}}, "draw.count", "longer than the limit"),
    ],
)
def test_a_faulty_addition_is_named_at_its_place(keys, path, words):
    (error,) = errors(design(depot("a", **keys)))
    assert (error.path, words in error.message) == (f"depots[0].{path}", True)


def worth(expression, hand, starter="", **keys):
    packs = [{"count": 2, "jokers": 1}]
    source = design(depot("a"), depot("b"), scoring={"value": expression}, decks=packs, **keys)
    return start(source, a=hand, b=starter).score


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("", 0),
        ("QC KD AH 2S 3C", 0),
        ("2H 3H 4H 5H 6h", 0),
        ("7C XJ 7D XJ", 2),
        ("7C 7D 9H 9S KC", 5),
        ("7C 7D 7H", 10),
        ("AC 2D 3H 4S 5C", 15),
        ("TC JD QH KS AC", 15),
        ("2H 2H 9H JH KH", 20),
        ("7C 7D 7H 9S 9C", 25),
        ("7C 7D 7H 9S 9C 9D", 25),
        ("7C 7D 7H 7S 7C", 50),
        ("9S TS JS QS KS", 75),
        ("9S TS JS QS KS AS 9D", 100),
    ],
)
def test_poker_hands(hand, points):
    assert worth("poker(a)", hand) == points


def test_a_design_sets_its_own_points_for_poker():
    english = {"pokerValues": {"straight": 12, "flush": 5}}
    hands = "AC 2D 3H 4S 5C", "2H 4H 9H JH KH", "7C 7D"
    assert [worth("poker(a)", hand, **english) for hand in hands] == [12, 5, 2]


@pytest.mark.parametrize(
    ("hand", "starter", "points"),
    [
        ("5C 5D 5H JS", "5S", 29),
        ("4C 4D 5H 6S", "6C", 24),
        ("7C 8D 8H 9S", "", 12),
        ("7C 8D 8H 9S", "7d", 12),
        ("2H 4H 8H QH", "KS", 4),
        ("2H 4H 8H QH", "KH", 5),
        ("2H 4H 8H QS", "KH", 0),
        ("QC KD AH 2S", "8C", 0),
        ("2C 4D 8H QS", "JS", 0),
    ],
)
def test_cribbage_hands(hand, starter, points):
    assert worth("cribbage(a, top(b))", hand, starter) == points


def test_rows_and_columns_are_those_of_a_family_however_it_is_placed():
    def total(function, **place):
        score = {"value": f'sum({function}(depot("g-5")), index(it))'}
        source = design(depot("g", repeat=8, perRow=3, **place), depot("z", row=1), scoring=score)
        return load(source).deal().score

    assert (total("rowOf"), total("columnOf")) == (4 + 5 + 6, 2 + 5 + 8)
    assert (total("rowOf", x=7.1, y=3), total("columnOf", x=7.1, y=3)) == (15, 15)


def additions(source):
    found = rules_of(as_bytes(source).decode()).additions
    return {each.what for each in found}


def test_a_design_lists_the_additions_that_it_uses():
    assert {name: additions(source) for name, source in GAMES.items()} == {
        "gold rush": {'an expression as "count"', 'an expression as "faceDown"'},
        "thumb and pouch": {'the suit rule "Different"', 'an expression as "faceDown"'},
        "shamrocks": {'the key "capacity"'},
        "citadel": {'the key "suitIs"', 'the function "next"'},
        **{
            f"{name} squares": {'the key "capacity"'}
            | {f'the function "{each}"' for each in (name, "rowOf", "columnOf")}
            for name in ("poker", "cribbage")
        },
    }
    assert additions(design(ROW, pokerValues={"pair": 1})) == {'the key "pokerValues"'}


SHIFT = step("move", from_="stock", to="a-1", count=2)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (design(ROW, dealRules=[step("compact", group="a")]), '"compact"'),
        (design(ROW, redealRules=[SHIFT]), '"count" in a "move"'),
        (design(ROW, properties={"shown": "count(it, it.faceUp)"}), "unnamed item"),
        (design(ROW, STOCK | {"draw": {"to": "a-1", "when": "!empty(depot)"}}), '"depot"'),
        (design(ROW, lossCondition={"kind": "allCardsFaceUp"}), '"lossCondition"'),
    ],
)
def test_what_cardz_has_only_in_other_places_is_an_addition(source, words):
    (what,) = additions(source)
    assert words in what


def test_the_same_in_the_places_where_cardz_has_it_is_none():
    properties = {"shown": "count(c in it, c.faceUp)", "free": "count(a, empty(it))"}
    dealing = [step("each", depots="a", do=[SHIFT])]
    assert additions(tapping(SHIFT, dealRules=dealing, properties=properties)) == set()


@pytest.mark.parametrize("name", GAMES)
def test_each_game_checks_without_warnings(name):
    assert load(GAMES[name]).warnings == ()


def test_gold_rush_turns_fewer_cards_on_each_pass():
    game, taps = load(GAMES["gold rush"]).deal(1), 0
    assert [len(pile) for pile in game.position()["piles"]["column"]] == [1, 2, 3, 4, 5, 6, 7]
    while "stock" in game.legal_moves():
        game, taps = game.play("stock"), taps + 1
    assert taps == 24 // 3 + 1 + 24 // 2 + 1 + 24


def test_citadel_sends_cards_home_as_it_deals():
    dealt = [load(GAMES["citadel"]).deal(seed).position()["piles"] for seed in range(1, 6)]
    for each in dealt:
        assert each["stock"] == [[]]
        for pile, suit in zip(each["home"], "CDHS", strict=True):
            assert len(pile) > 1
            assert pile == [rank + suit for rank in "A23456789TJQK"[: len(pile)]]


def test_poker_squares_scores_rows_and_columns():
    grid = [[rank + suit] for suit in "CDHS" for rank in "TJQKA"] + [[]] * 5
    game = load(GAMES["poker squares"]).start({"piles": {"square": grid}})
    assert game.score == 4 * 100 + 5 * 50


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gold rush", "shamrocks", "citadel", "cribbage squares"])
def test_the_solver_wins_a_game(name):
    games = (load(GAMES[name]).deal(seed) for seed in range(1, 9))
    assert any(patience.solve(game, effort=19_000).verdict == "won" for game in games)
