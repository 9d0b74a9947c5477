"""A long game, whose older moves are sealed into chunks."""

import json
import sqlite3
from contextlib import closing
from hashlib import blake2b

import pytest

from decktop.core.playable import Move, Refused
from decktop.patience import advice
from decktop.patience.table import history
from decktop.patience.table.playable import Patience, spelt_out
from decktop.store import Store
from decktop.store.database import FILE_NAME
from tests.playing import DRAW, SETUP
from tests.tables import LATER, runtime_on


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "CHUNK", 4)
    with closing(Store(tmp_path)) as store:
        yield store


def reopened(store):
    return runtime_on(store).lobby.table("patience", "long", SETUP["setup"])


def positions(store, move, count):
    table, seen = reopened(store), []
    for _ in range(count):
        seen.append(table.message(0)["view"]["piles"])
        table.apply_server_move(move)
    table.checkpoint()
    return [*seen, table.message(0)["view"]["piles"]]


def run(store, statement):
    with closing(sqlite3.connect(store.folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()


def test_undo_and_redo_reach_every_move_and_only_recent_ones_are_in_the_snapshot(store):
    played = positions(store, DRAW, 70)
    ((state,),) = run(store, "SELECT state FROM snapshots")
    assert sum(isinstance(entry, dict) for entry in json.loads(state)["attempt"]["past"]) < 8
    assert positions(store, {"do": "undo"}, 70) == played[::-1]
    assert positions(store, {"do": "redo"}, 70) == played
    positions(store, {"do": "undo", "count": 69}, 1)
    positions(store, DRAW, 1)
    assert run(store, "SELECT * FROM pages") == []


def test_the_flat_form_of_files_and_of_older_stores_loads_into_chunks(store):
    positions(store, DRAW, 30)
    game, state = Patience(), reopened(store).state
    flat = spelt_out(state)
    assert (flat["version"], [*map(type, flat["attempt"]["past"])]) == (1, [dict] * 30)
    assert game.dump(game.load(flat, LATER)) == game.dump(state)


def test_undo_stops_at_a_damaged_chunk_and_play_goes_on(store):
    positions(store, DRAW, 8)
    run(store, "UPDATE pages SET text = replace(text, '1', '2')")
    with pytest.raises(Refused, match="earlier moves is damaged"):
        positions(store, {"do": "undo"}, 5)
    assert reopened(store).state.attempt.turn.board.moves == 8
    positions(store, DRAW, 1)


UNSOUND = {
    "a lost pile": {"0": ""},
    "a pile of no design": {"999": ""},
    "a counter of the wrong kind": {"redeals": "many"},
    "no patch": [],
}


@pytest.mark.parametrize("patch", UNSOUND.values(), ids=UNSOUND)
def test_a_chunk_is_checked_only_when_undo_or_a_hint_reaches_it(store, patch):
    positions(store, DRAW, 12)
    game = Patience()
    saved = game.dump(reopened(store).state)
    text = json.dumps([patch, *json.loads(saved["pages"][saved["attempt"]["past"][0]])[1:]])
    key = saved["attempt"]["past"][0] = blake2b(text.encode(), digest_size=10).hexdigest()
    saved["pages"][key] = text
    state = game.load(saved, LATER)
    with pytest.raises(Refused, match="earlier moves is damaged"):
        advice.packed(state.attempt)
    state = game.update(state, Move(0, {"do": "undo", "count": 8}), 0).state
    with pytest.raises(Refused, match="earlier moves is damaged"):
        game.update(state, Move(0, {"do": "undo"}), 0)


@pytest.mark.parametrize("patch", UNSOUND.values(), ids=UNSOUND)
def test_a_move_that_is_spelt_out_is_checked_at_once(store, patch):
    positions(store, DRAW, 12)
    saved = spelt_out(reopened(store).state)
    saved["attempt"]["past"][0] = patch
    with pytest.raises(Refused, match="state"):
        Patience().load(saved, LATER)


def test_a_damaged_chunk_of_undone_moves_does_not_hold_up_a_new_game(store):
    positions(store, {"do": "new"}, 1)
    positions(store, DRAW, 12)
    positions(store, {"do": "undo"}, 13)
    run(store, "UPDATE pages SET text = '['")
    positions(store, {"do": "new"}, 1)
    assert len(store.set_aside.all()) == 1


def test_a_stored_game_that_has_lost_a_card_is_set_aside(store):
    positions(store, DRAW, 1)
    run(store, """UPDATE snapshots SET state = json_set(state, '$.attempt.board."0"', '')""")
    assert reopened(store).moves == 0
    assert "Games Set Aside" in store.damage.notes[0]
