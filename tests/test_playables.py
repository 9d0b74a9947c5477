"""Every game keeps the table's contract, along random play."""

import json
import random
from itertools import permutations

import pytest

from decktop import patience
from decktop.core.playable import Move, Refused, Resumed, Woke
from decktop.games import GAMES as SPECS
from decktop.hitotsu import HITOTSU_PARTY
from tests.patience.table.test_properties import legal
from tests.tables import LATER

GAMES = {name: spec.playable for name, spec in SPECS.items()}


def patience_moves(view):
    plays = [{"do": "play", "move": move} for move in legal(view)]
    return [*plays, *plays, {"do": "restart"}, *[{"do": "undo"}] * view["canUndo"]]


def make24_moves(view):
    if view["round"] and view["round"]["isOver"]:
        return [{"do": "normal"}]
    if view["outcome"]:
        return [{"do": "redraw"}]
    places = [place for place, value in enumerate(view["values"]) if value]
    merges = [
        {"do": "merge", "first": first, "operator": operator, "second": second}
        for first, second in permutations(places, 2)
        for operator in "+*"
    ]
    others = [{"do": "hint"}, {"do": "redraw"}, *[{"do": "undo"}] * len(view["steps"])]
    return merges + others + ([] if view["round"] else [{"do": "timed"}] * 9)


def pairs_moves(view):
    flips = [{"do": "flip", "card": card} for card in range(len(view["cards"]))]
    return [*flips, {"do": "new"}, {"do": "pack", "source": "bundled:patterns"}, {"do": "cancel"}]


def hitotsu_moves(view):
    plays = [{"do": "play", "at": view["at"], "move": move} for move in view["legal"]]
    return plays or [{"do": "next"} if view["phase"] == "scored" else {"do": "again"}]


PLAYERS = {
    "hitotsu": ({"options": HITOTSU_PARTY, "size": 200}, hitotsu_moves),
    "pairs": ({}, pairs_moves),
    "make24": ({}, make24_moves),
    "patience": ({"design": patience.catalogue()["klondike"].read_text("utf-8")}, patience_moves),
}
NONSENSE = [None, 7, "undo", [], {}, {"do": None}, {"do": "fly"}, {"do": "play", "move": 3}]


def walk(name, seed):
    game, (setup, moves), chance = GAMES[name], PLAYERS[name], random.Random(seed)
    step, wakes = game.start(setup, seed), []
    for now in range(0, 200_000, 2000):
        yield step
        wakes += step.requests
        if due := next((wake for wake in wakes if getattr(wake, "at_ms", now + 1) <= now), None):
            wakes.remove(due)
            event = Woke(due.token)
        else:
            event = Move(0, chance.choice(moves(game.view(step.state, 0))))
        step = game.update(step.state, event, now)


def test_every_game_is_played_here():
    assert PLAYERS.keys() == GAMES.keys()


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_and_moves_give_the_same_game(name):
    first, again, other = ([GAMES[name].dump(s.state) for s in walk(name, n)] for n in (1, 1, 2))
    assert first == again
    assert first != other


@pytest.mark.parametrize("name", GAMES)
def test_saves_round_trip_and_views_are_json(name):
    game = GAMES[name]
    for step in walk(name, 3):
        saved, view = game.dump(step.state), game.view(step.state, 0)
        reopened = game.load(json.loads(json.dumps(saved)), LATER)
        assert game.dump(reopened) == saved
        assert game.view(game.update(reopened, Resumed(), 0).state, 0) == view
        for shown in (view, *(game.view(frame, 0) for frame in step.frames)):
            assert json.loads(json.dumps(shown)) == shown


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
