import json
import random
from dataclasses import replace

import pytest

from decktop import hitotsu
from decktop.core.playable import Move, Refused, Woke
from decktop.hitotsu.table.shared import DOOR, SHEET_MS, SharedHitotsu

TABLE = SharedHitotsu()


def do(state, by, what, now_ms=0, **more):
    return TABLE.update(state, Move(by, {"do": what, **more}), now_ms).state


def sit(state, name):
    return TABLE.update(state, Move(DOOR, {"name": name, "key": name}), 0).state


def gathered(*names, seed=1, **setup):
    state = TABLE.start(setup, seed).state
    for name in names:
        state = sit(state, name)
    return state


def one_hand(seed, **setup):
    """Each state of a hand that three people play at random."""
    state, chance = do(gathered("Ann", "Ben", seed=seed, **setup), 0, "again"), random.Random(seed)
    while (seat := state.sitting.game.to_play) is not None:
        yield state
        view = TABLE.view(state, seat)
        move = chance.choice(view["legal"][:-1] or view["legal"])
        state = do(state, seat, "play", at=view["at"], move=move)
    yield state


def scored():
    *_, state = one_hand(1, size=500)
    return state


def names(state):
    return [place["name"] for place in TABLE.view(state, 0)["places"]]


@pytest.mark.parametrize("rules", [hitotsu.HITOTSU_CLASSIC, hitotsu.HITOTSU_PARTY])
def test_rearranging_what_is_hidden_leaves_a_view_as_it_was(rules):
    for seed in range(8):
        *states, _ = one_hand(seed, options=rules)
        for state in states:
            game = state.sitting.game
            hidden = [*game.hands[0], *game.hands[2], *game.stock]
            random.Random(seed).shuffle(hidden)
            first, last = ([hidden.pop() for _ in game.hands[seat]] for seat in (0, 2))
            other = game._replace(hands=(tuple(first), game.hands[1], tuple(last)))
            other = other._replace(stock=tuple(hidden), seed=7)
            if game.drawn and game.to_play != 1:
                other = other._replace(drawn=other.hands[game.to_play][0])
            if game.challenge:
                other = other._replace(challenge={**game.challenge, "bluffed": None})
            changed = replace(state, secret="", sitting=replace(state.sitting, game=other))
            assert TABLE.view(changed, 1) == TABLE.view(state, 1)


def test_a_save_opens_as_the_same_table():
    for state in [gathered("Ann"), *one_hand(2), do(scored(), 1, "next")]:
        again = TABLE.load(json.loads(json.dumps(TABLE.dump(state))))
        assert TABLE.dump(again) == TABLE.dump(state)
        assert TABLE.view(again, 1) == TABLE.view(state, 1)


def test_nobody_jumps_in():
    state = gathered("Ann", options=hitotsu.HITOTSU_PARTY)
    assert state.options == {**hitotsu.HITOTSU_PARTY, "jumpIn": False}
    assert not do(state, 0, "terms", options=hitotsu.HITOTSU_PARTY).options["jumpIn"]


def test_the_next_hand_waits_for_every_reader():
    state = do(do(scored(), 0, "next"), 2, "next")
    assert TABLE.view(state, 0)["waitingFor"] == [1]
    assert TABLE.view(do(state, 1, "next"), 0)["round"] == 1
    assert TABLE.view(do(state, 0, "standIn", ticket=1, on=True), 0)["round"] == 1


@pytest.mark.parametrize(("now_ms", "round"), [(SHEET_MS - 1, 0), (SHEET_MS, 1)])
def test_but_not_for_ever(now_ms, round):
    assert TABLE.view(TABLE.update(scored(), Woke("deal"), now_ms).state, 0)["round"] == round


def test_seats_close_up_before_the_deal_and_tickets_stay():
    state = do(do(gathered("Ann", "Ben"), 1, "leave"), 0, "again")
    assert (names(state), TABLE.view(state, 2)["seat"]) == (["Host", "Ben"], 1)


def test_a_seat_left_in_a_game_is_a_computers_until_it_is_offered():
    state = do(do(gathered("Ann", "Ben"), 0, "again"), 0, "remove", ticket=1)
    assert TABLE.view(state, 0)["computers"] == [False, True, False]
    assert TABLE.view(state, 1)["hand"] == []
    with pytest.raises(Refused, match="has begun"):
        sit(state, "Cy")
    state = sit(do(state, 0, "offer", ticket=state.places[1].ticket), "Cy")
    assert TABLE.view(state, 0)["players"] == ["Host", "Cy", "Ben"]


def test_a_rematch_keeps_the_seats_and_deals_afresh():
    first = do(gathered("Ann", "Ben"), 0, "again")
    second = do(first, 0, "again")
    assert names(second) == names(first)
    assert second.sitting.game.hands != first.sitting.game.hands


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" \u202e ", "Type a name"), ("ANN", "already called"), ("you", "others"), ("x" * 25, "24")],
)
def test_a_name_that_would_confuse_is_refused(name, reason):
    with pytest.raises(Refused, match=reason):
        sit(gathered("Ann"), name)


def test_a_table_seats_two_to_eight():
    with pytest.raises(Refused, match="add a computer"):
        do(gathered(), 0, "again")
    with pytest.raises(Refused, match="All 8 seats"):
        sit(gathered(*"ABCDEFG"), "H")


@pytest.mark.parametrize(
    "move",
    [
        {"do": "again"},
        {"do": "gather"},
        {"do": "addComputer"},
        {"do": "terms", "size": 200},
        {"do": "pace", "computerMs": 0},
        {"do": "remove", "ticket": 2},
        {"do": "offer", "ticket": 2},
        {"do": "standIn", "ticket": 2, "on": True},
    ],
)
def test_a_guest_cannot_do_the_hosts_part(move):
    with pytest.raises(Refused, match="Only the host"):
        TABLE.update(gathered("Ann", "Ben"), Move(1, move), 0)
