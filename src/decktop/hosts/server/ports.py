"""Takes ports."""

import os
import socket
from collections.abc import Iterable
from contextlib import suppress

from decktop.hosts.server.instance import LaunchError


def listen(
    address: str, asked: int | None, liked: Iterable[int | None], flag: str
) -> socket.socket:
    """Listens on the port asked for, or else on the first free one that is liked, or on any."""
    if asked is None:
        for port in filter(None, liked):
            with suppress(OSError, UnicodeError):
                return _bound(address, port)
    try:
        return _bound(address, asked or 0)
    except (OSError, UnicodeError) as error:
        place = f"port {asked} of {address}" if asked else address
        why = getattr(error, "strerror", "not an address")
        raise LaunchError(f"cannot listen on {place}: {why}; choose another with {flag}") from None


def _bound(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address.encode("idna").decode(), port))
        listener.listen()
    except (OSError, UnicodeError):
        listener.close()
        raise
    return listener
