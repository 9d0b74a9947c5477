import json
import random
from dataclasses import replace

import pytest

from decktop import hitotsu
from decktop.core.playable import Move, Refused, Resumed, Wake, Woke
from decktop.hitotsu.table.local import Hitotsu

TABLE = Hitotsu()


def table(*hands, computers=(False, True, True), size=1, **fields):
    setup = {"players": ["Ann", "Ben", "Cy"], "computers": list(computers), "size": size}
    state = TABLE.start({**setup, "options": hitotsu.HITOTSU_PARTY}, 1).state
    game = state.sitting.game._replace(hands=hands, discard=("R50",), colour="R")
    return replace(state, sitting=replace(state.sitting, game=game._replace(**fields)))


def do(state, what, **more):
    return TABLE.update(state, Move(0, {"do": what, **more}), 1000)


def play(state, **move):
    return do(state, "play", at=seen(state)["at"], move=move)


def seen(state):
    return TABLE.view(state, 0)


def test_a_hand_stays_on_show_until_the_next_is_asked_for():
    step = play(table(("R10",), ("G90", "WW0"), ("B20",), size=500), play="R10")
    view = seen(step.state)
    assert (view["phase"], view["scores"], step.requests) == ("scored", [61, 0, 0], ())
    assert view["hands"] == [[], ["G90", "WW0"], ["B20"]]
    view = seen(do(step.state, "next").state)
    assert (view["counts"], view["hands"], view["news"]) == ([5, 5, 5], None, [])


def test_a_computer_jumps_in_on_a_persons_turn_and_their_late_move_is_refused():
    state = table(("R10", "R20", "R30"), ("G10",), ("R51", "B10", "B20"))
    assert TABLE.update(state, Resumed(), 0).requests == (Wake(1350, "computer"),)
    state = TABLE.update(state, Woke("computer"), 1350).state
    assert (seen(state)["news"], seen(state)["toPlay"]) == ([{"kind": "jump", "seat": 2}], 0)
    with pytest.raises(Refused, match="played first"):
        do(state, "play", at=0, move={"play": "R10"})


def test_a_person_cannot_move_for_a_computer():
    with pytest.raises(Refused, match="another seat's"):
        play(table(("R10",), ("G10",), ("R51",)), jump="R51", seat=2)
    with pytest.raises(Refused, match="not your turn"):
        play(table(("R10",), ("G10",), ("R51",), to_play=1), draw=True)


def test_the_news_counts_the_cards_that_there_were_to_take():
    state = table(("B10",), ("G10",), ("G20",), stock=("Y10",), pending=4, pending_face="F")
    assert seen(play(state, take=True).state)["news"] == [{"kind": "took", "seat": 0, "count": 1}]


def test_the_curtain_falls_between_people():
    state = table(("R10", "R20", "R30"), ("G10",), ("R11", "B10", "B20"), computers=[False] * 3)
    assert (seen(state)["hand"], seen(state)["passTo"]) == ([], 0)
    state = play(do(state, "reveal", seat=0).state, play="R10").state
    assert (seen(state)["hand"], seen(state)["legal"], seen(state)["passTo"]) == ([], [], 1)
    with pytest.raises(Refused, match="Ann has no card to jump in with"):
        do(state, "reveal", seat=0)
    jumping = do(state, "reveal", seat=2).state
    assert seen(jumping)["legal"] == [{"jump": "R11", "seat": 2}]
    assert seen(TABLE.update(jumping, Resumed(), 0).state)["hand"] == []


def test_rearranging_the_hidden_cards_leaves_the_view_as_it_was():
    state = TABLE.start({"seed": 5, "options": hitotsu.HITOTSU_PARTY}, 1).state
    game = state.sitting.game
    hidden = [*game.stock, *(card for hand in game.hands[1:] for card in hand)]
    random.Random(1).shuffle(hidden)
    hands = (game.hands[0], *(tuple(hidden[n : n + 5]) for n in (0, 5, 10)))
    other = game._replace(hands=hands, stock=tuple(hidden[15:]), seed=6)
    assert seen(replace(state, sitting=replace(state.sitting, game=other))) == seen(state)


def test_play_again_deals_anew_even_after_a_chosen_seed():
    state = TABLE.start({"seed": 5}, 1).state
    assert seen(do(state, "again").state)["hand"] != seen(state)["hand"]


def test_any_name_in_saved_text_can_be_shown():
    text = hitotsu.encode_hitotsu(hitotsu.start_hitotsu(1, ["", "a\ud800\n" + "b" * 99]))
    view = seen(do(TABLE.start({}, 1).state, "load", text=text).state)
    assert view["players"] == ["Player 1", "a? " + "b" * 37]
    assert json.dumps(view, ensure_ascii=False).encode()
