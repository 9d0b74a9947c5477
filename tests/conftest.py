import pytest

from tests.launch import ClockedServer, Server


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
