"""Every kind of table keeps the contract, along random play.

A game takes part through tests/GAME/random_player.py, which has:
- `SETUP`, with which its tables start;
- `moves(view)`, which lists what a seat might play;
- `with_other_secrets(state, seat, chance)`, which changes all that is hidden from a seat.
"""

import json
import random
from importlib import import_module

import pytest

from decktop.core.playable import Move, Refused, Resumed, Woke
from decktop.core.players import NEWCOMER, OWNER
from decktop.games import GAMES as SPECS
from decktop.runtime.rooms.registry import room_specs
from tests.tables import LATER

GAMES = {name: spec.playable for name, spec in {**SPECS, **room_specs(SPECS)}.items()}
NONSENSE = [None, 7, "undo", [], {}, {"do": None}, {"do": "fly"}, {"do": "play", "move": 3}]


def player_of(name):
    return import_module(f"tests.{name.partition('-')[0]}.random_player")


PLAYERS = {name: (player_of(name).SETUP, player_of(name).moves) for name in SPECS}


def seats(name, state):
    is_shared = name.endswith("-shared")
    return [player.id for player in GAMES[name].players(state)] if is_shared else [OWNER]


def seen(name, state, seat):
    """Gives a seat's view, without the whole game that an embedded table gives its one player."""
    view = GAMES[name].view(state, seat)
    return {**view, "export": None} if name.endswith("-embedded") else view


def walk(name, seed):
    """Gives each transition of a random game, at which a shared table seats two guests."""
    game, player, chance = GAMES[name], player_of(name), random.Random(seed)
    is_shared = name.endswith("-shared")
    guests = [Move(NEWCOMER, {"name": guest, "key": guest}) for guest in "AB" if is_shared]
    transition, wakes = game.start(player.SETUP, seed), []
    for now in range(0, 200_000, 2000):
        yield transition
        state = transition.state
        wakes += transition.requests
        if guests:
            event = guests.pop()
        elif due := next((each for each in wakes if getattr(each, "at_ms", now + 1) <= now), None):
            wakes.remove(due)
            event = Woke(due.token)
        else:
            offers = ((seat, player.moves(game.view(state, seat))) for seat in seats(name, state))
            seat, move = chance.choice([(seat, move) for seat, moves in offers for move in moves])
            if is_shared:
                move = game.with_secret(move, chance.randbytes(32).hex())
            event = Move(seat, move)
        transition = game.update(state, event, now)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_and_moves_give_the_same_game(name):
    first, again, other = ([GAMES[name].dump(s.state) for s in walk(name, n)] for n in (1, 1, 2))
    assert first == again
    assert first != other


@pytest.mark.parametrize("name", GAMES)
def test_saves_round_trip_and_views_are_json(name):
    game = GAMES[name]
    for state, frames, _ in walk(name, 3):
        saved, view = game.dump(state), game.view(state, 0)
        reopened = game.load(json.loads(json.dumps(saved)), LATER)
        assert game.dump(reopened) == saved
        assert game.view(game.update(reopened, Resumed(), 0).state, 0) == view
        for shown in (view, *(game.view(frame, 0) for frame in frames)):
            assert json.loads(json.dumps(shown)) == shown


@pytest.mark.parametrize("name", GAMES)
def test_no_view_changes_with_what_is_hidden_from_its_seat(name):
    game, chance = GAMES[name], random.Random(1)
    states = [state for last, frames, _ in walk(name, 6) for state in (*frames, last)]
    changed = 0
    for state in states:
        for seat in seats(name, state):
            other = player_of(name).with_other_secrets(state, seat, chance)
            assert seen(name, other, seat) == seen(name, state, seat)
        changed += game.dump(other) != game.dump(state)
    assert changed > 0.9 * len(states)


@pytest.mark.parametrize("name", GAMES)
def test_no_view_holds_the_seed_of_the_table(name):
    seed = 3_141_592_653
    assert all(str(seed) not in json.dumps(GAMES[name].view(s.state, 0)) for s in walk(name, seed))


@pytest.mark.parametrize("name", GAMES)
def test_nonsense_is_refused_and_changes_nothing(name):
    game = GAMES[name]
    *_, (state, _, _) = walk(name, 4)
    before = game.dump(state)
    for nonsense in NONSENSE:
        with pytest.raises(Refused):
            game.update(state, Move(0, nonsense), 0)
    assert game.dump(state) == before
    with pytest.raises(Refused):
        game.start("nonsense", 1)
