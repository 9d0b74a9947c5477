"""Runs the owner's door on loopback until it is told to quit."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from decktop.server.app import create_app
from decktop.server.desktop_routes import Desktop, Window
from decktop.server.guards import MAX_MESSAGE_BYTES
from decktop.server.instance import HOST, LaunchError
from decktop.store import Store

USUAL_PORT = 7752


def listen(asked: int | None, last: int | None) -> socket.socket:
    """On the port asked for; or else on the last one used, the usual one, or any that is free."""
    if asked is None:
        for port in filter(None, (last, USUAL_PORT)):
            with suppress(OSError):
                return _bound(port)
    try:
        return _bound(asked or 0)
    except OSError as error:
        advice = "choose another with --port"
        raise LaunchError(f"cannot listen on port {asked}: {error.strerror}; {advice}") from None


def _bound(port: int) -> socket.socket:
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((HOST, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def configure(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )


def serve(
    store: Store, listener: socket.socket, window: Window | None, on_ready: Callable[[], object]
) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready()

    def stop() -> None:
        server.should_exit = True

    desktop = Desktop(stop)
    desktop.open(window)
    server = Server(configure(create_app(store, desktop)))
    with suppress(KeyboardInterrupt):
        server.run([listener])
