import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from decktop import hitotsu
from decktop.core.playable import Move, Refused, Woke
from decktop.core.players import NEWCOMER
from decktop.hitotsu.table.shared import SCORE_SHEET_MS, SharedHitotsu
from tests.tables import LATER

TABLE = SharedHitotsu()
RELEASED = json.loads(Path(__file__).with_name("shared-0.1.0.json").read_bytes())
"""A table as 0.1.0 dumped it before and after the deal, and how `played_out` ended there."""


def do(state, by, what, now_ms=0, **more):
    return TABLE.update(state, Move(by, {"do": what, **more}), now_ms).state


def sit(state, name):
    return TABLE.update(state, Move(NEWCOMER, {"name": name, "key": name}), 0).state


def dealt(state, secret=1):
    return do(state, 0, "again", secret=f"{secret:064x}")


def reopened(state):
    return TABLE.load(json.loads(json.dumps(TABLE.dump(state))), LATER)


def played_out(state):
    """Each state of a game whose people make their first legal move."""
    while (game := state.match.game).phase != "over":
        if game.to_play is None:
            state = TABLE.update(state, Woke("deal"), state.deal_at_ms).state
        elif game.computers[game.to_play]:
            state = TABLE.update(state, Woke("computer"), 0).state
        else:
            view = TABLE.view(state, game.to_play)
            state = do(state, game.to_play, "play", at=view["at"], move=view["legal"][0])
        yield (state := reopened(state))


def gathered(*names, **setup):
    state = TABLE.start(setup, 1).state
    for name in names:
        state = sit(state, name)
    return state


def one_hand(seed, **setup):
    """Each state of a hand that three people play at random."""
    state, chance = dealt(gathered("Ann", "Ben", **setup), seed), random.Random(seed)
    while (seat := state.match.game.to_play) is not None:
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
            game = state.match.game
            hidden = [*game.hands[0], *game.hands[2], *game.stock]
            random.Random(seed).shuffle(hidden)
            first, last = ([hidden.pop() for _ in game.hands[seat]] for seat in (0, 2))
            other = game._replace(hands=(tuple(first), game.hands[1], tuple(last)))
            other = other._replace(stock=tuple(hidden), seed=7)
            if game.drawn and game.to_play != 1:
                other = other._replace(drawn=other.hands[game.to_play][0])
            if game.challenge:
                other = other._replace(challenge={**game.challenge, "bluffed": None})
            changed = replace(state, match=replace(state.match, game=other))
            assert TABLE.view(changed, 1) == TABLE.view(state, 1)


def test_a_save_opens_as_the_same_table():
    for state in [gathered("Ann"), *one_hand(2), do(scored(), 1, "next")]:
        again = reopened(state)
        assert TABLE.dump(again) == TABLE.dump(state)
        assert TABLE.view(again, 1) == TABLE.view(state, 1)


def test_every_bit_of_the_secret_changes_the_deal():
    table = gathered("Ann")
    assert len({dealt(table, 1 << bit).match.game.stock for bit in range(256)}) == 256


@pytest.mark.slow
def test_a_secret_puts_a_card_anywhere_in_the_deck_as_often():
    table = gathered("Ann")
    seeds = [dealt(table, secret).match.game.seed for secret in range(108 * 20)]
    for card in (hitotsu.HITOTSU_DECK[0], hitotsu.HITOTSU_DECK[-1]):
        places = Counter(hitotsu.shuffled_hitotsu(seed, 0).index(card) for seed in seeds)
        chi_squared = sum((places[place] - 20) ** 2 / 20 for place in range(108))
        assert 65 < chi_squared < 160


def test_no_deal_reshuffle_or_computer_uses_the_originals_generator(monkeypatch):
    monkeypatch.setattr("decktop.hitotsu.chance.mulberry32", None)
    table = TABLE.load({**RELEASED["gathered"], "size": 500}, LATER)
    games = [state.match.game for n in range(3) for state in played_out(dealt(table, n))]
    assert any(game.hand for game in games)
    assert any(game.turnovers for game in games)


def test_a_new_table_is_never_dealt_without_a_secret():
    with pytest.raises(Refused, match="without a secret"):
        do(gathered("Ann"), 0, "again")


@pytest.mark.parametrize("snapshot", ["gathered", "dealt"])
def test_a_released_game_finishes_as_it_was_dealt_and_the_next_is_secret(snapshot, monkeypatch):
    state = TABLE.load(RELEASED[snapshot], LATER)
    *_, state = played_out(state if state.match else do(state, 0, "again"))
    game = state.match.game
    end = {"at": state.match.at, "scores": game.scores, "hands": game.hands}
    assert json.loads(json.dumps(end)) == RELEASED["end"]
    monkeypatch.setattr("decktop.hitotsu.chance.mulberry32", None)
    assert TABLE.view(dealt(state), 0)["game"] == 2


@pytest.mark.parametrize("gathers", [False, True])
def test_the_same_players_can_go_back_to_an_unfinished_game(gathers):
    begun = next(played_out(dealt(gathered("Ann", size=200))))
    state = do(do(begun, 0, "gather"), 0, "terms", size=1) if gathers else begun
    state = reopened(dealt(dealt(state, 2), 3))
    assert [TABLE.view(state, ticket)["canResume"] for ticket in (0, 1)] == [True, False]
    state = do(state, 0, "resume")
    assert TABLE.view(state, 1) == {**TABLE.view(begun, 1), "game": 4}
    assert not TABLE.view(state, 0)["canResume"]


def test_other_players_are_not_handed_an_unfinished_games_cards():
    state = do(next(played_out(dealt(gathered("Ann")))), 0, "gather")
    with pytest.raises(Refused, match="no unfinished game"):
        do(sit(do(state, 1, "leave"), "Cy"), 0, "resume")


def test_a_newcomer_gets_the_offered_seat_that_has_their_name():
    before = dealt(gathered("Ann", "Ben"))
    state = do(do(before, 0, "offer", ticket=1), 0, "offer", ticket=2)
    assert TABLE.view(state, 0)["computers"] == [False] * 3
    state = do(sit(state, "Ben"), 0, "offer", ticket=1)
    assert TABLE.view(state, 2) == TABLE.view(before, 2)
    with pytest.raises(Refused, match="has begun"):
        sit(state, "Cy")
    with pytest.raises(Refused, match="can be offered"):
        do(state, 0, "offer", ticket=0)


def test_nobody_jumps_in():
    state = gathered("Ann", options=hitotsu.HITOTSU_PARTY)
    assert state.options == {**hitotsu.HITOTSU_PARTY, "jumpIn": False}
    assert not do(state, 0, "terms", options=hitotsu.HITOTSU_PARTY).options["jumpIn"]


def test_the_next_hand_waits_for_every_reader():
    state = do(do(scored(), 0, "next"), 2, "next")
    assert TABLE.view(state, 0)["waitingFor"] == [1]
    assert TABLE.view(do(state, 1, "next"), 0)["round"] == 1
    assert TABLE.view(do(state, 0, "standIn", ticket=1, on=True), 0)["round"] == 1


@pytest.mark.parametrize(("now_ms", "round"), [(SCORE_SHEET_MS - 1, 0), (SCORE_SHEET_MS, 1)])
def test_the_next_hand_does_not_wait_for_ever(now_ms, round):
    assert TABLE.view(TABLE.update(scored(), Woke("deal"), now_ms).state, 0)["round"] == round


def test_seats_close_up_before_the_deal_and_tickets_stay():
    state = dealt(do(gathered("Ann", "Ben"), 1, "leave"))
    assert (names(state), TABLE.view(state, 2)["seat"]) == (["Host", "Ben"], 1)


def test_a_seat_left_in_a_game_is_a_computers_until_it_is_offered():
    state = do(dealt(gathered("Ann", "Ben")), 0, "remove", ticket=1)
    assert TABLE.view(state, 0)["computers"] == [False, True, False]
    assert TABLE.view(state, 1)["hand"] == []
    with pytest.raises(Refused, match="has begun"):
        sit(state, "Cy")
    state = sit(do(state, 0, "offer", ticket=state.players[1].id), "Cy")
    assert TABLE.view(state, 0)["players"] == ["Host", "Cy", "Ben"]


def test_a_rematch_keeps_the_seats_and_deals_afresh():
    first = dealt(gathered("Ann", "Ben"))
    second = dealt(first, 2)
    assert names(second) == names(first)
    assert second.match.game.hands != first.match.game.hands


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
        {"do": "resume"},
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
