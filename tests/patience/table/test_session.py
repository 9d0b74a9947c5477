"""Undo, new deals, the clock, and what the table says about a game."""

import json

import pytest

from decktop.core.playable import Outcome, Refused, Resumed, SetAside, Withdraw
from decktop.patience.table.dumps import DEALS_KEPT
from tests.patience.table.seat import GAME, Seat, tiny


def test_undo_and_redo_cross_a_redeal_with_the_same_cards():
    seat = Seat("gaps")
    dealt, redealt = seat.view, seat.play("stock")
    assert redealt["piles"] != dealt["piles"]
    assert (dealt["redeals"], redealt["redeals"]) == (2, 1)
    undone = seat.do("undo")
    assert (undone["piles"], undone["redeals"], undone["moves"]) == (dealt["piles"], 2, 1)
    assert seat.do("redo")["piles"] == redealt["piles"]
    seat.do("undo")
    assert seat.play("stock")["piles"] == redealt["piles"]


@pytest.mark.parametrize("slip", ["new", "restart"])
def test_undo_takes_back_a_new_game_with_its_clock_and_history(slip):
    seat = Seat("klondike", deal=7)
    dealt = seat.view
    played = seat.play("stock", now=1000)
    assert seat.do(slip, now=5000)["moves"] == 0
    back = seat.do("undo", now=60_000)
    assert (back["deal"], back["piles"], back["moves"]) == (7, played["piles"], 1)
    assert back["clock"] == {"spent": 4000, "since": 60_000}
    assert seat.do("undo")["piles"] == dealt["piles"]
    seat.do("redo")
    assert seat.do("redo")["moves"] == 0


def test_only_the_latest_deals_are_kept():
    seat = Seat("golf")
    for deal in range(100, 120):
        seat.do("new", deal=deal)
    for _ in range(DEALS_KEPT):
        seat.do("undo")
    assert (seat.view["deal"], seat.view["canUndo"]) == (119 - DEALS_KEPT, False)
    with pytest.raises(Refused, match="nothing to undo"):
        seat.do("undo")


def test_leafing_through_deals_keeps_the_game_that_was_begun():
    seat = Seat("golf", deal=7)
    seat.play("stock")
    for _ in range(3 * DEALS_KEPT):
        seat.do("new")
    assert [seat.do("undo")["deal"] for _ in range(DEALS_KEPT)][-1] == 7


def asides(seat):
    return [request for request in seat.requests if isinstance(request, SetAside)]


@pytest.mark.parametrize("slip", ["new", "restart"])
def test_an_unfinished_game_that_undo_can_no_longer_reach_is_set_aside(slip):
    seat, counts = Seat("golf", deal=7), []
    for _ in range(DEALS_KEPT + 1):
        seat.play("stock")
        seat.do(slip)
        counts.append(len(asides(seat)))
    assert counts == [0] * DEALS_KEPT + [1]


def test_a_finished_game_is_not_set_aside():
    seat = Seat(tiny(winCondition={"kind": "depotsNonEmpty", "depots": "Waste"}))
    for _ in range(DEALS_KEPT + 2):
        seat.play("stock")
        seat.do("new")
        assert not asides(seat)


@pytest.mark.parametrize("move", [{"do": "new"}, {"do": "play", "move": "stock"}])
def test_a_game_that_redo_can_no_longer_reach_is_set_aside(move):
    seat = Seat("golf", deal=7)
    seat.do("new", deal=8)
    played = seat.play("stock")
    seat.do("undo")
    seat.do("undo")
    seat.do(**move)
    (aside,) = asides(seat)
    assert GAME.view(aside.state, 0)["piles"] == played["piles"]


def test_a_deal_that_resumes_carries_on_and_is_no_loss():
    seat = Seat("golf", deal=7)
    played = seat.play("stock")
    assert (seat.do("new", deal=7, resumes=True), seat.requests) == (played, ())
    seat.do("new", deal=8)
    (loss,) = seat.requests
    seat.do("new", deal=9)
    assert seat.do("new", deal=7, resumes=True)["piles"] == played["piles"]
    assert (type(loss), seat.requests) == (Outcome, (Withdraw(loss.id),))
    assert [seat.do("undo")["deal"] for _ in range(3)] == [7, 9, 8]


def test_a_deal_in_place_drops_only_an_untouched_one():
    seat = Seat("golf")
    assert seat.do("undo")["isFirstDeal"] is False
    seat.state = GAME.start({"design": seat.text}, 0).state
    assert seat.view["isFirstDeal"]
    view = seat.do("new", deal=7, inPlace=True)
    assert (view["isFirstDeal"], view["canUndo"]) == (False, False)
    seat.play("stock")
    assert seat.do("new", deal=8, inPlace=True)["canUndo"]


def test_a_score_may_read_moves_and_undos():
    seat = Seat("spider-one-suit")
    seat.play("stock")
    assert seat.do("undo")["score"] == 498


def test_the_clock_starts_with_the_first_move_and_stops_at_the_end():
    seat = Seat(tiny(winCondition={"kind": "depotsEmpty", "depots": "Stock"}))
    assert seat.view["clock"] == {"spent": 0, "since": None}
    assert seat.play("stock", now=500)["clock"] == {"spent": 0, "since": 500}
    seat.play("stock", now=600)
    won = seat.play("stock", now=2500)
    assert (won["status"], won["clock"]) == ("won", {"spent": 2000, "since": None})


def test_a_stock_that_goes_round_uselessly_is_noticed_only_after_a_whole_turn():
    seat = Seat(tiny())
    assert [seat.play("stock")["standstill"] for _ in range(5)] == [None] * 4 + ["circling"]


def test_a_stock_with_a_playable_card_is_never_called_useless():
    design = tiny()
    design["depots"].append({"type": "Foundation", "acceptRule": {"seed": 3}})
    seat = Seat(design)
    assert {seat.play("stock")["standstill"] for _ in range(20)} == {None}


def test_shifting_a_pile_between_like_columns_is_no_move_worth_having():
    design = {
        "name": "Idle",
        "decks": [{"suits": ["Hearts"], "ranks": ["King"], "to": "column-1"}],
        "depots": [
            {"type": "Tableau", "name": "column", "repeat": 2},
            {"type": "Foundation", "acceptRule": "none"},
        ],
        "winCondition": {"kind": "allCardsIn", "depots": "Foundation"},
    }
    assert Seat(design).view["standstill"] == "noMove"
    design["winCondition"]["depots"] = ["column-2"]
    assert Seat(design).view["standstill"] is None


def test_a_redeal_is_shown_step_by_step():
    seat = Seat("gaps")
    seat.play("stock")
    gathered = GAME.view(seat.frames[0], 0)["piles"]
    assert len(gathered[52]) == 47
    assert {face for _, face in gathered[52]} == {None}


def test_a_game_under_way_keeps_its_design_until_the_next_deal():
    seat = Seat(tiny())
    seat.play("stock")
    edited = Resumed({"design": json.dumps(tiny(name="Edited"))})
    seat.state = GAME.update(seat.state, edited, 0).state
    assert (seat.view["layout"]["title"], seat.view["isOutdated"]) == ("Tiny", True)
    next_key, dealt = seat.view["nextKey"], seat.do("new")["layout"]
    assert (dealt["title"], dealt["key"]) == ("Edited", next_key)
    assert seat.do("undo")["layout"]["title"] == "Tiny"


def test_an_untouched_deal_takes_an_edited_design_at_once():
    edited = Resumed({"design": json.dumps(tiny(name="Edited"))})
    view = GAME.view(GAME.update(Seat(tiny(), deal=5).state, edited, 0).state, 0)
    assert (view["layout"]["title"], view["deal"], view["isOutdated"]) == ("Edited", 5, False)


def test_a_refusal_comes_in_each_language_that_the_design_has():
    design = tiny(text={"no": "Not there."}, translations={"fr": {"no": "Pas là."}, "de": {}})
    design["depots"].append(
        {"type": "Cell", "name": "cell", "acceptRule": {"when": False, "reason": "$no"}}
    )
    seat = Seat(design)
    seat.play("stock")
    with pytest.raises(Refused) as refusal:
        seat.play("waste>cell")
    assert refusal.value.wording == {"en": "Not there.", "fr": "Pas là."}


def test_a_description_is_markdown_with_nothing_that_runs_or_loads():
    hostile = "**Bold** <script>go()</script> [x](javascript:go()) ![y](https://example.org/y.png)"
    html = Seat(tiny(description=hostile)).view["layout"]["rules"]["en"]
    assert "<strong>Bold</strong> &lt;script&gt;" in html
    assert "<img" not in html
    assert 'href="javascript' not in html
