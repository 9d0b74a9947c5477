"""A game's picture in a notebook."""

import io

import pytest
from PIL import Image, ImageColor

from decktop import hitotsu


def with_hand(game, seat, colour):
    hands = [*game.hands]
    hands[seat] = tuple(f"{colour}{n}0" for n in range(len(hands[seat])))
    return game._replace(hands=tuple(hands))


@pytest.mark.parametrize(
    ("computers", "to_play", "viewer"),
    [([False, False], 1, 1), ([True, False], 0, 1), ([True, True], 1, 1), ([True, False], None, 1)],
)
def test_it_shows_one_hand(computers, to_play, viewer):
    game = hitotsu.start_hitotsu(1, ["Ann", "Zoë"], seed=42)
    game = game._replace(computers=tuple(computers), to_play=to_play)
    shown = game._repr_png_()
    assert with_hand(game, viewer, "R")._repr_png_() != shown
    assert with_hand(game, 1 - viewer, "R")._replace(stock=game.stock[::-1])._repr_png_() == shown


def test_every_card_is_drawn_in_its_colour():
    game = hitotsu.start_hitotsu(1, ["Ann", "Ben"], seed=42)._replace(to_play=0)
    for colour in "YW":
        hand = tuple(card for card in hitotsu.HITOTSU_DECK if card[0] == colour and card[2] == "0")
        png = game._replace(hands=(hand, ()))._repr_png_()
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        counts = picture.crop((20, picture.height - 110, 160, picture.height - 20)).getcolors()
        fill = ImageColor.getrgb(hitotsu.HITOTSU_COLOUR_LOOK[colour]["fill"])
        assert max(counts)[1] == pytest.approx(fill, abs=12)
