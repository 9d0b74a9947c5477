import sqlite3
from contextlib import closing

import pytest

from decktop.store import Store, StoreError, data_folder
from decktop.store.database import FILE_NAME, connect
from decktop.store.migrations import MIGRATIONS


def version(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_a_later_schema_keeps_what_was_stored(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.save_setting("sound", False)
    later = (*MIGRATIONS, "ALTER TABLE settings ADD COLUMN note TEXT DEFAULT 'new'")
    with closing(connect(tmp_path, later)) as db:
        assert db.execute("SELECT * FROM settings").fetchall() == [("sound", "false", "new")]
    assert version(tmp_path) == len(MIGRATIONS) + 1


def test_a_migration_that_fails_leaves_the_database_as_it_was(tmp_path):
    Store(tmp_path).close()
    with pytest.raises(StoreError, match="no such table"):
        connect(tmp_path, (*MIGRATIONS, "DROP TABLE settings; DROP TABLE nothing_here"))
    with closing(Store(tmp_path)) as store:
        assert store.settings() == {}
    assert version(tmp_path) == len(MIGRATIONS)


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    connect(tmp_path, (*MIGRATIONS, "CREATE TABLE future (x)")).close()
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="a newer Decktop"):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_the_option_comes_before_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKTOP_DATA", str(tmp_path / "variable"))
    assert data_folder() == tmp_path / "variable"
    assert data_folder(tmp_path / "option") == tmp_path / "option"
