"""The rules that are easiest to get wrong in four families of the catalogue."""

import pytest

from decktop import patience
from tests.patience.designs import reason, start_named


def _piles(game, *groups):
    piles = game.position()["piles"]
    return [pile for group in groups for pile in piles.get(group, [])]


def test_a_run_needs_an_empty_column_in_forty_thieves_but_not_in_josephine():
    full, move = "8H 7H|9H|KC|KC|KD|KD|KH|KH|KS|KS", "column-1:2>column-2"
    game = start_named("forty-thieves", column=full, stock="2c")
    assert reason(game, move) == "There is room to move only 1 card."
    assert move in start_named("forty-thieves", column=full.removesuffix("KS")).legal_moves()
    assert move in start_named("josephine", column=full).legal_moves()


def test_indian_builds_on_every_suit_but_its_own():
    game = start_named("indian", column="6H|7H|7D|7S||||||")
    assert {f"column-1>column-{n}" for n in (3, 4, 5)} <= set(game.legal_moves())
    assert reason(game, "column-1>column-2") == "A card cannot go on one of its own suit."


def test_congress_fills_a_column_from_the_stock_or_the_waste_before_it_draws():
    game = start_named("congress", column="5C||5D|5H|5S|9C|9D|9H", stock="2c 3c", waste="KD")
    assert game.legal_moves() == ["stock", "waste>column-2"]
    filled = game.play("stock")
    assert (_piles(filled, "column")[1], _piles(filled, "waste")) == (["3C"], [["KD"]])
    assert _piles(filled.play("stock"), "waste") == [["KD", "2C"]]


def test_la_belle_lucie_redeals_what_is_left_in_threes_twice():
    game = start_named("la-belle-lucie", upper="2C 9D|3C|||||||", lower="||||||||4C 5C 6C 9H 9S")
    assert reason(game, "upper-2>upper-3") == "That place stays empty."
    game = game.play("stock")
    assert [len(fan) for fan in _piles(game, "upper", "lower")] == [3, 3, 2] + [0] * 15
    assert "stock" not in game.play("stock").legal_moves()


def test_a_cruel_redeal_keeps_the_order_and_must_change_something():
    game = start_named("cruel", upper="2C 3C 4C 5C 6C|||||2D", lower="|||||3H 5H 7H")
    after = game.play("stock")
    packets = [" ".join(pile) for pile in _piles(after, "upper")]
    assert packets == ["2C 3C 4C 5C", "6C 2D 3H 5H", "7H", "", "", ""]
    assert after.status == "lost"
    game = patience.load("cruel").deal(1)
    upper = "|".join(" ".join(pile) for pile in _piles(game, "upper"))
    assert "stock" not in game.legal_moves()
    assert "stock" in start_named("cruel", upper=upper[:-3], lower="AS|||||").legal_moves()


def test_a_shamrock_builds_either_way_up_to_three_cards():
    game = start_named("shamrocks", fan="6H|7S|5C|2D 3D 7D|KS|AH" + "|" * 12)
    assert reason(game, "fan-1>fan-4") == "A fan holds three cards at most."
    assert {"fan-1>fan-2", "fan-1>fan-3"} <= set(game.legal_moves())
    assert "fan-6>fan-5" not in game.legal_moves()


@pytest.mark.parametrize("name", ["bakers-dozen", "bristol", "shamrocks"])
def test_kings_are_dealt_beneath_the_other_cards(name):
    design = patience.load(name)
    piles = [p for deal in range(20) for p in _piles(design.deal(deal), "fan", "upper", "lower")]
    kings = [[card[0] == "K" for card in pile] for pile in piles]
    assert any(sum(pile) > 1 for pile in kings)
    assert all(pile == sorted(pile, reverse=True) for pile in kings)


def test_any_card_leaves_the_bouquet_and_none_returns():
    game = start_named("flower-garden", bouquet="AC 8D KH", bed="9S|2H|2D|2S|5C|5D")
    assert {"bouquet@1>foundation-1", "bouquet@2>bed-1"} <= set(game.legal_moves())
    assert reason(game, "bed-1>bouquet") == "No card can be placed there."


def test_calculation_counts_round_the_corner_and_stops_at_the_king():
    foundations = {f"foundation-{n}": card for n, card in enumerate(["KC", "QC", "KD", "TC"], 1)}
    game = start_named("calculation", heap="AH|3H||", **foundations)
    assert game.legal_moves() == ["heap-1>foundation-2", "heap-1>foundation-4"]
    assert reason(game, "heap-2>foundation-3") == "A foundation ends at its King."
    assert reason(game, "heap-2>heap-3") == "A card leaves a heap only for a foundation."
