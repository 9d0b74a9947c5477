"""The trickiest rules of the Klondike, FreeCell, Spider, Yukon and Canfield families."""

import pytest

from decktop import patience
from tests.patience.designs import reason, start_named


@pytest.mark.parametrize(
    ("name", "columns", "moves"),
    [
        ("whitehead", "7H 6D|8D|7D|7S", {"column-1>column-3", "column-3>column-2"}),
        ("thumb-and-pouch", "6H|7H|7D|7S", {"column-1>column-3", "column-1>column-4"}),
        ("simple-simon", "7H 6H|8S|7S 6D", {"column-1:2>column-2"}),
        ("russian-solitaire", "6H 2C|7H|5H|7S", {"column-1:2>column-2"}),
        ("alaska", "6H 9C|7H|5H|KS|AS", {"column-1:2>column-2", "column-1:2>column-3"}),
        ("scorpion", "6H 2C|7H|KS|AS", {"column-1:2>column-2"}),
    ],
)
def test_what_one_column_takes_from_another(name, columns, moves):
    filled = {f"column-{n + 1}" for n in range(len(columns.split("|")))}
    legal = start_named(name, column=columns).legal_moves()
    assert {move for move in legal if move.partition(">")[2] in filled} == moves


@pytest.mark.parametrize(
    ("name", "cells"), [("eight-off", "2C|3C|4C|5C|6C|7C|8C"), ("seahaven-towers", "2C|3C|4C")]
)
def test_columns_kept_for_kings_do_not_help_to_move_a_run(name, cells):
    game = start_named(name, column="9H 8H 7H|TH|9S 8S|TS", cell=cells)
    assert "column-3:2>column-4" in game.legal_moves()
    assert "needs an empty cell" in reason(game, "column-1:3>column-2")


def test_king_albert_frees_its_whole_reserve_and_moves_runs_through_empty_columns():
    columns = "9H 8S|TS|KC|KD|KH|KS|QC|QD"
    game = start_named("king-albert", column=columns, reserve="AD 4C 5C")
    assert {"reserve@1>foundation-1", "column-1:2>column-2"} <= set(game.legal_moves())
    assert "only 1 card" in reason(game.play("reserve>column-9"), "column-1:2>column-2")


def test_penguin_takes_its_ranks_from_the_beak():
    ranks = "A23456789TJQK"
    for deal in range(1, 14):
        position = patience.load("penguin").deal(deal).position()
        piles, beak = position["piles"], position["piles"]["column"][0][0][0]
        assert [len(column) for column in piles["column"]] == [7] * 7
        assert [card[0] for pile in piles["foundation"] for card in pile] == [beak] * 3
        assert position["seeds"]["foundation-4"] == beak
        assert position["seeds"]["column-7"] == ranks[ranks.index(beak) - 1]


def test_agnes_deals_its_last_two_cards_to_the_first_reserves():
    game = patience.load("agnes-bernauer").deal().play("stock").play("stock").play("stock")
    assert [len(pile) for pile in game.position()["piles"]["reserve"]] == [4, 4, 3, 3, 3, 3, 3]
    assert "stock" not in game.legal_moves()


def test_canfield_fills_a_column_from_the_reserve_and_then_only_from_the_waste():
    game = start_named("canfield", column="KH|AS|QS|9D", reserve="4C", waste="7D", foundation="5H")
    game = game.play("column-1>column-2")
    assert game.position()["piles"]["column"][:2] == [["4C"], ["AS", "KH"]]
    game = game.play("column-3>column-2")
    assert [move for move in game.legal_moves() if move.endswith("column-3")] == ["waste>column-3"]
    assert "only the waste" in reason(game, "column-4>column-3")


def test_duchess_begins_with_the_choice_of_a_base():
    game = patience.load("duchess").deal()
    places = range(1, 5)
    assert game.legal_moves() == [f"reserve-{r}>foundation-{f}" for r in places for f in places]
    rank = game.position()["piles"]["reserve"][1][-1][0]
    game = game.play("reserve-2>foundation-3")
    assert game.position()["seeds"] == {f"foundation-{f}": rank for f in places}
    assert "stock" in game.legal_moves()


def test_duchess_fills_a_column_from_the_waste_only_after_the_reserves():
    game = start_named("duchess", column="9D", reserve="|4C", waste="7D", foundation="5H")
    assert "from a reserve" in reason(game, "waste>column-2")
    legal = game.play("reserve-2>column-3").legal_moves()
    assert [move for move in legal if move.endswith("column-2")] == ["waste>column-2"]
