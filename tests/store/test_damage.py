"""What is damaged is set aside, the user is told where, and the rest is kept."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from decktop.store import Store, StoreError, salvage
from decktop.store.database import FILE_NAME, connect
from decktop.store.migrations import MIGRATIONS
from decktop.store.tables import Snapshot

LOG = f"{FILE_NAME}-wal"
SETTINGS = {f"key {n}": "x" * 200 for n in range(200)}


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """A folder as a quit leaves it, and one as a kill does."""
    quit, killed = tmp_path_factory.mktemp("quit"), tmp_path_factory.mktemp("killed")
    with closing(Store(quit)) as store:
        for key, value in SETTINGS.items():
            store.save_setting(key, value)
        shutil.copytree(quit, killed, dirs_exist_ok=True)
    return quit, killed


@pytest.fixture
def quit(originals, tmp_path):
    return shutil.copytree(originals[0], tmp_path / "data")


@pytest.fixture
def killed(originals, tmp_path):
    return shutil.copytree(originals[1], tmp_path / "data")


def stored(folder):
    return {
        name: (folder / name).read_bytes() for name in (FILE_NAME, LOG) if (folder / name).exists()
    }


def spoil(path, at, count=64):
    content = bytearray(path.read_bytes())
    content[at : at + count] = random.Random(at).randbytes(count)
    path.write_bytes(content)


def mended(folder):
    """The settings that are left."""
    found = stored(folder)
    with closing(Store(folder)) as store:
        (place,) = (folder / "Damaged").iterdir()
        assert stored(place) == found
        assert str(place) in store.damage.notes[0]
        store.save_setting("key 0", SETTINGS["key 0"])
    with closing(Store(folder)) as store:
        assert store.damage.notes == []
        assert store.settings().items() <= SETTINGS.items()
        return len(store.settings())


def page_of(folder, text):
    return (folder / FILE_NAME).read_bytes().index(text + b'"x') // 4096 * 4096


def test_a_file_that_is_no_database(quit):
    spoil(quit / FILE_NAME, 0)
    assert mended(quit) == 1


def test_a_damaged_page_loses_only_its_own_rows(quit):
    spoil(quit / FILE_NAME, page_of(quit, b"key 100"))
    assert 180 <= mended(quit) < 200


def test_a_file_cut_short(quit):
    (quit / FILE_NAME).write_bytes(stored(quit)[FILE_NAME][: page_of(quit, b"key 150")])
    assert 130 <= mended(quit) <= 150


def test_a_missing_table(quit):
    with closing(sqlite3.connect(quit / FILE_NAME)) as db:
        db.execute("DROP TABLE outcomes")
    assert mended(quit) == 200


def test_a_large_database_is_checked_after_the_start_and_mended_at_the_next(quit, monkeypatch):
    monkeypatch.setattr(salvage, "CHECKED_AT_ONCE", 0)
    assert salvage.check(quit)
    with closing(sqlite3.connect(quit / FILE_NAME)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'results'").fetchone()
    spoil(quit / FILE_NAME, 4096 * (page - 1))
    with closing(Store(quit)) as store:
        assert (store.damage.notes, salvage.check(quit)) == ([], False)
    assert mended(quit) == 200


@pytest.mark.parametrize(("share", "least", "most"), [(0, 1, 1), (0.5, 70, 110)])
def test_a_damaged_log_is_kept_though_sqlite_would_drop_it(killed, share, least, most):
    spoil(killed / LOG, int(share * (killed / LOG).stat().st_size))
    assert least <= mended(killed) <= most


@pytest.mark.parametrize("at", range(32))
def test_one_wrong_bit_in_the_logs_header_is_noticed(killed, at):
    content = bytearray((killed / LOG).read_bytes())
    content[at] ^= 1
    (killed / LOG).write_bytes(content)
    assert mended(killed) == 1


@pytest.mark.parametrize("has_only_begun", [False, True])
def test_what_a_log_held_before_it_began_again_is_no_damage(killed, tmp_path, has_only_begun):
    with closing(Store(killed)) as store:
        for key in ("first", "second"):
            store.db.execute("PRAGMA wal_checkpoint")
            before = stored(killed)[LOG]
            store.save_setting(key, 1)
        again = shutil.copytree(killed, tmp_path / "again")
    if has_only_begun:
        (again / LOG).write_bytes(stored(again)[LOG][:32] + before[32:])
    with closing(Store(again)) as store:
        assert (len(store.settings()), store.damage.notes) == (202 - has_only_begun, [])


def test_an_index_that_differs_from_its_rows_would_hide_a_game_and_is_rebuilt(quit):
    with closing(Store(quit)) as store:
        store.tables.create("game", "hidden", Snapshot(0, {}, {}))
        select = "SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_autoindex_tables_1'"
        (page,) = store.db.execute(select).fetchone()
    content = bytearray((quit / FILE_NAME).read_bytes())
    content[content.index(b"hidden", 4096 * (page - 1))] = ord("r")
    (quit / FILE_NAME).write_bytes(content)
    with closing(sqlite3.connect(quit / FILE_NAME)) as db:
        assert db.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    assert mended(quit) == 200
    with closing(Store(quit)) as store:
        assert store.tables.find("game", "hidden")


def test_a_log_without_its_database_is_kept(killed):
    (killed / FILE_NAME).unlink()
    assert mended(killed) == 1


def test_a_commit_torn_by_a_kill_is_no_damage(killed):
    spoil(killed / LOG, (killed / LOG).stat().st_size - 100)
    with closing(Store(killed)) as store:
        assert (len(store.settings()), store.damage.notes) == (199, [])


def test_what_cannot_be_set_aside_is_left_as_it_is(quit):
    spoil(quit / FILE_NAME, 0)
    found = stored(quit)
    (quit / "Damaged").touch()
    with pytest.raises(StoreError):
        Store(quit)
    assert stored(quit) == found


def test_a_newer_database_is_untouched_even_after_a_kill(tmp_path):
    with closing(connect(tmp_path / "live", (*MIGRATIONS, "CREATE TABLE future (x)"))):
        folder = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    found = stored(folder)
    with pytest.raises(StoreError, match="a newer Decktop"):
        Store(folder)
    assert stored(folder) == found


@pytest.mark.parametrize("value", ["'{'", "CAST(x'22ff22' AS TEXT)", "x'31'"])
def test_an_unreadable_setting_and_result(quit, value):
    with closing(sqlite3.connect(quit / FILE_NAME)) as db, db:
        db.execute(f"UPDATE settings SET value = {value} WHERE key = 'key 7'")
        for score, details in ((1, "'null'"), ("'two'", value)):
            row = f"NULL, 'g', 'b', {score}, '2020-01-01', {details}, NULL"
            db.execute(f"INSERT INTO results VALUES ({row})")
    with closing(Store(quit)) as store:
        assert store.settings().keys() == SETTINGS.keys() - {"key 7"}
        assert [result.score for result in store.best_results("g", "b", 10)] == [1]
        place = store.damage.notes[0].partition("went to ")[2]
    with closing(sqlite3.connect(place)) as db:
        assert db.execute(f"SELECT key FROM settings WHERE value = {value}").fetchall() == [
            ("key 7",)
        ]
