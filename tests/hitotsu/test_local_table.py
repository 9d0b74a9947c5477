import json
from dataclasses import replace
from pathlib import Path

import pytest

from decktop import hitotsu
from decktop.core.errors import InputError
from decktop.core.playable import Move, Refused, Resumed, Wake, Woke
from decktop.hitotsu.table.embedded import EmbeddedHitotsu
from decktop.hitotsu.table.local import Hitotsu

TABLE = Hitotsu()
RELEASED = json.loads(Path(__file__).with_name("local-0.1.0.json").read_bytes())
"""Tables as 0.1.0 dumped and showed them."""


def table(*hands, computers=(False, True, True), size=1, **fields):
    setup = {"players": ["Ann", "Ben", "Cy"], "computers": list(computers), "size": size}
    state = TABLE.start({**setup, "options": hitotsu.HITOTSU_PARTY}, 1).state
    game = state.match.game._replace(hands=hands, discard=("R50",), colour="R")
    return replace(state, match=replace(state.match, game=game._replace(**fields)))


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


def test_play_again_deals_anew_even_after_a_chosen_seed():
    state = TABLE.start({"seed": 5}, 1).state
    assert seen(do(state, "again").state)["hand"] != seen(state)["hand"]


def test_any_name_in_saved_text_can_be_shown():
    text = hitotsu.encode_hitotsu(hitotsu.start_hitotsu(1, ["", "a\ud800\n" + "b" * 99]))
    view = seen(do(TABLE.start({}, 1).state, "load", text=text).state)
    assert view["players"] == ["Player 1", "a? " + "b" * 37]
    assert json.dumps(view, ensure_ascii=False).encode()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"version": 3}, "state.version"),
        ({"holder": 1}, "state.holder"),
        ({"effort": [1, 1001, True]}, "state.effort"),
        ({"levels": ["hard"]}, "state.levels.0"),
        ({"computerMs": -1}, "state.computerMs"),
        ({"text": "{}"}, "not a saved game of Hitotsu"),
    ],
)
def test_a_dump_that_play_cannot_give_is_refused(change, fault):
    with pytest.raises(InputError, match=fault):
        TABLE.load({**TABLE.dump(TABLE.start({}, 1).state), **change}, 1000)


def test_an_imported_game_reopens_as_it_was_shown():
    game = hitotsu.start_hitotsu(500, ["Ann", "Ben"], 3, computers=[False, True])
    while game.hand < 2:
        game = hitotsu.play_hitotsu(game, hitotsu.hitotsu_computer(game))
        state = do(TABLE.start({}, 1).state, "load", text=hitotsu.encode_hitotsu(game)).state
        assert seen(TABLE.load(TABLE.dump(state), 0)) == seen(state)


@pytest.mark.parametrize("case", RELEASED, ids=lambda case: case["note"])
def test_a_dump_of_the_first_release_shows_what_it_showed(case):
    playable = EmbeddedHitotsu() if case["note"] == "embedded" else TABLE
    state = playable.load(case["dump"], 10**6)
    again = playable.load(json.loads(json.dumps(playable.dump(state))), 10**6)
    assert seen(state) == seen(again) == case["view"]
    assert playable.view(again, 0).get("export") is None  # Those dumps lack the earlier moves.
