"""The second listener, which opens and closes while the server runs."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from pydantic import TypeAdapter, ValidationError

from decktop.hosts.server.config import configure
from decktop.hosts.server.instance import LaunchError
from decktop.hosts.server.ports import listen
from decktop.hosts.server.sharing import limits
from decktop.hosts.server.sharing.addresses import LOOPBACK, hosts_for, private_addresses
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.hosts.server.sharing.rooms import Rooms
from decktop.store import Store

USUAL_PORT = 7753
SETTING = "sharing.door"
_Place = tuple[str | None, int, str | None]
_REMEMBERED: TypeAdapter[_Place] = TypeAdapter(_Place)
"""Host, port and public address, kept while the door is open."""
_EVERY_ADDRESS = ("0.0.0.0", "::")
"""Never taken from a setting, which 0.1.0 or another machine may have written."""
_FLAGS = "--share-port or --share-host"

_log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is for the owner's server, which then closes this one."""
        yield


class GuestListener:
    def __init__(self, options: GuestOptions, rooms: Rooms, store: Store) -> None:
        """Takes its port at once if it is to open at the start. Raises `LaunchError`."""
        self.options = options
        self.on_change: Callable[[], object] = lambda: None
        self.urls: list[str] = []
        """Where guests find it, the likeliest first. Empty while it is closed."""
        self._rooms, self._store = rooms, store
        self._last_port: int | None = None
        self._listeners: list[socket.socket] = []
        self._known: set[str] = set()
        """The private addresses that the machine had when the door last opened."""
        self._serving: tuple[_Server, asyncio.Task[None]] | None = None
        self._turn = asyncio.Lock()
        was_open = bool(rooms.shared) and self._recall()
        if options.opens_at_start:
            self._listen()
        elif was_open:
            try:
                self._listen()
            except LaunchError as error:
                _log.warning("The guests' door stays closed: %s", error)

    def _recall(self) -> bool:
        """Guests of a table that is under way are knocking where the door last was."""
        try:
            host, self._last_port, url = _REMEMBERED.validate_python(
                self._store.settings()[SETTING]
            )
        except (KeyError, ValidationError):
            return False
        if not self.options.opens_at_start:
            given, host = self.options, None if host in _EVERY_ADDRESS else host
            self.options = given._replace(
                host=given.host or host, public_url=given.public_url or url
            )
        return True

    def _listen(self) -> None:
        host, url = self.options.host, self.options.public_url
        # Even where any port will do, guests are waiting at the last one.
        asked = self.options.port
        liked = (self._last_port, USUAL_PORT if asked is None else None)
        self._listeners = [listen(host or LOOPBACK, asked or None, liked, _FLAGS)]
        bound, port = self._listeners[0].getsockname()[:2]
        hosts = hosts_for(bound) if host else self._listen_privately(port) or [LOOPBACK]
        self.urls = [url] if url else [f"http://{each}:{port}/" for each in hosts]
        self._last_port = port
        self._store.save_setting(SETTING, [host, port, url])

    def _listen_privately(self, port: int) -> list[str]:
        """Gives the addresses that it took."""
        addresses, taken = private_addresses(), []
        self._known = set(addresses)
        for address in addresses:
            try:
                self._listeners.append(listen(address, port, (), _FLAGS))
                taken.append(address)
            except LaunchError as error:
                _log.warning("The guests' door leaves out an address: %s", error)
        return taken

    async def follow_network(self) -> None:
        """Opens an open door anew if the machine has gained an address. Its pages reconnect."""
        async with self._turn:
            if self._serving and not self.options.host and set(private_addresses()) - self._known:
                await self._stop_serving()
                try:
                    self._serve()
                except LaunchError as error:
                    _log.warning("The guests' door stays closed: %s", error)
                self.on_change()

    async def open(self) -> None:
        """Raises `LaunchError`."""
        async with self._turn:
            if not self._serving:
                self._serve()
                self.on_change()

    def _serve(self) -> None:
        from decktop.hosts.server.sharing.guest_app import create_guest_app

        if not self._listeners:
            self._listen()
        _allow_many_sockets()
        config = configure(create_guest_app(self._rooms, self.options), self._store)
        config.lifespan, config.limit_concurrency = "off", limits.SOCKETS + 1000
        server = _Server(config)
        self._serving = server, asyncio.create_task(server.serve(self._listeners))

    async def close(self) -> None:
        """For good: it will not open by itself at the next start."""
        await self.stop()
        self._store.save_setting(SETTING, None)

    async def stop(self) -> None:
        async with self._turn:
            await self._stop_serving()
            self.on_change()

    async def _stop_serving(self) -> None:
        if self._serving:
            server, task = self._serving
            server.should_exit = True
            await task
        self._serving, self._listeners, self.urls = None, [], []


def _allow_many_sockets() -> None:
    """Many systems start a process with room for 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard < 0 else min(hard, 2 * limits.SOCKETS)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
