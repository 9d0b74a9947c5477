"""Keeps any one stranger from swamping the guests' listener, and other sites from borrowing it."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from decktop.api.limits import RateLimit
from decktop.core.i18n import tr
from decktop.hosts.server.guards import Guard, Refusal
from decktop.hosts.server.sharing import limits
from decktop.hosts.server.sharing.addresses import is_private
from decktop.hosts.server.sharing.options import GuestOptions, origin_of

_ADDRESSES_REMEMBERED = 10_000
_EMBEDDING = "/api/embed/"


class GuestGuard(Guard):
    def __init__(self, app: ASGIApp, options: GuestOptions) -> None:
        super().__init__(app)
        self._options = options
        self._public_origin = origin_of(options.public_url or "")
        self._rate_of = lru_cache(_ADDRESSES_REMEMBERED)(lambda _: RateLimit(*limits.REQUEST_RATE))
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = scope["address"] = self._address(scope)
        is_socket = scope["type"] == "websocket"
        self._sockets[address] += is_socket
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._sockets[address] -= is_socket
            if not self._sockets[address]:
                del self._sockets[address]

    def _address(self, scope: Scope) -> str:
        """Finds a visitor's address. Only a proxy on this machine is believed, in its own entry."""
        address = ip_address(scope["client"][0] if scope["client"] else "::")
        if self._options.public_url and address.is_loopback:
            forwarded = ",".join(Headers(scope=scope).getlist("x-forwarded-for"))
            with suppress(ValueError):
                address = ip_address(forwarded.rpartition(",")[2].strip())
        if isinstance(address, IPv6Address):  # one subscriber has a whole /64
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return str(address)

    def max_body_bytes(self, scope: Scope, headers: Headers) -> int:
        return limits.SETUP_BYTES if _setup_bytes(scope, headers) else limits.MESSAGE_BYTES

    def refusal(self, scope: Scope, headers: Headers) -> Refusal | None:
        # A router or a cloud can pass the internet on to a private address.
        if not self._options.address and not (scope["client"] and is_private(scope["client"][0])):
            return 403, "This Decktop takes guests from private networks only; see --share-host."
        address = scope["address"]
        cost = 1 + _setup_bytes(scope, headers) // limits.SETUP_BYTES_A_REQUEST
        if not self._rate_of(address).allows(cost):
            return 429, tr("Too many requests; slow down.")
        if scope["type"] == "websocket":
            if self._sockets[address] > limits.SOCKETS_AN_ADDRESS:
                return 429, "This address has too many connections open."
            if self._sockets.total() > limits.SOCKETS:
                return 503, "This Decktop is full."
        is_embedding = scope["path"].startswith(_EMBEDDING)
        if is_embedding and not self._options.origins:
            return 403, "This Decktop lends no tables to other pages; see --allow-origin."
        origin, host = headers.get("origin"), headers.get("host", "").lower()
        if scope.get("method") in ("GET", "HEAD") or origin in (None, self._public_origin):
            return None
        if is_embedding and {origin, "*"} & set(self._options.origins):
            return None
        if not is_embedding and origin in (f"http://{host}", f"https://{host}"):
            return None
        return 403, "Pages of that site may not use this Decktop; see --allow-origin."


def _setup_bytes(scope: Scope, headers: Headers) -> int:
    """Gives how much of an embedded table's set-up may be read, if it states its length."""
    length = headers.get("content-length", "")
    is_stated = length.isdecimal() and "transfer-encoding" not in headers
    is_setup = is_stated and scope["path"].startswith(_EMBEDDING)
    return min(int(length), limits.SETUP_BYTES) if is_setup else 0
