"""Whatever has been confirmed is on the disk, and not only in the system's memory."""

import errno
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from decktop.store import Store
from tests.waiting import wait_until

DATABASE, LOG = "decktop.sqlite", "decktop.sqlite-wal"


class Disk:
    """Keeps of the database's log only what it held when it was last flushed."""

    def __init__(self, data):
        self.data, self.flushes, self.log = data, 0, b""
        self.is_free = threading.Event()
        self.is_free.set()

    def fsync(self, descriptor):
        if os.path.samestat(os.fstat(descriptor), (self.data / LOG).stat()):
            log = (self.data / LOG).read_bytes()
            self.flushes += 1
            assert self.is_free.wait(30)
            self.log = log

    def after_power_cut(self, folder):
        folder.mkdir()
        (folder / DATABASE).write_bytes((self.data / DATABASE).read_bytes())
        (folder / LOG).write_bytes(self.log)
        return closing(Store(folder))


@pytest.fixture
def disk(clocked, monkeypatch):
    disk = Disk(clocked.data)
    monkeypatch.setattr(os, "fsync", disk.fsync)
    return disk


def test_a_confirmed_move_or_setting_survives(clocked, disk, tmp_path):
    clocked.client.put("tables/pairs/own", json={"setup": {}}).raise_for_status()
    wait_until(lambda: clocked.client.get("tables/pairs/own").json()["view"]["cards"])
    for n in range(2):
        move = {"after": n, "move": {"do": "flip", "card": n}}
        clocked.client.post("tables/pairs/own/moves", json=move).raise_for_status()
        with disk.after_power_cut(tmp_path / f"move-{n}") as store:
            assert store.tables.find("pairs", "own").moves == n + 1
    clocked.client.put("settings/sound", json={"value": False}).raise_for_status()
    with disk.after_power_cut(tmp_path / "setting") as store:
        assert store.settings() == {"sound": False}


def test_what_guests_are_shown_survives(clocked, disk, share, tmp_path):
    party = share(clocked)
    ann = party.join("Ann")
    party.deal()
    player = (party.owner, ann)[ann.view["toPlay"]]
    assert player.play() is None
    with (
        disk.after_power_cut(tmp_path / "cut") as store,
        closing(Store(clocked.data)) as live,
    ):
        name = "hitotsu-shared", party.id
        assert store.tables.find(*name).moves == live.tables.find(*name).moves > 2


def test_writes_that_come_during_a_flush_share_the_next(clocked, disk):
    disk.is_free.clear()
    with ThreadPoolExecutor(10) as pool, closing(Store(clocked.data)) as live:
        put = clocked.client.put
        answers = [pool.submit(put, f"settings/{n}", json={"value": n}) for n in range(10)]
        wait_until(lambda: len(live.settings()) == 10)
        were_answered = [answer.done() for answer in answers]
        disk.is_free.set()
        assert [answer.result().status_code for answer in answers] == [204] * 10
    assert (any(were_answered), disk.flushes <= 2) == (False, True)


def test_nothing_is_confirmed_after_a_flush_has_failed(clocked, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as failing:
        failing.setattr(os, "fsync", fail)
        first = clocked.client.put("settings/sound", json={"value": 1})
    second = clocked.client.put("settings/sound", json={"value": 2})
    assert (first.status_code, second.status_code) == (507, 507)
    assert "disk is failing" in first.json()["detail"]
