import json
import random
from dataclasses import replace

import pytest

from decktop import hitotsu
from decktop.core.playable import Ask, Move, Outcome, Refused, Reply, Woke
from decktop.core.players import NEWCOMER
from decktop.hitotsu.table.local import Hitotsu
from decktop.hitotsu.table.match import answer
from decktop.hitotsu.table.shared import SharedHitotsu
from tests.tables import LATER

LOCAL, SHARED, WOKE = Hitotsu(), SharedHitotsu(), Woke("computer")
EVERY_RULE = {**hitotsu.HITOTSU_PARTY, "drawToMatch": True, "wildFour": "strict"}


def positions(seed, options, seats=3):
    game = hitotsu.start_hitotsu(1, ["P"] * seats, seed, options)
    while game.phase == "playing":
        yield game
        jumps = [hitotsu.level_move(game, "easy", n) for n in range(seats) if n != game.to_play]
        move = next(filter(None, jumps), None) or hitotsu.level_move(game, "easy")
        game = hitotsu.play_hitotsu(game, move)


@pytest.mark.parametrize("options", [hitotsu.HITOTSU_CLASSIC, hitotsu.HITOTSU_PARTY, EVERY_RULE])
def test_easy_finishes_its_hands_and_is_blind_to_hidden_cards(options):
    for seed in range(2, 9):
        for count, game in enumerate(positions(seed, options, seats=seed)):
            assert count < 1000
            hidden = [*game.stock, *(card for hand in game.hands[1:] for card in hand)]
            random.Random(count).shuffle(hidden)
            others = [tuple(hidden.pop() for _ in hand) for hand in game.hands[1:]]
            other = game._replace(hands=(game.hands[0], *others), stock=tuple(hidden), seed=0)
            assert hitotsu.level_move(other, "easy", 0) == hitotsu.level_move(game, "easy", 0)


def test_classic_is_the_originals_computer():
    for game in positions(3, hitotsu.HITOTSU_PARTY):
        assert hitotsu.level_move(game, "classic") == hitotsu.hitotsu_computer(game)
        jumps = [hitotsu.level_move(game, "classic", n) for n in range(3) if n != game.to_play]
        wanted = hitotsu.hitotsu_computer_jump(game._replace(computers=(True,) * 3))
        assert next(filter(None, jumps), None) == wanted
    with pytest.raises(ValueError, match="not 'hard'"):
        hitotsu.level_move(game, "hard")


def do(table, state, what, by=0, **more):
    return table.update(state, Move(by, {"do": what, **more}), 0).state


def reopened(table, state):
    return table.load(json.loads(json.dumps(table.dump(state))), LATER)


def experts_turn(**fields):
    setup = {"players": ["A", "B"], "levels": [None, "expert"], "options": hitotsu.HITOTSU_PARTY}
    state = LOCAL.start({**setup, "seed": 1}, 1).state
    game = state.match.game._replace(**{"to_play": 1, **fields})
    return replace(state, match=replace(state.match, game=game))


def test_levels_outlast_a_save_and_a_new_deal_and_default_to_classic():
    state = LOCAL.start({"levels": ["expert", "easy", "expert"]}, 1).state
    state = do(LOCAL, reopened(LOCAL, state), "again")
    assert LOCAL.view(state, 0)["levels"] == [None, "easy", "expert", "classic"]
    with pytest.raises(Refused, match=r"setup\.levels\.1"):
        LOCAL.start({"levels": [None, "hard"]}, 1)


def test_expert_plays_what_the_reply_says_and_only_once():
    state = experts_turn()
    asked, _, (ask,) = LOCAL.update(state, WOKE, 0)
    assert (asked, type(ask)) == (state, Ask)
    assert answer(ask.work) == {"move": hitotsu.level_move(state.match.game, "expert")}
    reply = Reply(ask.id, {"move": {"draw": True}})
    state = LOCAL.update(state, reply, 0).state
    assert list(state.match.game.moves) == [{"draw": True}]
    assert LOCAL.update(state, reply, 0).state == state
    stood_in = LOCAL.update(asked, Reply(ask.id, {"error": "lost"}), 0).state
    assert list(stood_in.match.game.moves) == [hitotsu.hitotsu_computer(asked.match.game)]


def test_a_jump_that_is_passed_up_is_not_asked_for_again():
    state = experts_turn(to_play=0, discard=("R50",), hands=(("B10",), ("R51", "G10")))
    (ask,) = LOCAL.update(state, WOKE, 0).requests
    assert LOCAL.update(state, Reply(ask.id, {"move": None}), 0) == (state, (), ())


def test_a_loss_to_expert_is_counted():
    state = experts_turn(discard=("R50",), colour="R", hands=(("B10",), ("R10",)))
    (ask,) = LOCAL.update(state, WOKE, 0).requests
    (outcome,) = LOCAL.update(state, Reply(ask.id, answer(ask.work)), 0).requests
    assert (type(outcome), outcome.result) == (Outcome, "lost")


def test_the_host_sets_levels_and_a_guests_stand_in_is_classic():
    def levels():
        return SHARED.view(reopened(SHARED, state), 0)["levels"]

    state = do(SHARED, SHARED.start({}, 1).state, "addComputer", level="expert")
    state = do(SHARED, do(SHARED, state, "addComputer"), "again", secret="5c" * 32)
    assert levels() == [None, "expert", "classic"]
    state = do(SHARED, do(SHARED, state, "level", ticket=2, level="easy"), "offer", ticket=1)
    state = do(SHARED, state, "play", at=0, move={"draw": True})
    if state.match.game.drawn:
        state = do(SHARED, state, "play", at=1, move={"pass": True})
    (ask,) = SHARED.update(state, WOKE, 0).requests

    state = SHARED.update(state, Move(NEWCOMER, {"name": "Ann", "key": "k"}), 0).state
    assert SHARED.update(state, Reply(ask.id, answer(ask.work)), 0).state == state
    with pytest.raises(Refused, match="Only the host"):
        do(SHARED, state, "level", by=3, ticket=2, level="expert")
    with pytest.raises(Refused, match="Only a computer"):
        do(SHARED, state, "level", ticket=3, level="expert")
    state = do(SHARED, state, "standIn", ticket=3, on=True)
    assert levels() == [None, "classic", "easy"]
    assert Ask not in map(type, SHARED.update(state, WOKE, 0).requests)


def test_expert_remembers_the_hand_through_a_save():
    state = do(LOCAL, experts_turn(to_play=0), "play", at=0, move={"draw": True})
    if state.match.game.drawn:
        state = do(LOCAL, state, "play", at=1, move={"pass": True})
    (ask,) = LOCAL.update(state, WOKE, 0).requests
    state = LOCAL.update(state, Reply(ask.id, answer(ask.work)), 0).state
    assert reopened(LOCAL, state).match.game.moves.notes() == state.match.game.moves.notes() != []
