"""Autoplay, finishing, the computer's moves, and winnable deals."""

import pytest

from decktop import patience
from decktop.core.jobs import complete
from decktop.core.playable import Refused
from decktop.patience import advice
from decktop.patience.table.attempt import Attempt
from tests.patience.designs import start_named
from tests.patience.table.seat import GAME, Seat
from tests.tables import LATER


def klondike(**texts):
    """The first columns and foundations, as piles parted by "|"."""
    seat, turn = Seat("klondike"), start_named("klondike", **texts)._turn
    seat.state = seat.state._replace(attempt=Attempt(seat.text, turn))
    return seat


def at_home(view):
    homes = (
        pile
        for pile, depot in zip(view["piles"], view["layout"]["depots"], strict=True)
        if depot["type"] == "Foundation"
    )
    return sorted(face for pile in homes for _, face in pile)


def test_autoplay_takes_only_safe_cards_and_one_undo_takes_them_all_back():
    seat = klondike(column="3H 2H AH 9S|TD|2S AC|AS 2C 8D")
    view = seat.do("play", move="column-1>column-2", autoplay=True)
    assert at_home(view) == ["2H", "AC", "AH"]  # the Three may yet be wanted for the black Twos
    assert at_home(seat.do("undo")) == []


def test_autoplay_leaves_a_card_that_was_pulled_back():
    seat = klondike(column="3S|9S|TD", foundation="AH 2H")
    seat.do("play", move="foundation-1>column-1", autoplay=True)
    attempt = Attempt.load(seat.state.attempt.dump([seat.text]), [seat.text])
    seat.state = seat.state._replace(attempt=attempt)
    assert at_home(seat.do("play", move="column-2>column-3", autoplay=True)) == ["AH"]


@pytest.mark.parametrize(
    ("piles", "length"),
    [
        ({"column": "2S AH|2H AS"}, 4),
        ({"column": "AS 2S"}, None),
        ({"column": "2s AS"}, None),
        ({"waste": "AS 2S 3S"}, 7),
    ],
)
def test_only_a_game_that_needs_no_thought_and_no_luck_can_be_finished(piles, length):
    line = complete(advice.finish(advice.packed(klondike(**piles).state.attempt)))["line"]
    assert (line and len(line)) == length


def test_once_the_computer_has_played_a_deal_keeps_no_record():
    seat = Seat("klondike")
    assert seat.play("stock")["keepsRecord"]
    assert not seat.do("play", move="stock", byComputer=True)["keepsRecord"]
    assert not seat.do("undo", count=2)["keepsRecord"]
    assert not seat.do("restart")["keepsRecord"]
    assert seat.do("new")["keepsRecord"]
    with pytest.raises(Refused, match="that many"):
        seat.do("undo", count=2)


def test_the_days_deal_is_winnable_and_does_not_change():
    text = patience.catalogue()["golf"].read_text("utf-8")
    found = complete(advice.winnable_deal(text, "2030-01-01"))
    deal = found["deal"]
    assert found["states"] > 0
    assert patience.solve(patience.load("golf").deal(deal), 60).verdict == "won"
    assert deal == 562351


def test_a_save_that_says_nothing_of_help_had_none():
    seat = Seat("klondike")
    before, saved = seat.play("stock"), GAME.dump(seat.state) | {"version": 1}
    for attempt in (saved["attempt"], *saved["earlier"]):
        del attempt["isAssisted"], attempt["pulled"]
    assert GAME.view(GAME.load(saved, LATER), 0) == before
