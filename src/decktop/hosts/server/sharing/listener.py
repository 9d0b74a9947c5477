"""The guests' listener, which opens and closes while the server runs."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import uvicorn
from pydantic import TypeAdapter, ValidationError

from decktop.hosts.server.config import configure
from decktop.hosts.server.instance import LOOPBACK, LaunchError
from decktop.hosts.server.ports import listen
from decktop.hosts.server.sharing import limits
from decktop.hosts.server.sharing.addresses import link_addresses, private_addresses
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.runtime.rooms.registry import LISTENER_SETTING, RoomRegistry
from decktop.store import Store

USUAL_PORT = 7753
_SETTING_SHAPE = TypeAdapter(tuple[str | None, int, str | None])
"""The address, the port and the public URL."""
_EVERY_ADDRESS = ("0.0.0.0", "::")
"""These are never taken from a setting, which 0.1.0 or another machine may have written."""
_FLAGS = "--share-port or --share-host"

_log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves Ctrl-C to the owner's server, which then closes this one."""
        yield


class GuestListener:
    def __init__(self, options: GuestOptions, rooms: RoomRegistry, store: Store) -> None:
        """Takes its port at once if it is to open at the start. Raises `LaunchError`."""
        self.options = options
        self.on_change: Callable[[], object] = lambda: None
        self.urls: list[str] = []
        """Where guests find it, the likeliest first. Empty while it is closed."""
        self._rooms, self._store = rooms, store
        self._last_port: int | None = None
        self._sockets: list[socket.socket] = []
        self._known: set[str] = set()
        """The private addresses that the machine had when the listener last opened."""
        self._serving: tuple[_Server, asyncio.Task[None]] | None = None
        self._lock = asyncio.Lock()
        was_open = bool(rooms.shared) and self._recall()
        if options.opens_at_start:
            self._listen()
        elif was_open:
            _attempt(self._listen)

    def _recall(self) -> bool:
        """Takes up the last address and port, where guests are waiting. False if there are none."""
        try:
            setting = self._store.settings().get(LISTENER_SETTING)
            address, self._last_port, url = _SETTING_SHAPE.validate_python(setting)
        except ValidationError:
            return False
        if not self.options.opens_at_start:
            given, address = self.options, None if address in _EVERY_ADDRESS else address
            self.options = given._replace(
                address=given.address or address, public_url=given.public_url or url
            )
        return True

    def _listen(self) -> None:
        address, url = self.options.address, self.options.public_url
        # Even where any port will do, guests are waiting at the last one.
        asked = self.options.port
        liked = (self._last_port, USUAL_PORT if asked is None else None)
        self._sockets = [listen(address or LOOPBACK, asked or None, liked, _FLAGS)]
        bound, port = self._sockets[0].getsockname()[:2]
        found = link_addresses(bound) if address else self._listen_privately(port) or [LOOPBACK]
        self.urls = [url] if url else [f"http://{each}:{port}/" for each in found]
        self._last_port = port
        self._store.save_setting(LISTENER_SETTING, [address, port, url])

    def _listen_privately(self, port: int) -> list[str]:
        """Listens on each private address too, and gives those that it could take."""
        addresses, taken = private_addresses(), []
        self._known = set(addresses)
        for address in addresses:
            try:
                self._sockets.append(listen(address, port, (), _FLAGS))
                taken.append(address)
            except LaunchError as error:
                _log.warning("The guests' door leaves out an address: %s", error)
        return taken

    async def follow_network(self) -> None:
        """Listens anew if the machine has gained an address. Guests then reconnect."""
        async with self._lock:
            follows = self._serving and not self.options.address
            if follows and set(private_addresses()) - self._known:
                await self._stop_serving()
                _attempt(self._serve)
                self.on_change()

    async def open(self) -> None:
        """Starts serving guests. Raises `LaunchError`."""
        async with self._lock:
            if not self._serving:
                self._serve()
                self.on_change()

    def _serve(self) -> None:
        from decktop.hosts.server.sharing.guest_app import create_guest_app

        if not self._sockets:
            self._listen()
        _allow_many_sockets()
        config = configure(create_guest_app(self._rooms, self.options), self._store)
        config.lifespan, config.limit_concurrency = "off", limits.SOCKETS + 1000
        server = _Server(config)
        self._serving = server, asyncio.create_task(server.serve(self._sockets))

    async def close(self) -> None:
        """Stops for good, so that it will not open by itself at the next start."""
        await self.stop()
        self._store.save_setting(LISTENER_SETTING, None)

    async def stop(self) -> None:
        async with self._lock:
            await self._stop_serving()
            self.on_change()

    async def _stop_serving(self) -> None:
        if self._serving:
            server, task = self._serving
            server.should_exit = True
            await task
        self._serving, self._sockets, self.urls = None, [], []


def _attempt(opening: Callable[[], None]) -> None:
    try:
        opening()
    except LaunchError as error:
        _log.warning("The guests' door stays closed: %s", error)


def _allow_many_sockets() -> None:
    """Raises the limit on open files, which many systems start at 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard < 0 else min(hard, 2 * limits.SOCKETS)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
