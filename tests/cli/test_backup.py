"""`decktop backup` and `decktop restore`."""

import hashlib
import io
import json
import shutil
import sqlite3
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from decktop import patience
from decktop.core.errors import FileError, InputError
from decktop.hosts.server.instance import Instance
from decktop.pairs.scores import Scores
from decktop.store import Store, StoreError
from decktop.store.database import FILE_NAME, connect
from decktop.store.migrations import MIGRATIONS
from decktop.store.rows import table_names
from tests.backups import back_up, restore
from tests.guests import Party
from tests.launch import DECKTOP, ClockedServer
from tests.patience.commands import command_line  # noqa: F401
from tests.playing import TABLES, install_pack, open_pack, play, save, view

pytestmark = pytest.mark.slow

GOLF = patience.catalogue()["golf"].read_text("utf-8")
AT = "2020-01-01T00:00:00+00:00"


def furnish(server, who, colours):
    """Something in every table of the schema, under the same names for everyone."""
    api, pack = server.client, install_pack(server.data, colours)
    open_pack(api, pack)
    for game in ("patience", "hitotsu", "make24"):
        play(api, game, 3)
    api.post("designs?file=g.cardz", content=GOLF)
    api.post("designs?file=g.cardz", content=f"// {who}\n{GOLF}")
    for key, value in {"felt": who, "favourites": [who], who: True}.items():
        api.put(f"settings/{key}", json={"value": value})
    Party(server).close()
    Scores(server.data / "Pairs").write([{"source": str(pack), "moves": len(who), "ms": 5}])
    saves = {table: save(api, table) for table in TABLES.values()}
    with closing(connect(server.data)) as db, db:
        db.execute("INSERT INTO drafts VALUES ('d', 'Draft', ?, ?, NULL)", (who, AT))
        db.executemany(
            "INSERT INTO results VALUES (NULL, 'make24', 'timed', ?, ?, '{}', NULL)",
            [(len(who), AT)] * 2,
        )
        outcome = (
            "INSERT INTO outcomes VALUES (?, 'g', 'n', '', 'T', 'won', 1, 0, 1, 1, ?, ?, 0, 0)"
        )
        db.execute(outcome, (who, AT, AT))
        db.execute("INSERT INTO pages SELECT id, ?, '[]' FROM tables WHERE game = 'make24'", (who,))
    return saves


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """Ann's backup, taken while her server runs, and Robert's data folder."""
    root = tmp_path_factory.mktemp("backup")
    with ClockedServer(root / "ann") as ann, ClockedServer(root / "robert") as robert:
        games = furnish(ann, "ann", ("red", "green")), furnish(robert, "robert", ("blue", "pink"))
        back_up(ann.data, root / "ann.backup")
    return root, *games


@pytest.fixture
def backup(made):
    return made[0] / "ann.backup"


@pytest.fixture
def roberts(made, tmp_path):
    return Path(shutil.copytree(made[0] / "robert", tmp_path / "robert"))


def contents(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in table_names(db)}
    files = (path for path in folder.glob("*/**/*") if path.is_file())
    return rows, {str(path.relative_to(folder)): path.read_bytes() for path in files}


@pytest.fixture
def run(decktop):
    return lambda *arguments: decktop(*map(str, arguments))


def repacked(backup, changes):
    """With a true seal, as docs/reference/storage.md says."""
    out = io.BytesIO()
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(out, "w") as new:
        new.comment = bytes(64)
        for name, content in ({n: old.read(n) for n in old.namelist()} | changes).items():
            new.writestr(name, content)
    return sealed(out.getvalue())


def sealed(content):
    return content[:-64] + hashlib.sha256(content[:-64]).hexdigest().encode()


def test_restore_knows_every_table_of_the_schema(made, backup, tmp_path):
    restore(backup, tmp_path)
    rows, original = contents(tmp_path)[0], contents(made[0] / "ann")[0]
    original["settings"] = [row for row in original["settings"] if row[0] != "sharing.door"]
    assert {name: len(rows[name]) for name in rows} == {n: len(original[n]) or -1 for n in rows}
    numbered_afresh = {"tables", "snapshots", "events", "pages"}
    for name in rows.keys() - numbered_afresh:
        assert rows[name] == original[name]


def test_the_commands_carry_everything_to_a_new_folder(run, made, tmp_path):
    file, data = tmp_path / "b", tmp_path / "new"
    written = json.loads(run("backup", file, "--data", made[0] / "ann", "--json")[1])
    assert written["bytes"] == file.stat().st_size
    report = json.loads(run("restore", file, "--data", data, "--json")[1])
    added, games = report["added"], len(contents(made[0] / "ann")[0]["tables"])
    assert (added["games"], added["pictures"], report["notes"]) == (games, 2, [])
    assert "sharing.door" not in dict(contents(data)[0]["settings"])
    with ClockedServer(data) as server:
        for table in (TABLES["patience"], TABLES["hitotsu"], TABLES["make24"]):
            assert save(server.client, table) == made[1][table]
        pack = view(server.client, TABLES["pairs"])["pack"]["source"]
    assert pack == str(data / "Pairs/Packs/Paints")
    assert Scores(data / "Pairs").read() == [{"source": pack, "moves": 3, "ms": 5}]


def test_both_sides_are_kept_and_a_second_restore_adds_nothing(made, backup, roberts):
    _, anns_games, roberts_games = made
    assert len(restore(backup, roberts).notes) == 8  # four games, design, draft, pack, settings
    once = rows, _ = contents(roberts)
    assert (restore(backup, roberts).added.total(), contents(roberts)) == (0, once)
    assert [draft[1:3] for draft in rows["drafts"]] == [
        ("Draft", "robert"),
        ("Draft (restored)", "ann"),
    ]
    assert [result[3] for result in rows["results"]] == [6, 6, 3, 3]
    scores = {Path(each["source"]).name: each["moves"] for each in Scores(roberts / "Pairs").read()}
    assert scores == {"Paints": 6, "Paints (restored)": 3}
    with ClockedServer(roberts) as server:
        api = server.client
        settings = {"felt": "robert", "favourites": ["robert", "ann"], "robert": True, "ann": True}
        assert settings.items() <= api.get("settings").json().items()
        yours = [each["title"] for each in api.get("designs").json() if each["yours"]]
        assert yours == ["Golf", "Golf (restored)"]
        assert {table: save(api, table) for table in TABLES.values()} == roberts_games
        for aside in api.get("set-aside").json():
            api.post(f"set-aside/{aside['game']}/{aside['name']}").raise_for_status()
        assert save(api, TABLES["patience"]) == anns_games[TABLES["patience"]]
        assert view(api, TABLES["pairs"])["pack"]["source"].endswith("Paints (restored)")


def test_a_damaged_backup_changes_nothing(made, backup, roberts, tmp_path):
    def database(script):
        copy = tmp_path / "copy"
        copy.write_bytes(zipfile.ZipFile(io.BytesIO(sound)).read(FILE_NAME))
        with closing(sqlite3.connect(copy)) as db:
            db.executescript(script)
        return repacked(backup, {FILE_NAME: copy.read_bytes()})

    sound, before, file = backup.read_bytes(), contents(roberts), tmp_path / "bad"
    size_at = sound.rindex(b"PK\1\2") + 24
    flips = range(100, len(sound), len(sound) // 20)
    newer = b'{"format": "decktop-backup", "version": 2}'
    for content, cause in [
        (b"", "not a backup"),
        (made[1][TABLES["pairs"]], "not a backup"),
        (sound[:-1], "cut short"),
        *((sound[:n] + bytes([sound[n] ^ 1]) + sound[n + 1 :], "checksum") for n in flips),
        (sealed(sound[:size_at] + b"\xf0" * 4 + sound[size_at + 4 :]), "more than it can"),
        (repacked(backup, {"decktop-backup.json": newer}), "newer Decktop"),
        (repacked(backup, {"Pairs/../../out": b""}), "outside"),
        (repacked(backup, {"Pairs/..\\..\\out": b""}), "outside"),
        (repacked(backup, {str(tmp_path / "out"): b""}), "outside"),
        (repacked(backup, {"port": b"1"}), "not ours"),
        (repacked(backup, {FILE_NAME: b"no database"}), "database is damaged"),
        (database("PRAGMA user_version = 999"), "newer Decktop"),
        (database("CREATE VIEW v AS SELECT 1"), "not Decktop's"),
        (database("UPDATE settings SET value = '{'"), "settings.value"),
        (database("UPDATE tables SET moves = 'many'"), "tables.moves"),
        (database("UPDATE snapshots SET state = '{'"), "cannot be read"),
        (database("UPDATE rooms SET game = 'chess'"), "unknown kind"),
    ]:
        file.write_bytes(content)
        for folder in (roberts, tmp_path / "out"):
            with pytest.raises(FileError, match=cause):
                restore(file, folder)
    assert (contents(roberts), (tmp_path / "out").exists()) == (before, False)


@pytest.mark.parametrize("stop", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_restore_that_stops_half_way_is_taken_back(backup, roberts, monkeypatch, stop):
    before, rename, calls = contents(roberts), Path.rename, iter(range(99))

    def second_fails(path, target):
        if next(calls) == 1:
            raise stop
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", second_fails)
    with pytest.raises((StoreError, KeyboardInterrupt)):
        restore(backup, roberts)
    assert contents(roberts) == before


def test_restore_waits_for_the_server_to_quit(run, backup, roberts):
    instance = Instance(roberts)
    assert instance.claim()
    code, _, err = run("restore", backup, "--data", roberts)
    instance.release()
    assert (code, "quit it" in err) == (1, True)


def test_a_refused_backup_makes_no_data_folder(run, tmp_path):
    (tmp_path / "bad").write_bytes(b"no backup")
    assert run("restore", tmp_path / "bad", "--data", tmp_path / "new")[0] == 2
    assert not (tmp_path / "new").exists()


def test_a_backup_does_not_drop_a_damaged_log(run, tmp_path):
    with closing(Store(tmp_path / "live")):
        log = shutil.copytree(tmp_path / "live", tmp_path / "killed") / f"{FILE_NAME}-wal"
    log.write_bytes(damaged := bytes(32) + log.read_bytes()[32:])
    code, _, err = run("backup", tmp_path / "b", "--data", log.parent)
    assert (code, "which mends it" in err) == (1, True)
    assert log.read_bytes() == damaged


def test_a_backup_of_an_older_schema_is_migrated(tmp_path):
    with closing(connect(tmp_path / "old", MIGRATIONS[:1])) as db, db:
        db.execute("INSERT INTO settings VALUES ('sound', 'false')")
    back_up(tmp_path / "old", tmp_path / "b")
    restore(tmp_path / "b", tmp_path / "new")
    assert contents(tmp_path / "new")[0]["settings"] == [("sound", "false")]


def test_a_backup_replaces_only_a_backup_and_only_when_whole(backup, roberts, tmp_path):
    with pytest.raises(InputError, match="not a backup"):
        back_up(roberts, roberts / FILE_NAME)
    target = Path(shutil.copy(backup, tmp_path / "b"))
    (roberts / FILE_NAME).write_bytes(b"damaged" * 100)
    with pytest.raises(StoreError):
        back_up(roberts, target)
    assert target.read_bytes() == backup.read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b", "robert"]


def test_too_much_for_a_backup_is_refused_before_any_is_written(roberts, tmp_path):
    resource = pytest.importorskip("resource")
    with (roberts / "Pairs/large").open("wb") as file:
        file.truncate(16 * 2**30 + 1)
    done = subprocess.run(
        [*DECKTOP, "backup", tmp_path / "b", "--data", roberts],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, "holds 16 GiB" in done.stderr) == (2, True), done.stderr
