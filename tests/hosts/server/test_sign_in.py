"""Only the holder of the data folder's token gets in, and the folder is private."""

import os
import re
import shutil
import socket
import stat
import subprocess
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from decktop import patience
from decktop.hosts.server.instance import Instance, LaunchError
from tests.launch import DECKTOP
from tests.waiting import wait_until

RELEASE = Path(__file__).parents[2] / "releases/0.1.0"
SOCKETS = ("desktop/live", "sharing/live", "tables/make24/own/live", "shared/any/live", "nowhere")
posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no modes and no shell scripts")


@pytest.fixture
def stranger(used_server):
    with httpx.Client(base_url=used_server.url, trust_env=False, verify=False) as client:
        yield client


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder):
    paths = (folder, *folder.rglob("*"))
    return [path for path in paths if not path.is_symlink() and path.stat().st_mode & 0o077]


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Basic TOKEN", "Bearer \xe9"])
def test_no_route_answers_without_the_token(used_server, stranger, header):
    paths = used_server.client.get(f"{used_server.url}openapi.json").json()["paths"]
    routes = [(method, re.sub("{.*?}", "own", path)) for path in paths for method in paths[path]]
    routes += [("get", "/"), ("get", "/openapi.json"), ("post", "/api/desktop/key")]
    headers = {"Authorization": header.replace("TOKEN", used_server.token).encode("latin-1")}
    statuses = {route: stranger.request(*route, headers=headers).status_code for route in routes}
    assert len(statuses) > 30
    assert statuses == dict.fromkeys(routes, 401)


@pytest.mark.parametrize("path", SOCKETS)
def test_no_websocket_opens_without_the_token(used_server, path):
    address = f"ws://127.0.0.1:{used_server.port}/api/{path}"
    with pytest.raises(InvalidStatus, match="401"):
        connect(address, proxy=None, subprotocols=["decktop", "wrong"])


def test_the_front_page_says_how_to_sign_in(used_server, stranger):
    for address in ("/", "/?token=wrong", "/?token="):
        page = stranger.get(address)
        assert (page.status_code, "not signed in" in page.text) == (401, True)
        assert used_server.token not in page.text


def test_the_cookie_opens_nothing(used_server, stranger):
    signed_in = stranger.get(used_server.link)
    assert (signed_in.status_code, len(stranger.cookies)) == (200, 1)
    assert used_server.token not in signed_in.headers["Set-Cookie"] + signed_in.text
    assert stranger.get("/api/settings").status_code == 401


def test_a_browsers_key_is_good_at_one_port_only(server):
    key = {"Authorization": f"Bearer {server.start().api().post('desktop/key').json()}"}
    assert server.api().get("settings", headers=key).status_code == 200
    token = server.token
    server.kill()
    with socket.create_server(("127.0.0.1", server.port)):
        server.port = 0
        server.start()
    assert (server.token, server.api().get("settings", headers=key).status_code) == (token, 401)


@pytest.mark.parametrize("text", ["", "\n", "short", "\0" * 64], ids=len)
def test_a_token_that_is_no_secret_is_replaced(tmp_path, text):
    (tmp_path / "token").write_text(text)
    token = Instance(tmp_path).publish(1)
    assert (len(token), (tmp_path / "token").read_text()) == (64, token)


@posix
def test_the_browser_is_signed_in_by_a_private_file(server, tmp_path, usual_umask):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(
        f'#!/bin/sh\necho "$@" $(umask) > "{opened}.new"; mv "{opened}.new" "{opened}"'
    )
    browser.chmod(0o755)
    command = [*DECKTOP, "--data", server.start().data]
    subprocess.run(command, env={**os.environ, "BROWSER": str(browser)}, check=True, timeout=60)
    wait_until(opened.exists)
    page = server.data / "sign-in.html"
    assert opened.read_text().split() == [page.as_uri(), "0022"]
    assert (server.link in page.read_text(), stat.S_IMODE(page.stat().st_mode)) == (True, 0o600)


def test_a_second_launch_sends_nothing_to_a_port_that_the_first_has_not_taken(
    tmp_path, monkeypatch
):
    hurried = SimpleNamespace(monotonic=count().__next__, sleep=lambda _: None)
    monkeypatch.setattr("decktop.hosts.server.instance.time", hurried)
    with socket.create_server(("127.0.0.1", 0)) as other:
        Instance(tmp_path).publish(other.getsockname()[1])  # as an earlier run has left it
        first = Instance(tmp_path)
        assert first.claim()
        with pytest.raises(LaunchError, match="but does not answer"):
            Instance(tmp_path).post("desktop/open")
        first.release()
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


@posix
def test_all_that_is_written_is_private(server, tmp_path, usual_umask):
    server.start(patience.catalogue()["golf"])
    server.api().put("tables/pairs/own", json={"setup": {}}).raise_for_status()
    backup, restored = tmp_path / "backup", tmp_path / "restored"
    subprocess.run([*DECKTOP, "backup", backup, "--data", server.data], check=True)
    for each in (backup, RELEASE / "everything.backup"):
        subprocess.run([*DECKTOP, "restore", each, "--data", restored], check=True)
    assert open_to_others(server.data) == open_to_others(restored) == []
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert not (restored / "token").exists()


@posix
def test_an_older_folder_is_tightened_and_other_files_keep_their_modes(
    server, tmp_path, usual_umask
):
    data = shutil.copytree(RELEASE / "data", server.data, copy_function=shutil.copyfile)
    photos = tmp_path / "photos"
    photos.mkdir()
    (photos / "a.png").touch()
    (data / "Pairs/Packs/Linked").symlink_to(photos)
    (data / "notes.txt").touch()
    server.start()
    assert open_to_others(data) == [data / "notes.txt"]
    assert open_to_others(photos) == [photos, photos / "a.png"]


@posix
def test_a_folder_that_all_users_share_is_refused(server):
    server.data.mkdir()
    server.data.chmod(0o1777)
    done = server.launch_again()
    assert (done.returncode, "not yours alone" in done.stderr) == (1, True)
    assert stat.S_IMODE(server.data.stat().st_mode) == 0o1777
