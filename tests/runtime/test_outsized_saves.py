"""Saved games that are sealed properly, but cost far more to check than real ones."""

import json
import tracemalloc

import pytest

from tests.playing import play, resealed, save


@pytest.mark.parametrize(
    ("game", "part", "key"),
    [("patience", "attempt", "past"), ("make24", "hand", "merges"), ("pairs", "board", "order")],
)
def test_a_long_list_of_faults_does_not_fill_the_memory(app, game, part, key):
    members = json.loads(save(app.client, play(app.client, game, 0)))
    members["state"][part][key] = [None] * 50_000
    content = resealed(members)
    tracemalloc.start()
    try:
        assert app.client.post("saved-games", content=content).status_code == 422
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20
    finally:
        tracemalloc.stop()
