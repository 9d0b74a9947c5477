"""The house rules of the catalogue's games."""

import pytest

from decktop import patience
from decktop.patience import shelves
from tests.patience.commands import command_line  # noqa: F401
from tests.patience.designs import play, start_named
from tests.patience.sampled import some_then_all


@pytest.mark.slow
@pytest.mark.parametrize("names", some_then_all(60))
def test_every_choice_checks_without_warnings(decktop, names):
    files = {str(shelves.FOLDER / shelves.index()[name].file) for name in names}
    code, _, faults = decktop("check", *(file for file in files if patience.load(file).options))
    assert (code, faults) == (0, "")


@pytest.mark.parametrize(
    ("name", "options", "piles", "move", "is_usual"),
    [
        ("klondike", {"spaces": "any"}, {"waste": "5H"}, "waste>column-1", False),
        ("klondike", {"passes": 1}, {"waste": "5H"}, "stock", True),
        ("klondike", {"scoring": "vegas"}, {"waste": "5H"}, "stock", True),
        (
            "yukon",
            {"takeBack": False},
            {"foundation": "AH", "column": "2S"},
            "foundation-1>column-1",
            True,
        ),
        ("yukon", {"build": "other"}, {"column": "5H|4D"}, "column-2>column-1", False),
        (
            "spider-one-suit",
            {"relaxed": True},
            {"stock": "2s", "column": "5S " * 10},
            "stock",
            False,
        ),
        ("freecell", {"cells": 0}, {"column": "5H"}, "column-1>cell-1", True),
        ("freecell", {"spaces": "king"}, {"column": "9S 5H"}, "column-1>column-2", True),
        ("canfield", {"whole": True}, {"column": "6S 5H|6C"}, "column-1>column-2", True),
        ("golf", {"kings": "queen"}, {"waste": "KH", "column": "QS"}, "column-1>waste", False),
        ("golf", {"kings": "wrap"}, {"waste": "AH", "column": "KS"}, "column-1>waste", False),
        (
            "pyramid",
            {"overlap": True},
            {"pyramid-1": "6H", "pyramid-2": "7S"},
            "pyramid-2>pyramid-1",
            False,
        ),
        ("gaps", {"redeals": 0}, {"cell": "5H|9S"}, "stock", True),
    ],
)
def test_a_switch_allows_or_forbids_a_move(name, options, piles, move, is_usual):
    allows = [move in start_named(name, each, **piles).legal_moves() for each in ({}, options)]
    assert allows == [is_usual, not is_usual]


def test_a_variant_deals_the_same_by_its_name_and_by_its_options():
    named, chosen = (
        patience.load("spider-two-suits"),
        patience.load("spider-one-suit", {"suits": 2}),
    )
    assert (chosen.name, chosen.deal(5).position()) == (named.name, named.deal(5).position())


def test_freecell_with_no_cells_is_solved():
    game = start_named("freecell", {"cells": 0}, column="AH 2H|3S")
    assert patience.solve(game, effort=100_000).verdict == "lost"


def test_windows_scoring():
    columns = "ks 2S|" + "qs " * 20
    game = start_named("klondike", {"scoring": "standard"}, waste="9C AH", column=columns)
    scores = []
    for move in ("waste>column-1", "column-1>foundation-1", "foundation-1>column-1", "stock"):
        game = game.play(move)
        scores.append(game.score)
    assert scores == [5, 15, 0, 0]
    game = game.play("column-1>foundation-1")
    assert game.score == 10
    assert patience.load("klondike", {"scoring": "standard"}).start(game.position()).score == 10


def test_windows_scoring_charges_for_the_fourth_pass_when_drawing_three():
    game = start_named("klondike", {"scoring": "standard", "draw": 3}, waste="9C")
    assert [play(game, "stock stock " * n).score for n in range(5)] == [105, 105, 105, 85, 65]
