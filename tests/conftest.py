import asyncio
import gc
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.app import App
from tests.guests import Party
from tests.launch import ClockedServer, Server

# A shell's `&` has Ctrl-C ignored, which the commands that tests interrupt would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    help = "install the package from the wheel and from git, under Python 3.11 and 3.13"
    parser.addoption("--release", action="store_true", help=help)
    help = "add the tests marked thorough, and run on the site every browser test that can"
    parser.addoption("--thorough", action="store_true", help=help)


def pytest_collection_modifyitems(config, items):
    """Leaves out the thorough tests, since even skipping thousands takes long."""
    if not config.option.thorough:
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_itemcollected(item):
    """Marks as slow every test that starts the server as a process."""
    if "server" in item.fixturenames:
        item.add_marker("slow")


def pytest_collection_finish():
    """Or every full garbage collection would go through all the tests and their imports."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _without_playwrights_loop(request):
    """It stays marked as running after a test in a browser, and `asyncio.run` would refuse."""
    if "start_chromium" in request.fixturenames:
        yield
        return
    loop = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(loop)


@pytest.fixture
def app(tmp_path):
    """The routes without a server, on a clock that stands still until the test moves it."""
    with App(tmp_path / "data") as app:
        yield app


@pytest.fixture
def server(tmp_path):
    """A real server, not yet started, with a data folder of its own."""
    server = Server(tmp_path / "data")
    yield server
    server.kill()


@pytest.fixture
def clocked(tmp_path):
    """A running server whose clock stands still until the test moves it."""
    with ClockedServer(tmp_path / "data") as server:
        yield server


@pytest.fixture
def threaded(monkeypatch):
    """Has a study work in a thread, which saves starting Python. Gives a list of the pools made."""
    pools = []

    def pool(_):
        pools.append(ThreadPoolExecutor(1))
        return pools[-1]

    monkeypatch.setattr("decktop.lab.work.runner.local_pool", pool)
    return pools


@pytest.fixture
def share():
    """Opens shared tables on a server."""
    parties = []

    def share(server, *path, **invitation):
        parties.append(Party(server, *path, **invitation))
        return parties[-1]

    yield share
    for party in parties:
        party.close()
