"""A long game, whose older moves are sealed into pages."""

import json
import sqlite3
from contextlib import closing

import pytest

from decktop.core.playable import Refused
from decktop.patience.table import history
from decktop.patience.table.playable import Patience
from decktop.store import Store
from decktop.store.database import FILE_NAME
from tests.server.test_tables import DRAW, SETUP
from tests.tables import LATER, runtime_on


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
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


def test_the_flat_form_of_files_and_of_older_stores_loads_into_pages(store):
    positions(store, DRAW, 30)
    game, state = Patience(), reopened(store).state
    flat = game.flat(state)
    assert (flat["version"], [*map(type, flat["attempt"]["past"])]) == (1, [dict] * 30)
    assert game.dump(game.load(flat, LATER)) == game.dump(state)


def test_undo_stops_at_a_damaged_page_and_play_goes_on(store):
    positions(store, DRAW, 8)
    run(store, "UPDATE pages SET text = replace(text, '1', '2')")
    with pytest.raises(Refused, match="earlier moves is damaged"):
        positions(store, {"do": "undo"}, 5)
    assert reopened(store).state.attempt.turn.board.moves == 8
    positions(store, DRAW, 1)
