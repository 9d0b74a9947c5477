"""Expert at real tables, where it thinks in a worker."""

import json
import sqlite3
from contextlib import closing

from decktop import hitotsu
from tests.guests import Player

TABLE = "tables/hitotsu/own"


def test_the_log_holds_experts_moves_and_a_saved_game_its_level(clocked):
    setup = {"players": ["A", "B"], "computers": [True, True], "levels": ["expert", "easy"]}
    clocked.client.put(TABLE, json={"setup": {**setup, "computerMs": 0, "seed": 1}})
    with closing(
        Player(f"{clocked.url}api/{TABLE}/live", additional_headers=clocked.headers)
    ) as page:
        page.send({"type": "attend", "attending": True})
        page.until(lambda _: page.view["phase"] == "over")
    saved = clocked.client.get(f"{TABLE}/file").content
    moves = list(hitotsu.decode_hitotsu(clocked.client.get("hitotsu/saved").text).moves)

    game, experts = hitotsu.start_hitotsu(1, ["A", "B"], 1, computers=[True, True]), []
    for move in moves:
        assert move == hitotsu.level_move(game, setup["levels"][game.to_play])
        experts += [{"move": move}] * (game.to_play == 0)
        game = hitotsu.play_hitotsu(game, move)
    with closing(sqlite3.connect(clocked.data / "decktop.sqlite")) as db:
        replies = db.execute("SELECT data FROM events WHERE kind = 'reply' ORDER BY number")
        assert [json.loads(data)["answer"] for (data,) in replies] == experts

    clocked.client.post("hitotsu/saved", content=hitotsu.encode_hitotsu(game))
    assert clocked.client.get(TABLE).json()["view"]["levels"] == ["classic", "classic"]
    assert clocked.client.post("saved-games", content=saved).is_success
    assert clocked.client.get(TABLE).json()["view"]["levels"] == ["expert", "easy"]
