"""Writes all that a user can store, as the fixture that later versions must open.

At each release: python -m tests.release. A folder in tests/releases/ never changes afterwards.
"""

import json
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from decktop import patience
from decktop.pairs.scores import Scores
from decktop.store.database import FILE_NAME
from tests.backups import back_up
from tests.guests import Party
from tests.launch import DECKTOP, ClockedServer
from tests.patience.test_catalogue import WINS
from tests.playing import TABLES, install_pack, play, save, view

RELEASES = Path(__file__).with_name("releases")
SURVEY = ("survey", "freecell", "--jobs", "1", "--json")
LONG = 333
"""Enough moves to fill a page of history."""
SEEN = {
    "patience": ("piles", "deal", "shuffle", "score", "moves", "canUndo", "canRedo"),
    "hitotsu": ("hand", "legal", "scores", "phase"),
    "make24": ("values", "steps"),
    "pairs": ("pack", "cards", "moves"),
}


def games(api):
    return {game: {key: view(api, TABLES[game])[key] for key in SEEN[game]} for game in SEEN}


def stored(api):
    """What a user would miss, through the routes."""
    designs = [each["id"] for each in api.get("designs").json() if each["yours"]]
    return {
        "games": games(api),
        "designs": {id: api.get(f"designs/{id}/file").text for id in designs},
        "draft": api.get("studio/drafts/draft1").json()["text"],
        "best": view(api, TABLES["pairs"])["best"],
        "settings": {k: v for k, v in api.get("settings").json().items() if k != "sharing.door"},
        "statistics": api.get("statistics.csv").text,
    }


def play_line(api, name, deal, line):
    table = f"tables/patience/{name}"
    api.put(table, json={"setup": {"design": api.get(f"designs/{name}").json()["text"]}})
    moves = [{"do": "new", "deal": deal}, *({"do": "play", "move": move} for move in line)]
    for after, move in enumerate(moves):
        api.post(f"{table}/moves", json={"after": after, "move": move}).raise_for_status()


def furnish(server):
    api, golf = server.client, patience.catalogue()["golf"].read_text("utf-8")
    Scores(server.data / "Pairs").write([{"source": "bundled:shapes", "moves": 9, "ms": 20_000}])
    for game in TABLES:
        play(api, game, 5)
    api.post("designs?file=mine.cardz", content=f"// Mine\n{golf}").raise_for_status()
    api.put("studio/drafts/draft1", json={"title": "Half", "text": '{"name": '}).raise_for_status()
    for key, value in {"felt": "blue", "sound": False, "patience.favourites": ["gaps"]}.items():
        api.put(f"settings/{key}", json={"value": value})
    deal, line = WINS["tri-peaks"]
    play_line(api, "tri-peaks", deal, line)
    play_line(api, "klondike-draw-three", 1, ["stock"] * LONG)
    with closing(Party(server)) as party:
        guest = party.join("Guest")
        party.deal()
        return {"id": party.id, "token": guest.token, "hand": guest.view["hand"]}


def write(folder):
    with (
        tempfile.TemporaryDirectory(prefix="decktop-") as scratch,
        ClockedServer(Path(scratch)) as server,
    ):
        seat = furnish(server)
        expected = {"stored": stored(server.client), "seat": seat, "written_ns": time.time_ns()}
        # Last, so that Pairs has not listed it under a path of this machine.
        install_pack(server.data, ("red", "green"))
        shutil.copytree(server.data / "Pairs", folder / "data/Pairs")
        # From a running server, so that some moves lie after their snapshot, as after a crash.
        with (
            closing(sqlite3.connect(server.data / FILE_NAME)) as live,
            closing(sqlite3.connect(folder / "data" / FILE_NAME)) as copy,
        ):
            live.backup(copy)
        back_up(server.data, folder / "everything.backup")
        for game, table in TABLES.items():
            (folder / f"{game}.decksave").write_bytes(save(server.client, table))
    subprocess.run([*DECKTOP, *SURVEY, "--deals", "3", "--out", "survey"], cwd=folder, check=True)
    for remade in ("survey.png", ".survey-lock"):
        (folder / "survey" / remade).unlink()
    (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(RELEASES / version("decktop"))
