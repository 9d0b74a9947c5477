import pytest

from tests.launch import ClockedServer


@pytest.fixture(scope="module")
def used_server(tmp_path_factory):
    """A running server for the tests of one file that neither move its clock nor need it fresh."""
    with ClockedServer(tmp_path_factory.mktemp("data")) as server:
        yield server
