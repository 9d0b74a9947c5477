"""Boards as people and other programs write them."""

import json
import random
from itertools import zip_longest

import pytest

from decktop import patience
from decktop.patience import shelves
from decktop.patience.engine.written.reading import read_whole

FREECELL, KLONDIKE = patience.load("freecell"), patience.load("klondike")
DEALT, HIDING = FREECELL.deal(3).position(), KLONDIKE.deal(3).position()
COLUMNS, STOCK = DEALT["piles"]["column"], HIDING["piles"]["stock"][0]


def lines(piles, between=" "):
    return "\n".join(between.join(pile).rstrip() for pile in piles)


def rows(piles, between=" ", gap="  "):
    return lines(zip_longest(*piles, fillvalue=gap), between)


PLAIN = lines(COLUMNS)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.lower(),
        PLAIN.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠")),
        PLAIN.replace(" ", ""),
        "\ufeffFreeCell: game 3, as dealt\r\n\r\n" + lines(COLUMNS, ", ").replace("\n", "\r\n\r\n"),
        "\n".join(f"Column {n}: {line}" for n, line in enumerate(PLAIN.split("\n"), 1)),
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n: " + PLAIN.replace("\n", "\n: "),
        rows(COLUMNS),
        "1;2;3;4;5;6;7;8\n" + rows(COLUMNS, ";", ""),
        rows([[f"Column {n}", *pile] for n, pile in enumerate(COLUMNS, 1)][::-1], ",", ""),
        f"```json\n{json.dumps(DEALT)}\n```",
        str(FREECELL.deal(3)),
        json.dumps({"tableau piles": COLUMNS, "cells": [""] * 4}).replace('"T', '"10'),
        json.dumps(DEALT, indent=1),
    ],
)
def test_every_spelling_gives_the_same_board(text):
    assert FREECELL.start(text).position() == DEALT


def test_a_game_under_way_is_read_from_piles_or_from_aligned_rows():
    columns = [[c for c in pile if c not in ("AH", "2H", "AS", "KD")] for pile in COLUMNS]
    columns[0], columns[2] = columns[0] + columns[2], []
    head = "Founds: H-2 S-A\nFC: - KD\n"
    for board in (lines(columns), rows(columns), rows(columns, "\t", ""), rows(columns, gap="--")):
        piles = FREECELL.start(head + board).position()["piles"]
        assert piles["column"] == columns
        assert piles["foundation"] == [["AH", "2H"], ["AS"], [], []]
        assert piles["cell"] == [[], ["KD"], [], []]


def test_lines_that_could_be_rows_or_piles_must_say_which():
    cards = [card for pile in COLUMNS for card in pile]
    piles = [cards[:8], cards[8:16], cards[16:24], *(cards[24 + n :: 5] for n in range(5))]
    with pytest.raises(patience.PositionError, match="a pile, or a row"):
        FREECELL.start(lines(piles))
    for way, first in (("piles", piles[0]), ("rows", [pile[0] for pile in piles])):
        game = FREECELL.start(f"{lines(piles)}\nlines = {way}")
        assert game.position()["piles"]["column"][0] == first


def test_the_deal_says_what_lies_face_down():
    columns, talon = HIDING["piles"]["column"], f"Talon: {' '.join(STOCK[::-1]).upper()}\n"
    marked = [[c if c.isupper() else f"<{c.upper()}>" for c in pile] for pile in columns]
    mixed = lines(columns)
    for board in (mixed, mixed.upper(), mixed.lower(), lines(marked), rows(columns, gap="")):
        assert KLONDIKE.start(talon + board).position() == HIDING
    columns = [columns[0] + columns[1][1:], [columns[1][0].upper()], *columns[2:]]
    assert KLONDIKE.start(talon + lines(columns)).position()["piles"]["column"] == columns
    with pytest.raises(patience.PositionError, match="may or may not mean face-down"):
        KLONDIKE.start(talon + lines(columns).lower())


def test_a_new_game_can_be_given_by_its_face_up_cards():
    with pytest.warns(patience.PlayWarning, match="45 cards that are not given"):
        game = KLONDIKE.start(" ".join(pile[-1] for pile in HIDING["piles"]["column"]))
    assert game.text() == KLONDIKE.deal(3).text()


def test_two_hashes_are_an_unseen_card_and_not_a_comment():
    text = lines([*["##"] * (len(pile) - 1), pile[-1]] for pile in HIDING["piles"]["column"])
    game = KLONDIKE.start(f"## My game\n# AH 2H\n{text}\nStock: 24")
    assert game.text() == KLONDIKE.deal(3).text()


def test_a_foundation_is_filled_in_from_its_seed_however_that_is_spelt():
    text = "foundation-1: QH\nstock: ??x49\nseeds.foundation-1 = 10"
    piles = patience.load("canfield").start(text).position()["piles"]
    assert piles["foundation"][0] == ["TH", "JH", "QH"]


def test_a_card_that_json_repeats_is_named_without_a_line():
    text = json.dumps(DEALT).replace(LAST, FIRST)
    with pytest.raises(patience.PositionError, match=f"^position: {FIRST} is there twice.$"):
        read_whole(FREECELL._rules, text, 1)


def test_gaps_is_read_row_by_row_and_its_aces_go_without_saying():
    gaps = patience.load("gaps")
    cells = gaps.deal(1).position()["piles"]["cell"]
    for between, gap in ((" ", "--"), (",", "")):
        table = [[pile[0] if pile else gap for pile in cells[n : n + 13]] for n in range(0, 52, 13)]
        assert gaps.start(lines(table, between)).position()["piles"]["cell"] == cells
    with pytest.raises(patience.PositionError, match="47 cards are missing"):
        gaps.start("cell-1: 7H")


FIRST, LAST = COLUMNS[0][0], COLUMNS[-1][-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace(LAST, FIRST), f"line 8: {FIRST} is there twice: on line 1 too"),
        (PLAIN.replace(LAST, ""), f"1 card is missing: {LAST}"),
        (PLAIN.replace(LAST, "1X"), 'line 8: "1X" is not a card'),
        (PLAIN.replace(LAST, "??"), 'top card of "column-8" lies face-up'),
        (PLAIN + " XJ", "not in this game’s pack"),
        ("colum-1: " + PLAIN, 'Did you mean "column-1"?'),
        (PLAIN.replace("\n", " "), "Piles to fill: 8. Lines of cards: 1."),
        (PLAIN + "\nredeals = many", 'line 9: "redeals = many" does not fit'),
        ('{"tableau piles": [["7D",\n', "not sound JSON"),
        ("Dear diary", "no cards"),
        ("Freecells: KD\n1:", "51 cards are missing"),
        pytest.param("a0..9999\n" * 400 + "a." + " " * 50_000 + "b", "no cards", id="slow lines"),
        pytest.param("Foundations: " + "KH " * 19_000, "too long", id="many cards"),
        pytest.param("\r" * 4001, "too long", id="many lines"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(patience.PositionError) as error:
        FREECELL.start(text)
    assert message in str(error.value)


@pytest.mark.parametrize(
    "name", ["pyramid", "canfield", "la-belle-lucie", "clock", *list(shelves.index())[::150]]
)
def test_a_games_text_reads_back_with_all_that_the_rules_remember(name):
    design, chance = patience.load(name), random.Random(1)
    game = design.deal(5)
    for _ in range(30):
        game = game.play(chance.choice(game.legal_moves())) if game.legal_moves() else game
    again = design.start(game.text())
    assert again.position() | {"piles": 0} == game.position() | {"piles": 0}
    assert (again.legal_moves(), again.score) == (game.legal_moves(), game.score)
    assert str(again).split("\n")[1:] == str(game).split("\n")[1:]


def test_a_games_text_names_the_cards_that_were_seen_and_no_others():
    game = KLONDIKE.deal(3)
    hidden = [c.upper() for pile in HIDING["piles"]["column"] for c in pile[:-1]]
    assert not any(card in game.text() for card in [*hidden, *map(str.upper, STOCK)])
    for _ in range(25):
        game = game.play("stock")
    assert KLONDIKE.start(game.text()).position()["piles"]["stock"] == [STOCK]
    assert not any(card in game.text() for card in hidden)


def test_an_unseen_card_must_be_told_as_it_turns_up():
    game, card = KLONDIKE.start(KLONDIKE.deal(3).text()), STOCK[0].upper()
    assert patience.hint(game) == patience.hint(KLONDIKE.deal(3))
    with pytest.warns(patience.PlayWarning, match="cannot know"):
        assert patience.solve(game).verdict == "unknown"
    with pytest.raises(patience.UnseenCardError) as error:
        game.play("stock")
    assert error.value.pile == "waste"
    for wrong in (HIDING["piles"]["column"][0], "5X", [card, STOCK[1]]):
        with pytest.raises(patience.IllegalMoveError):
            game.play("stock", wrong)
    piles = game.play("stock", card).position()["piles"]
    assert (piles["waste"], piles["stock"]) == ([[card]], [["??"] * 23])


def test_an_unseen_card_in_the_waste_turns_up_when_it_is_uncovered():
    game = KLONDIKE.start("waste: ??x50 AH\ncolumn-1: KS")
    assert game.play("waste>foundation-1", "9C").position()["piles"]["waste"][0][-1] == "9C"
