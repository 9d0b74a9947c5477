"""Where the server listens for guests. The addresses are made up, and only loopback is bound."""

import asyncio
from contextlib import closing

import httpx
import ifaddr
import pytest

from decktop.games import GAMES
from decktop.hosts.server.instance import LaunchError
from decktop.hosts.server.ports import listen
from decktop.hosts.server.sharing.guest_app import create_guest_app
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.runtime.rooms.registry import RoomRegistry
from decktop.store import Store
from tests.launch import ClockedServer
from tests.tables import runtime_on

PUBLIC, GONE = "203.0.113.7", "10.9.9.9"
USUAL = GuestOptions(port=0)


@pytest.fixture
def machine(monkeypatch):
    """Its addresses, which a test may change."""
    addresses = [PUBLIC, "100.64.0.1", "172.32.0.1", "10.0.0.5", GONE, "192.168.1.2", "127.0.0.1"]

    def adapters():
        return [ifaddr.Adapter("eth", "eth", [ifaddr.IP(each, 24, "eth") for each in addresses])]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return addresses


@pytest.fixture
def bound(monkeypatch, machine):
    """The addresses that the listener asked for."""
    asked = []

    def on_loopback(host, port, liked, flag):
        if host == GONE:
            raise LaunchError("not available")
        asked.append(host)
        return listen("127.0.0.1", port if host == "127.0.0.1" else 0, liked, flag)

    monkeypatch.setattr("decktop.hosts.server.sharing.listener.listen", on_loopback)
    return asked


def invite(server):
    """Gives the addresses in the listener's links."""
    server.client.post("shared", json={}).raise_for_status()
    return [httpx.URL(url).host for url in server.client.get("sharing").json()["urls"]]


def test_it_takes_loopback_and_private_addresses_only(tmp_path, bound):
    with ClockedServer(tmp_path, USUAL) as server:
        assert invite(server) == ["192.168.1.2", "10.0.0.5"]
    assert bound == ["127.0.0.1", "192.168.1.2", "10.0.0.5"]


def test_it_follows_the_machine_to_a_new_network(tmp_path, machine, bound):
    machine[:] = [PUBLIC]
    with ClockedServer(tmp_path, USUAL) as server:
        assert invite(server) == invite(server) == ["127.0.0.1"]
        machine.append("172.16.0.9")
        assert invite(server) == ["172.16.0.9"]
    assert bound == ["127.0.0.1", "127.0.0.1", "172.16.0.9"]


@pytest.mark.parametrize(("host", "is_recalled"), [(PUBLIC, True), ("0.0.0.0", False)])
def test_an_address_that_is_asked_for_is_taken_but_every_address_is_not_recalled(
    tmp_path, machine, bound, host, is_recalled
):
    machine[:] = [PUBLIC]
    with ClockedServer(tmp_path, USUAL._replace(address=host)) as server:
        invite(server)
    with ClockedServer(tmp_path, USUAL) as server:
        assert server.client.get("sharing").json()["open"]
    assert bound == [host, host if is_recalled else "127.0.0.1"]


@pytest.mark.parametrize(
    ("host", "visitor", "status"),
    [(None, "192.168.1.9", 200), (None, PUBLIC, 403), ("192.168.1.2", PUBLIC, 200)],
)
def test_a_visitor_passed_on_from_the_internet_is_refused(tmp_path, host, visitor, status):
    async def front_page(app):
        in_memory = httpx.ASGITransport(app, client=(visitor, 1))
        async with httpx.AsyncClient(transport=in_memory) as client:
            return await client.get("http://guests.test/")

    with closing(Store(tmp_path)) as store:
        app = create_guest_app(
            RoomRegistry(GAMES, runtime_on(store).parts), GuestOptions(address=host)
        )
        assert asyncio.run(front_page(app)).status_code == status
