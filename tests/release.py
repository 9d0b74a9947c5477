"""Writes all that a user can store, as the fixture that later versions must open.

At each release: python -m tests.release. A folder in tests/releases/ never changes afterwards.
What the solver has learnt is left out, since that is a cache which each version makes afresh.
"""

import gzip
import hashlib
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from decktop import __version__, patience
from decktop.pairs.scores import Scores
from decktop.runtime.rooms.registry import LISTENER_SETTING
from decktop.store.database import FILE_NAME
from tests.backups import back_up
from tests.guests import Party
from tests.launch import DECKTOP, ClockedServer
from tests.pairs.packs.samples import picture
from tests.patience.test_catalogue import WINS
from tests.playing import DRAW, TABLES, install_pack, move, play, save, view
from tests.waiting import wait_until

RELEASES = Path(__file__).resolve().with_name("releases")
SURVEYS = {
    "survey": ("freecell",),
    "survey-with-effort": ("golf", "--effort", "200000"),
    "sweep": ("klondike", "--effort", "20000", "--sweep", "draw=1,3"),
}
LONG = 333
"""Enough moves to fill a page of history."""
SEEN = {
    "patience": ("piles", "deal", "shuffle", "score", "moves", "canUndo", "canRedo"),
    "hitotsu": ("hand", "legal", "scores", "phase"),
    "make24": ("values", "steps"),
    "pairs": ("pack", "cards", "moves"),
}
SOLITAIRES = HOUSE_RULES, VEGAS, OWN_DEAL, BY_HAND = (
    "golf", "vegas-klondike", "casino-klondike", "freecell",
)  # fmt: skip


def games(api):
    return {game: {key: view(api, TABLES[game])[key] for key in SEEN[game]} for game in SEEN}


def solitaires(api):
    def seen(name):
        shown = view(api, f"tables/patience/{name}")
        return {
            **{key: shown[key] for key in (*SEEN["patience"], "balance", "isOwnDeal")},
            "houseRules": shown["layout"]["houseRules"],
            "hand": [shown["hand"][key] for key in ("isOff", "isUsed", "fans")],
        }

    return {name: seen(name) for name in SOLITAIRES}


def _your_designs(api):
    return {
        each["id"]: f"designs/{each['id']}" for each in api.get("designs").json() if each["yours"]
    }


def _versions(api):
    def texts(path):
        numbers = [each["number"] for each in api.get(f"{path}/versions").json()]
        return [api.get(f"{path}/versions/{number}").text for number in numbers]

    return {id: texts(path) for id, path in _your_designs(api).items()}


_READERS = {
    "games": games,
    "solitaires": solitaires,
    "set aside": lambda api: sorted([it["game"], it["name"]] for it in api.get("set-aside").json()),
    "designs": lambda api: {
        id: api.get(f"{at}/file").text for id, at in _your_designs(api).items()
    },
    "versions": _versions,
    "draft": lambda api: api.get("studio/drafts/draft1").json()["text"],
    "best": lambda api: view(api, TABLES["pairs"])["best"],
    "settings": lambda api: {
        key: value for key, value in api.get("settings").json().items() if key != LISTENER_SETTING
    },
    "statistics": lambda api: api.get("statistics.csv").text,
}


def stored(api, kinds=_READERS):
    """Reads what a user would miss, through the routes. An earlier release has fewer kinds."""
    return {kind: _READERS[kind](api) for kind in kinds}


def survey_command(name, deals, folder):
    """Gives the arguments that begin or resume one of `SURVEYS` in a release's folder."""
    return "survey", *SURVEYS[name], f"--deals={deals}", f"--out={folder / name}", "--json"


def _play_solitaire(api, name, moves, *choices):
    table, design = f"tables/patience/{name}", api.get(f"designs/{name}", params={"set": choices})
    api.put(table, json={"setup": {"design": design.raise_for_status().json()["text"]}})
    for after, each in enumerate(moves):
        api.post(f"{table}/moves", json={"after": after, "move": each}).raise_for_status()


def _deal(number):
    return {"do": "new", "deal": number}


def _furnish_solitaires(api):
    deal, line = WINS["tri-peaks"]
    _play_solitaire(api, "tri-peaks", [_deal(deal), *({"do": "play", "move": m} for m in line)])
    _play_solitaire(api, "klondike-draw-three", [_deal(1), *[DRAW] * LONG])
    _play_solitaire(api, HOUSE_RULES, [_deal(1), DRAW, _deal(2), DRAW], "freeStart=true")
    _play_solitaire(api, VEGAS, [_deal(1), DRAW, _deal(2), DRAW])
    set_up = {"do": "setUp", "text": "7H KS 3D 9S 2C 9D 5H"}
    _play_solitaire(api, OWN_DEAL, [set_up, {**DRAW, "seen": ["AS"]}])
    loosen = {"do": "carry", "pile": 8, "index": 5, "count": 2, "to": {"x": 500, "y": 800}}
    fan = {"do": "fan", "pile": 9, "fan": "Right"}
    _play_solitaire(api, BY_HAND, [_deal(1), {"do": "rulesOff"}, loosen, fan])


def _furnish_designs(api):
    golf = patience.catalogue()["golf"].read_text("utf-8")
    added = api.post("designs?file=mine.cardz", content=f"// First\n{golf}").json()
    id = added["design"]["id"]
    _play_solitaire(api, id, [_deal(1), DRAW, _deal(2)])
    marked = api.get(f"designs/{id}/file?marked=true").text
    renamed = marked.replace("// First", "// Second").replace('"name": "Golf"', '"name": "Links"')
    assert api.post("designs?file=links.cardz", content=renamed).json()["design"]["id"] == id
    draft = {"title": "Half", "text": '{"name": ', "design": id}
    api.put("studio/drafts/draft1", json=draft).raise_for_status()


def _play_photos(api):
    """Gives a saved game of a pack of photos, and leaves that game set aside."""
    table = TABLES["pairs"]

    def choose(source):
        move(api, table, {"do": "pack", "source": source}).raise_for_status()
        wait_until(lambda: view(api, table)["pack"]["source"] == source)

    photos = [
        {"file": f"{ink}.png", "picture": api.post("pairs/pictures", content=picture(ink)).json()}
        for ink in ("navy", "olive", "teal")
    ]
    api.put(table, json={"setup": {}})
    choose(api.post("pairs/photos", json={"name": "Inks", "photos": photos}).json()["source"])
    for card in (0, 1):
        move(api, table, {"do": "flip", "card": card}).raise_for_status()
    saved = save(api, table)
    choose("bundled:shapes")
    return saved


def _furnish(server):
    """Uses everything, and gives the saved games by their names."""
    api = server.client
    Scores(server.data / "Pairs").write([{"source": "bundled:shapes", "moves": 9, "ms": 20_000}])
    saves = {"photos": _play_photos(api)}
    for game, table in TABLES.items():
        saves[game] = save(api, play(api, game, 5))
        if game != "pairs":
            play(api, game, 2)  # which the saved game then sets aside
            api.post("saved-games", content=saves[game]).raise_for_status()
            saves[game] = save(api, table)
    _furnish_solitaires(api)
    _furnish_designs(api)
    settings = {"felt": "blue", "sound": False, "patience.favourites": ["gaps"]}
    for key, value in (settings | {f"patience.rules.{HOUSE_RULES}": {"freeStart": True}}).items():
        api.put(f"settings/{key}", json={"value": value}).raise_for_status()
    return saves | {name: save(api, f"tables/patience/{name}") for name in SOLITAIRES}


def _share(server):
    with closing(Party(server)) as party:
        guest = party.join("Guest")
        party.deal()
        return {"id": party.id, "token": guest.token, "hand": guest.view["hand"]}


def _write_backup(data, target):
    """Backs up, and names /data in place of the folder. See docs/reference/storage.md."""
    back_up(data, target)
    with zipfile.ZipFile(target) as archive:
        members = [(member, archive.read(member)) for member in archive.infolist()]
    (first, manifest), *others = members
    with zipfile.ZipFile(target, "w") as archive:
        archive.comment = bytes(64)
        archive.writestr(first, json.dumps({**json.loads(manifest), "folder": "/data"}))
        for member, content in others:
            archive.writestr(member, content)
    unsealed = target.read_bytes()[:-64]
    target.write_bytes(unsealed + hashlib.sha256(unsealed).hexdigest().encode())


def _write_desktop(data, folder):
    with ClockedServer(data) as server:
        for name, content in _furnish(server).items():
            (folder / f"{name}.decksave").write_bytes(content)
        expected = {"seat": _share(server), "stored": stored(server.client)}
        # Last, so that Pairs has not listed it under a path of this machine.
        install_pack(data)
        shutil.copytree(data / "Pairs", folder / "data/Pairs")
        # From a running server, so that some moves lie after their snapshot, as after a crash.
        with (
            closing(sqlite3.connect(data / FILE_NAME)) as live,
            closing(sqlite3.connect(folder / "data" / FILE_NAME)) as copy,
        ):
            live.backup(copy)
        _write_backup(data, folder / "everything.backup")
    return expected


def _write_browser(folder):
    """Goes on with the backup on the site, in German, and keeps what the browser has stored."""
    from playwright.sync_api import expect, sync_playwright

    from tests.browser import storage
    from tests.browser.clocked_site import ClockedSite
    from tests.chromium import launch

    with sync_playwright() as playwright, ClockedSite() as site:
        context = launch(playwright).new_context()
        desktop = storage.visit(context, site)
        with desktop.page.expect_navigation():
            choose = "(language) => language.chooseLanguage('de')"
            desktop.page.evaluate(f"void hook.load('language/language.js').then({choose})")
        backup = (folder / "everything.backup").read_bytes()
        desktop.api.post("backup", content=backup).raise_for_status()
        move(desktop.api, f"tables/patience/{VEGAS}", DRAW).raise_for_status()
        desktop.button("Spielen").click()
        desktop.open("patience", VEGAS)
        expect(desktop.front.locator(".card[aria-label]").first).to_be_visible()
        wait_until(lambda: {"windows", "patience.recent"} <= {*desktop.api.get("settings").json()})
        expected = stored(desktop.api)
        desktop.page.goto("about:blank")  # at which the page stores its copies
        kept = storage.read(context, site)
    (folder / storage.FILE_NAME).write_bytes(gzip.compress(kept.encode(), mtime=0))
    return expected


def _refuse_paths(folder, *paths):
    for file in filter(Path.is_file, folder.rglob("*")):
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        for path in paths:
            assert f"{path}/".encode() not in content, f"{file.name} names {path}"


def write(target):
    """Writes the whole folder, or nothing."""
    with tempfile.TemporaryDirectory(prefix="decktop-") as scratch:
        (folder := Path(scratch, "release")).mkdir()
        expected = _write_desktop(Path(scratch, "data"), folder)
        expected["site"] = _write_browser(folder)
        (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")
        for name in SURVEYS:
            command = [*DECKTOP, *survey_command(name, 3, folder)]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            for remade in (*(folder / name).rglob("*.png"), *(folder / name).rglob(".survey-lock")):
                remade.unlink()
        _refuse_paths(folder, scratch, RELEASES.parents[1], Path.home())
        shutil.copytree(folder, target)


if __name__ == "__main__":
    if (release := RELEASES / __version__).exists():
        sys.exit(f"{release} is there already, and a release's folder never changes")
    write(release)
    print(f"Wrote {release}")
