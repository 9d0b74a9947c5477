"""Runs the owner's listener on loopback until it is told to quit."""

import asyncio
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import uvicorn

from decktop.core.clock import monotonic_ms
from decktop.core.i18n import tr
from decktop.games import GAMES
from decktop.hosts.server import ports
from decktop.hosts.server.app import create_owner_app
from decktop.hosts.server.config import configure
from decktop.hosts.server.garbage import Collector
from decktop.hosts.server.instance import LOOPBACK
from decktop.hosts.server.privacy import make_private
from decktop.hosts.server.scheduler import Scheduler
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.hosts.server.sharing.routes import Sharing
from decktop.runtime.runtime import Runtime
from decktop.runtime.spec import Parts
from decktop.store import Store, salvage
from decktop.store.database import unusable

USUAL_PORT = 7752
_CHECK_AFTER_SECONDS = 3


def listen(asked: int | None, last: int | None) -> socket.socket:
    return ports.listen(LOOPBACK, asked, (last, USUAL_PORT), "--port")


@contextmanager
def open_runtime(folder: Path) -> Iterator[Runtime]:
    """Starts every game on this host's parts. Raises `StoreError`."""
    try:
        make_private(folder, filter(None, (spec.documents.folder for spec in GAMES.values())))
    except OSError as error:
        raise unusable(folder, error) from None
    with closing(Store(folder)) as store, closing(Scheduler()) as jobs:
        runtime = Runtime(GAMES, Parts(store, jobs, monotonic_ms))
        runtime.load_games()
        yield runtime


async def _check(store: Store) -> None:
    """Looks for damage on a thread, which holds up no table since SQLite releases the GIL."""
    await asyncio.sleep(_CHECK_AFTER_SECONDS)
    if not await asyncio.to_thread(salvage.check, store.folder):
        store.damage.notify(
            tr("Quit Decktop and start it again, so that it can mend its database.")
        )


def serve(
    runtime: Runtime,
    token: str,
    listener: socket.socket,
    guests: GuestOptions,
    on_ready: Callable[[list[str]], object],
) -> None:
    """Serves until told to quit. `on_ready` gets the guests' addresses, if there are any."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready(sharing.listener.urls)
            self.checking = asyncio.create_task(_check(store))

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            runtime.closing.set()
            await super().shutdown(sockets)

        async def on_tick(self, counter: int) -> bool:
            """Collects garbage, ten times a second."""
            collector.tick()
            return await super().on_tick(counter)

    def stop() -> None:
        server.should_exit = True

    store, sharing, collector = runtime.parts.store, Sharing(guests, runtime), Collector()
    server = Server(configure(create_owner_app(runtime, token, sharing, stop), store))
    with suppress(KeyboardInterrupt):
        server.run([listener])
