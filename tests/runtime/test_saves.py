"""A game goes from one Decktop to another as a file."""

import asyncio
import copy
import json
import random
from contextlib import suppress

import pytest

from decktop import patience
from decktop.core.errors import FileError
from decktop.core.playable import Move, Refused, Resumed
from decktop.games import GAMES
from decktop.runtime.saves import SaveFiles, stored_state
from decktop.store import Store
from tests.app import App
from tests.playing import TABLES, install_pack, live, move, open_pack, play, resealed, save, view
from tests.tables import runtime_on
from tests.test_playables import PLAYERS, walk

EDITS = 60
LEFT_BEHIND = {"pairs": {"loading": None, "hasSetAside": False}}
"""What a view says of its own Decktop, not of the game, as it is just after a file is opened."""


@pytest.fixture
def other(tmp_path):
    with App(tmp_path / "other") as app:
        yield app


@pytest.fixture
def lobby(tmp_path):
    store = Store(tmp_path)
    yield runtime_on(store).lobby
    store.close()


def open_game(app, content):
    return app.client.post("saved-games?file=a.decksave", content=content)


def test_every_game_goes_across_and_the_one_in_its_way_is_kept(app, other):
    here, there = app.client, other.client
    for game, table in TABLES.items():
        sent, displaced = save(here, play(here, game)), save(there, play(there, game, 3))
        for aside in there.get("set-aside").json():  # which play may have left
            there.delete(f"set-aside/{aside['game']}/{aside['name']}").raise_for_status()
        assert "Set Aside" in open_game(other, sent).json()["note"]
        assert (view(there, table), save(there, table)) == (view(here, table), sent)
        assert open_game(other, sent).json()["note"] == ""
        for wanted in (displaced, sent):
            (aside,) = (each for each in there.get("set-aside").json() if each["game"] == game)
            path = f"set-aside/{game}/{aside['name']}"
            there.post(path).raise_for_status()
            assert save(there, table) == wanted
        assert there.post(path).status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_every_state_of_play_can_be_carried(game, lobby):
    saves, playable = GAMES[game].save_format, GAMES[game].playable

    async def carry():
        for state, _, _ in list(walk(game, 5))[::9]:
            packed = json.loads(json.dumps(saves.export(state)))
            arrived = await saves.restore(packed, 200_000, lobby.effects.get(game))
            assert saves.export(arrived) == packed
            left_behind = LEFT_BEHIND.get(game, {})
            assert playable.view(arrived, 0) == playable.view(state, 0) | left_behind

    asyncio.run(carry())


def test_a_design_that_is_lacking_is_added_and_another_version_is_left(app, other):
    golf, here, there = (
        patience.catalogue()["golf"].read_text("utf-8"),
        app.client,
        other.client,
    )
    id = here.post("designs?file=g.cardz", content=golf).json()["design"]["id"]
    table = f"tables/patience/{id}"
    here.put(table, json={"setup": {"design": golf}})
    move(here, table, {"do": "play", "move": "stock"})
    assert open_game(other, save(here, table)).json()["key"] == id
    assert there.get(f"designs/{id}").json()["text"] == golf

    there.post("designs?file=g.cardz", content=f"// newer\n{golf}")
    open_game(other, save(here, table))
    newer = there.get(f"designs/{id}").json()["text"]
    shown = there.put(table, json={"setup": {"design": newer}}).json()["view"]
    assert (newer[:8], shown["piles"]) == ("// newer", view(here, table)["piles"])


def test_pairs_needs_its_pack_wherever_that_is(app, other):
    folder = install_pack(app.data)
    table = open_pack(app.client, folder)
    sent = save(app.client, table)
    folder.rename(folder.with_name("Gone"))
    assert 'needs the pack "Paints"' in open_game(other, sent).json()["faults"][0]
    assert other.client.get(table).status_code == 404
    theirs = install_pack(other.data)
    open_game(other, sent).raise_for_status()
    shown = view(other.client, table)
    assert shown["pack"]["source"] == str(theirs)
    assert shown["cards"] == view(app.client, table)["cards"]
    assert other.client.get(f"{other.url}{shown['cards'][0]['picture']}").status_code == 200


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(app):
    api = app.client
    table = play(api, "patience")
    sound = save(api, table)
    members = json.loads(sound)
    for content, cause in [
        (b"", "not a saved game"),
        (sound[:-200], "cut short"),
        (b"[" * 100_000, "not a saved game"),
        (b'{"g":"hitotsu"}', "Import"),
        (sound.replace(b'"timeMs":0', b'"timeMs":1'), "damaged or edited"),
        (json.dumps({**members, "version": 2}).encode(), "newer Decktop"),
        (resealed({**members, "game": "chess"}), 'no game called "chess"'),
        (resealed({**members, "table": "../x"}), "file.table"),
        (resealed({**members, "game": "\ud800"}), "damaged"),
    ]:
        assert cause in open_game(app, content).json()["faults"][0]
    assert (save(api, table), api.get("set-aside").json()) == (sound, [])
    tidied = json.dumps(members, indent=2).replace("\n", "\r\n").encode("utf-16")
    assert open_game(app, tidied).status_code == 200


def test_a_page_at_the_old_game_is_made_to_reconnect(app):
    table = play(app.client, "make24")
    with live(app, table) as socket:
        socket.recv(timeout=10)
        open_game(app, save(app.client, table))
        with pytest.raises(EOFError):
            socket.recv(timeout=10)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("game", GAMES)
def test_an_edited_state_is_refused_or_else_safe_to_play_on(game, lobby):
    playable, chance, refused = GAMES[game].playable, random.Random(1), 0
    packed = json.loads(json.dumps(GAMES[game].save_format.export([*walk(game, 2)][14].state)))
    table, paths = TABLES[game].rpartition("/")[2], [*places(packed)][1:]
    head = {"format": "decktop-saved-game", "version": 1, "game": game, "table": table}
    for _ in range(EDITS):
        edited = part = copy.deepcopy(packed)
        *path, last = chance.choice(paths)
        for key in path:
            part = part[key]
        part[last] = chance.choice([None, -1, 0, 3, 99, 2**70, 1.5, "", "AS0", [], {}, [[9, 99]]])
        content = resealed({**head, "timeMs": 200_000, "state": edited})
        try:
            asyncio.run(SaveFiles(GAMES, lobby).open(content, "edited"))
        except FileError:
            refused += 1
            continue
        state = playable.update(
            stored_state(GAMES, lobby.store.tables, game, table), Resumed(), 200_000
        ).state
        for n in range(24):
            choices = PLAYERS[game][1](playable.view(state, 0))
            event = Move(0, {"do": "undo"} if n < 16 and n % 8 else chance.choice(choices))
            with suppress(Refused):
                state = playable.update(state, event, 200_000).state
    assert refused > EDITS / 2
