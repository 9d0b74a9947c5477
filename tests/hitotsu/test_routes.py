import json
from itertools import count

import pytest

from decktop import hitotsu
from tests.playing import move, save, view

GAME = hitotsu.play_hitotsu(hitotsu.start_hitotsu(200, ["Zoë", "一"], 7), {"draw": True})
TEXT = hitotsu.encode_hitotsu(GAME)


def changed(**fields):
    return json.dumps({**json.loads(TEXT), **fields})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_imported_game_is_exported_as_the_same_text(app, encoding):
    spaced = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert app.client.post("hitotsu/saved", content=spaced.encode(encoding)).is_success
    assert app.client.get("hitotsu/saved").content == TEXT.encode()
    assert app.client.get("tables/hitotsu/own").json()["view"]["players"] == ["Zoë", "一"]


def test_a_file_that_does_not_read_says_why_and_changes_nothing(app):
    app.client.post("hitotsu/saved", content=TEXT)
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
        answer = app.client.post("hitotsu/saved?file=a.json", content=text)
        assert answer.status_code == 422
        assert why in answer.json()["faults"][0]
    assert app.client.get("hitotsu/saved").content == TEXT.encode()


OWN = "tables/hitotsu/own"
TWO = {"players": ["Ann", "Bo"], "computers": [False, True]}


def play_on(api, moves):
    for _ in range(moves):
        seen = view(api, OWN)
        move(
            api, OWN, {"do": "play", "at": seen["at"], "move": seen["legal"][0]}
        ).raise_for_status()


def set_aside(api):
    return api.get("set-aside").json()


@pytest.mark.parametrize("how", ["new", "again", "import"])
def test_an_unfinished_game_is_set_aside_and_can_be_brought_back(app, how):
    api = app.client
    api.put(OWN, json={"setup": TWO})
    play_on(api, 1)
    begun = api.get("hitotsu/saved").text
    if how == "import":
        api.post("hitotsu/saved", content=TEXT)
    else:
        move(api, OWN, {"do": how})
    assert view(api, OWN)["hasDisplaced"]
    (aside,) = set_aside(api)
    api.post(f"set-aside/{aside['game']}/{aside['name']}").raise_for_status()
    assert api.get("hitotsu/saved").text == begun


def test_a_game_that_is_not_begun_or_is_over_or_is_the_same_is_not_set_aside(app):
    api = app.client
    api.put(OWN, json={"setup": TWO})
    move(api, OWN, {"do": "again"})
    for text in (hitotsu.encode_hitotsu(ending()[1]), TEXT, TEXT):
        api.post("hitotsu/saved", content=text).raise_for_status()
    assert set_aside(api) == []
    assert "hasDisplaced" not in view(api, OWN)


def ending():
    """A game that the person wins with their first legal move, before and after it."""
    for seed in count():
        game = hitotsu.start_hitotsu(1, TWO["players"], seed, computers=TWO["computers"])
        while game.phase != "over":
            before, game = game, hitotsu.play_hitotsu(game, hitotsu.hitotsu_computer(game))
        if before.to_play == 0 and len(hitotsu.hitotsu_moves(before)) == 2:
            return before, game
    raise AssertionError


def test_one_game_counts_once_however_often_it_is_finished_and_is_followed_by_a_new_one(app):
    api, text, next_games = app.client, hitotsu.encode_hitotsu(ending()[0]), set()
    api.post("hitotsu/saved", content=text)
    file = save(api, OWN)
    for route, content in [("saved-games?file=a", file)] * 2 + [("hitotsu/saved", text)]:
        api.post(route, content=content).raise_for_status()
        play_on(api, 1)
        move(api, OWN, {"do": "again"})
        next_games.add(api.get("hitotsu/saved").text)
    assert api.get("statistics.csv").text.splitlines()[1].startswith('"Hitotsu",1,1,')
    assert len(next_games) == 3
