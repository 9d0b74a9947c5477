import json

import pytest

from decktop import hitotsu

GAME = hitotsu.play_hitotsu(hitotsu.start_hitotsu(200, ["Zoë", "一"], 7), {"draw": True})
TEXT = hitotsu.encode_hitotsu(GAME)


def changed(**fields):
    return json.dumps({**json.loads(TEXT), **fields})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_imported_game_is_exported_as_the_same_text(clocked, encoding):
    spaced = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert clocked.client.post("hitotsu/saved", content=spaced.encode(encoding)).is_success
    assert clocked.client.get("hitotsu/saved").content == TEXT.encode()
    assert clocked.client.get("tables/hitotsu/own").json()["view"]["players"] == ["Zoë", "一"]


def test_a_file_that_does_not_read_says_why_and_changes_nothing(clocked):
    clocked.client.post("hitotsu/saved", content=TEXT)
    later = {**hitotsu.HITOTSU_CLASSIC, "mode": "launcher"}
    for text, why in [
        ("", "a.json: error: the file is empty"),
        (TEXT[:-2], "a.json:1:"),
        ("[]", "not a saved game of Hitotsu"),
        (changed(v=2), "v: only version 1"),
        (changed(players=["Ann"]), "players: must be a list of 2 to 8 names"),
        (changed(options=later), "options: mode is a later version's rule"),
        (changed(moves=[{"draw": True}, {"take": True}]), 'moves[1]: {"take":true} is not legal'),
        (" " * 2**20 + TEXT, "larger than the limit of 1 MiB"),
    ]:
        answer = clocked.client.post("hitotsu/saved?file=a.json", content=text)
        assert answer.status_code == 422
        assert why in answer.json()["faults"][0]
    assert clocked.client.get("hitotsu/saved").content == TEXT.encode()
