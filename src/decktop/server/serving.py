"""Runs the owner's door on loopback until it is told to quit."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from decktop.server import listeners
from decktop.server.app import create_app
from decktop.server.desktop import Desktop, Window
from decktop.server.framework import configure
from decktop.server.garbage import Collector
from decktop.server.instance import HOST
from decktop.server.lobby import monotonic_ms
from decktop.server.sharing.host import Sharing
from decktop.server.sharing.options import DoorOptions
from decktop.store import Store, salvage

USUAL_PORT = 7752
_CHECK_AFTER_SECONDS = 3


def listen(asked: int | None, last: int | None) -> socket.socket:
    return listeners.listen(HOST, asked, (last, USUAL_PORT), "--port")


async def _check(store: Store) -> None:
    """SQLite lets go of the interpreter while it reads, so this thread holds up no table."""
    await asyncio.sleep(_CHECK_AFTER_SECONDS)
    if not await asyncio.to_thread(salvage.check, store.folder):
        store.damage.tell("Quit Decktop and start it again, so that it can mend its database.")


def serve(
    store: Store,
    token: str,
    listener: socket.socket,
    window: Window | None,
    door: DoorOptions,
    on_ready: Callable[[list[str]], object],
) -> None:
    """`on_ready` is given the addresses of the guests' door, if that is open."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready(sharing.door.urls)
            self.checking = asyncio.create_task(_check(store))

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.closing.set()
            await super().shutdown(sockets)

        async def on_tick(self, counter: int) -> bool:
            """Ten times a second."""
            collector.tick()
            return await super().on_tick(counter)

    def stop() -> None:
        server.should_exit = True

    desktop, sharing = Desktop(stop), Sharing(door, store, monotonic_ms)
    desktop.open(window)
    collector = Collector()
    app = create_app(store, token, desktop, sharing)
    server = Server(configure(app, store))
    with suppress(KeyboardInterrupt):
        server.run([listener])
