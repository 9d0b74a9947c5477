"""What a player is shown: the view, the moves and the picture."""

import io
import json
import random

import pytest
from PIL import Image

from decktop import patience
from tests.patience.designs import depot, design, reason, start
from tests.patience.sampled import catalogue_params

FANNED = design(depot("a", ejectRule="Any"), depot("b", col=1), depot("secret", offTable=True))


def test_a_move_has_its_piles_and_its_cards():
    game = start(FANNED, a="2c 9S 5H")
    assert [(str(m), m.source, m.target, m.cards) for m in game.moves()] == [
        ("a:2>b", "a", "b", ("9S", "5H")),
        ("a:3>b", "a", "b", ("??", "9S", "5H")),
        ("a>b", "a", "b", ("5H",)),
    ]
    tap = patience.load("klondike").deal(1).moves()[-1]
    assert (str(tap), tap.source, tap.target, tap.cards) == ("stock", "stock", None, ())


def test_a_move_of_another_position_must_carry_the_same_cards():
    [move] = start(FANNED, a="5H").moves()
    assert start(FANNED, a="2c 5H").play(move).view()["piles"]["b"] == ["5H"]
    assert reason(start(FANNED, a="6H"), move) == "Here that would move 6H, not 5H."
    assert reason(start(FANNED, b="5H"), move) == reason(start(FANNED, b="5H"), "a>b")


def test_what_is_no_move_is_refused():
    with pytest.raises(TypeError, match="a move is one of"):
        start(FANNED, a="5H").play(None)


def test_the_view_has_all_that_is_on_show():
    source = design(
        depot("a", repeat=2),
        depot("secret", offTable=True),
        depot("stock", "Stock", row=1, draw={"to": "a-1", "recycle": True, "maxRecycles": 3}),
        state={"shown": {"type": "counter"}, "kept": {"type": "counter"}},
        properties={"height": {"value": "count(it)"}},
        readouts=[{"show": "shown", "at": "stock"}, {"show": "height", "at": "a"}],
        scoring={"value": "7"},
    )
    more = {
        "state": {"shown": 4, "kept": 5},
        "seeds": {"a-2": "T"},
        "called": {"a-1": "H"},
        "recycles": {"stock": 1},
    }
    assert start(source, more, a="2c XJ|", secret="AS").view() == {
        "piles": {"a-1": ["??", "XJ"], "a-2": [], "stock": []},
        "bases": {"a-2": "T"},
        "called": {"a-1": "H"},
        "readouts": {"shown": 4, "height": {"a-1": 2, "a-2": 0}},
        "redeals_left": 2,
        "score": 7,
        "status": "playing",
    }


@pytest.mark.parametrize(("name", "left"), [("klondike", None), ("freecell", 0)])
def test_redeals_may_be_endless_or_none(name, left):
    assert patience.load(name).deal().view()["redeals_left"] == left


def rearranged(loaded, game, chance):
    """With another seed, and the face-down cards in other places."""
    position = game.position()
    piles = [pile for copies in position["piles"].values() for pile in copies]
    hidden = [card for pile in piles for card in pile if card.islower()]
    chance.shuffle(hidden)
    for pile in piles:
        pile[:] = [hidden.pop() if card.islower() else card for card in pile]
    return loaded.start(position, seed=99)


@pytest.mark.parametrize("path", catalogue_params(10))
def test_hidden_cards_show_in_neither_view_nor_moves(path):
    loaded, chance = patience.load(path), random.Random(1)
    game = loaded.deal(4)
    for _ in range(20):
        other, moves = rearranged(loaded, game, chance), game.moves()
        assert (json.dumps(other.view()), other.moves()) == (json.dumps(game.view()), moves)
        assert [*map(str, moves)] == game.legal_moves()
        if moves:
            game = game.play(chance.choice(moves))


def size_of(game):
    return Image.open(io.BytesIO(game._repr_png_()), formats=["PNG"]).size


def test_the_picture_shows_the_faces_that_are_up_and_no_others():
    shown = start(FANNED, a="2c 5H", secret="AS")._repr_png_()
    assert start(FANNED, a="9d 5H", secret="KH")._repr_png_() == shown
    assert start(FANNED, a="2c 5D", secret="AS")._repr_png_() != shown


def test_the_picture_has_only_the_felt_that_it_needs():
    assert size_of(start(FANNED, a="5H"))[1] < size_of(start(FANNED, a="7H 6H 5H"))[1] < 250


def test_a_table_with_no_pile_on_it_has_a_picture():
    assert size_of(patience.load(design(depot("a", "Stock", offTable=True))).deal())[1] < 100


@pytest.mark.parametrize("path", catalogue_params(3))
def test_a_picture_fits_a_page(path):
    assert max(size_of(patience.load(path).deal())) <= 1200
