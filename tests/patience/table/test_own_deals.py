"""A deal that the player sets up at a table."""

import json

import pytest

from decktop import patience
from decktop.core.playable import Refused, Resumed
from decktop.patience.engine.position import PositionError
from decktop.patience.table.own_deals import text_of
from tests.patience.table.seat import GAME, Seat

BOARD = "stock: ??x48\ncolumn-1: ?? 2S\ncolumn-2: 3H\ncolumn-3: KD"
MOVE = "column-1>column-2"


@pytest.fixture
def seat():
    seat = Seat("klondike")
    seat.do("setUp", text=BOARD)
    return seat


def faces(view):
    return {face for pile in view["piles"] for _, face in pile if face}


def asked(seat):
    frame = GAME.view(seat.frames[0], 0)
    return frame, frame["asks"]


def test_nothing_happens_or_shows_until_the_card_is_told(seat):
    before = seat.view
    assert seat.do("play", move=MOVE, autoplay=True) == before
    frame, asks = asked(seat)
    assert faces(frame) == {"2S", "3H", "KD"}
    assert before["layout"]["depots"][asks["depot"]]["name"] == "column-1"
    assert len(asks["choices"]) == 49
    for seen in (["KD"], ["AS", "AH"], ["ace"]):
        with pytest.raises(Refused):
            seat.do("play", move=MOVE, seen=seen)
    seat.do("play", move=MOVE, autoplay=True, seen=["AS"])
    assert "foundation-1: AS" in text_of(seat.state.attempt)


def test_undo_takes_an_answer_back_and_a_reload_keeps_everything(seat):
    opening = text_of(seat.state.attempt)
    seat.do("play", move=MOVE, seen=["9C"])
    seat.do("undo")
    seat.state = GAME.load(json.loads(json.dumps(GAME.dump(seat.state))), 0)
    assert text_of(seat.state.attempt) == opening
    assert "9C" in faces(seat.do("redo"))
    seat.do("undo")
    assert seat.do("restart")["isOwnDeal"]
    assert text_of(seat.state.attempt) == opening
    assert "9D" in faces(seat.do("play", move=MOVE, seen=["9D"]))


def test_restart_keeps_the_answers_that_came_before_a_shuffle(seat):
    opening = text_of(seat.state.attempt)
    seat.do("play", move=MOVE, seen=["9C"])
    seat.do("play", move="stock", seen=["5D"])
    assert faces(seat.do("restart")) == {"2S", "3H", "KD"}
    told = opening.replace("?? 2S", "<9C> 2S").replace("??x48", "??x47 <5D>")
    assert text_of(seat.state.attempt) == told
    assert "9C" in faces(seat.play(MOVE))
    seat.do("shufflePile", pile=0)
    seat.do("play", move="stock", seen=["6D"])
    seat.do("restart")
    assert text_of(seat.state.attempt) == told


def test_a_copied_position_brings_its_house_rules_or_is_refused():
    seat = Seat("freecell")
    seat.do("new", options={"spaces": "king"})
    text = text_of(seat.state.attempt)
    assert seat.do("setUp", text=text)["layout"]["houseRules"] == "spaces=king"
    with pytest.raises(PositionError, match=r"other house rules: .set\.spaces = king"):
        patience.load("freecell").start(text)
    seat.do("new", options={"cells": 3})
    with pytest.raises(Refused, match=r"other house rules: .set\.cells = 3"):
        seat.do("setUp", text=text_of(seat.state.attempt))


def test_a_tool_cannot_show_an_unseen_card_either(seat):
    before = seat.do("rulesOff")
    assert seat.do("turnCard", pile=0, index=5) == before
    assert faces(asked(seat)[0]) == faces(before)
    assert "7H" in faces(seat.do("turnCard", pile=0, index=5, seen=["7H"]))


def test_it_keeps_no_record_and_new_rules_do_not_replace_it():
    seat = Seat("freecell")
    seat.do("setUp", text="Foundations: H-K C-K D-K S-Q\n: KS")
    edited = Resumed({"design": seat.text + " ", "isChosenNow": True})
    seat.state = GAME.update(seat.state, edited, 0).state
    view = seat.play("column-1>foundation-4")
    assert (view["status"], view["keepsRecord"], seat.requests) == ("won", False, ())


def test_a_board_must_have_the_whole_pack_and_so_must_a_saved_one(seat):
    for text in ("column-1: AS", '{"piles": {"stock": [["as"]]}}'):
        with pytest.raises(Refused, match="51 cards are missing"):
            seat.do("setUp", text=text)
    saved = json.loads(json.dumps(GAME.dump(seat.state)))
    saved["attempt"]["opening"] = {"piles": {"stock": [["as"]]}}
    with pytest.raises(Refused, match="does not hold the design's cards"):
        GAME.load(saved, 0)


@pytest.mark.parametrize("count", ["redeals", "shuffles", "recycles.stock"])
def test_a_board_has_no_count_that_its_table_could_not_reopen(seat, count):
    with pytest.raises(Refused, match="does not fit this game"):
        seat.do("setUp", text=f"{BOARD}\n{count} = {2**48}")
    before = seat.do("setUp", text=f"{BOARD}\n{count} = {2**31 - 1}")
    assert GAME.view(GAME.load(GAME.dump(seat.state), 0), 0) == before
