"""Plays, saves and watches games through the routes."""

import json
import random
import sqlite3
from contextlib import closing
from hashlib import sha256

from decktop import patience
from decktop.store.database import FILE_NAME
from tests.pairs.packs.samples import filled, picture
from tests.test_playables import PLAYERS
from tests.waiting import wait_until

TABLES = {game: f"tables/{game}/{'klondike' if game == 'patience' else 'own'}" for game in PLAYERS}
TABLE = "tables/patience/test"
SETUP = {"setup": {"design": patience.catalogue()["klondike"].read_text("utf-8")}}
DRAW = {"do": "play", "move": "stock"}


def live(server, path):
    return server.socket(f"{path}/live")


def hear(socket, kind):
    while (message := json.loads(socket.recv(timeout=10)))["type"] != kind:
        pass
    return message


def say(socket, kind, **message):
    socket.send(json.dumps({"type": kind, **message}))


def view(api, table):
    return api.get(table).raise_for_status().json()["view"]


def move(api, table, move):
    return api.post(f"{table}/moves", json={"after": api.get(table).json()["moves"], "move": move})


def play(api, game, count=6):
    """Starts the game if need be, and makes some moves of any kind but a new deal."""
    setup, choices = PLAYERS[game]
    if game == "hitotsu":
        setup = {"players": ["Ann", "Bo"], "computers": [False, False]}
    table, chance = TABLES[game], random.Random(count)
    api.put(table, json={"setup": setup}).raise_for_status()
    for _ in range(count):
        if (seat := view(api, table).get("passTo")) is not None:
            move(api, table, {"do": "reveal", "seat": seat})
        offered = choices(view(api, table))
        within = [each for each in offered if each["do"] not in ("new", "restart", "pack")]
        assert move(api, table, chance.choice(within)).status_code in (200, 409)
    if game == "hitotsu":
        move(api, table, {"do": "cover"})
    return table


def save(api, table):
    return api.get(f"{table}/file").raise_for_status().content


def resealed(members):
    """As docs/reference/storage.md says."""
    members = {key: value for key, value in members.items() if key != "sha256"}
    text = json.dumps(members, sort_keys=True, separators=(",", ":"))
    return json.dumps({**members, "sha256": sha256(text.encode()).hexdigest()}).encode()


def install_pack(data, colours=("red", "green")):
    folder = data / "Pairs/Packs/Paints"
    filled(folder, {f"{n}.png": picture(colour) for n, colour in enumerate(colours)})
    return folder


def open_pack(api, folder):
    table = TABLES["pairs"]
    api.put(table, json={"setup": {}})
    move(api, table, {"do": "open", "text": str(folder)})
    wait_until(lambda: not view(api, table)["loading"])
    assert view(api, table)["pack"]["name"] == "Paints"
    move(api, table, {"do": "flip", "card": 0})
    return table


def notes(server):
    """Gives what the desktop has been told about damage."""
    with live(server, "desktop") as socket:
        return hear(socket, "notice")["faults"]


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()
