"""Reads a pack on the web.

Requests go straight to httpx's transport, beneath its client, so there are no cookies, proxies,
automatic redirects or unbounded decompression. Each goes to a numeric address that was checked.
"""

import re
import socket
import ssl
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Container
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any
from urllib.parse import quote, unquote

import httpx

from decktop.core.errors import quoted
from decktop.pairs.i18n import tr
from decktop.pairs.packs.address import is_web, web_address
from decktop.pairs.packs.limits import (
    MAX_MANIFEST_BYTES,
    MAX_REDIRECTS,
    WEB,
    PackError,
    too_large,
)
from decktop.pairs.packs.reach import Reach, is_loopback, reach_of

Resolver = Callable[[str], Awaitable[list[str]]]
Connector = Callable[[ssl.SSLContext], httpx.AsyncBaseTransport]

_HEADERS = {"User-Agent": "Decktop", "Accept": "*/*", "Accept-Encoding": "identity"}
_NEXT_ADDRESS_AFTER_S = 4
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


def resolve(name: str) -> list[str]:
    """Looks up the addresses of a name, and blocks meanwhile."""
    found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


class Fetcher:
    """Downloads a pack's files, with no deadline. Making one reads certificates from disk."""

    def __init__(
        self,
        resolver: Resolver,
        ssl_context: ssl.SSLContext | None = None,
        connector: Connector = httpx.AsyncHTTPTransport,
    ) -> None:
        self._ssl_context = ssl_context or httpx.create_ssl_context()
        self._resolver = resolver
        self._connector = connector
        self._reach_of_typed_hosts: dict[bytes, Reach] = {}
        connector(self._ssl_context)  # httpx imports httpcore here, which is slow

    async def manifest(self, source: str) -> bytes:
        _url(source)  # a bare https:// would otherwise take pack.json for its host
        return await self._get(_url(web_address(source).manifest), MAX_MANIFEST_BYTES, {200})

    async def image(self, source: str, path: str) -> bytes:
        if ".." in re.split(r"[/\\]", unquote(path)):
            raise PackError(tr("the path leads out of the pack's folder"))
        legal = re.sub("%(?![0-9A-Fa-f]{2})", "%25", quote(path, safe="/%?#:@!$&'()*+,;="))
        return await self._get(
            _url(web_address(source).base + legal), WEB.file_bytes, range(200, 300)
        )

    async def _get(self, url: httpx.URL, limit: int, statuses: Container[int]) -> bytes:
        typed_host = url.raw_host
        addresses = await self._addresses(url)
        # Remembered, so that a name cannot be public for the manifest and private for an image.
        reach = min(
            *map(reach_of, addresses), self._reach_of_typed_hosts.get(typed_host, Reach.LOCAL)
        )
        self._reach_of_typed_hosts[typed_host] = reach
        for redirects in range(MAX_REDIRECTS + 1):
            if redirects:
                addresses = await self._addresses(url)
            addresses = [address for address in addresses if reach_of(address) <= reach]
            if not addresses:
                raise PackError(_leads_inwards(reach, url.host))
            reach = min(map(reach_of, addresses))
            async with self._response(url, addresses) as response:
                if not response.has_redirect_location:
                    return await _body(response, limit, statuses)
                url = _redirected(url, response.headers["location"])
        raise PackError(tr("the server redirects more than {most} times", most=MAX_REDIRECTS))

    async def _addresses(self, url: httpx.URL) -> list[str]:
        try:
            addresses = await self._resolver(url.raw_host.decode("ascii"))
        except (OSError, UnicodeError):
            addresses = []
        if url.scheme == "http":
            addresses = list(filter(is_loopback, addresses))
        if not addresses:
            raise PackError(tr("the host {host} was not found", host=url.host))
        return addresses

    @asynccontextmanager
    async def _response(
        self, url: httpx.URL, addresses: list[str]
    ) -> AsyncIterator[httpx.Response]:
        async with AsyncExitStack() as cleanup:

            async def close_in_the_end(event: str, details: dict[str, Any]) -> None:
                # httpcore leaves the socket open if it is cancelled during the TLS handshake.
                if event == "connection.connect_tcp.complete":
                    cleanup.push_async_callback(details["return_value"].aclose)

            # A pool would share connections among the names at one address, so none is kept.
            transport = await cleanup.enter_async_context(self._connector(self._ssl_context))
            try:
                response = await _send(transport, url, addresses, close_in_the_end)
                cleanup.push_async_callback(response.aclose)
                yield response
            except (httpx.TransportError, ssl.SSLError) as error:
                raise PackError(_failure(error, url)) from None


async def _send(
    transport: httpx.AsyncBaseTransport,
    url: httpx.URL,
    addresses: list[str],
    trace: Callable[[str, dict[str, Any]], Awaitable[None]],
) -> httpx.Response:
    address, *others = addresses
    request = httpx.Request(
        "GET",
        url.copy_with(host=address),
        headers={"Host": url.netloc.decode("ascii"), **_HEADERS},
        extensions={
            "sni_hostname": url.raw_host.decode("ascii"),
            "timeout": {"connect": _NEXT_ADDRESS_AFTER_S if others else None},
            "trace": trace,
        },
    )
    try:
        return await transport.handle_async_request(request)
    except (httpx.ConnectError, httpx.ConnectTimeout) as error:
        if not others or _certificate_fault(error):
            raise
    # Where one kind of address is unreachable, the other kind is the better bet.
    others.sort(key=lambda other: (":" in other) == (":" in address))
    return await _send(transport, url, others, trace)


async def _body(response: httpx.Response, limit: int, statuses: Container[int]) -> bytes:
    status = response.status_code
    if status not in statuses:
        answer = f"{status} {httpx.codes.get_reason_phrase(status)}".rstrip()
        raise PackError(tr("the server answered {status}", status=answer))
    if int(response.headers.get("content-length", 0)) > limit:
        raise too_large(limit)
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        if len(body) > limit:
            raise too_large(limit)
    is_compressed = response.headers.get("content-encoding", "").lower() in ("gzip", "deflate")
    return _decompressed(bytes(body), limit) if is_compressed else bytes(body)


def _decompressed(body: bytes, limit: int) -> bytes:
    """Decompresses an answer up to the limit, since some servers compress though asked not to.

    httpx's decoders have no limit: one read of 64 KiB may give 64 MiB, or far more if compressed
    twice. They also accept a stream that is cut short.
    """
    stream, data = zlib.decompressobj(_GZIP_OR_ZLIB), b""
    with suppress(zlib.error):
        data = stream.decompress(body, limit + 1)
    if len(data) > limit:
        raise too_large(limit)
    if not stream.eof:  # a stream that is cut short raises nothing
        raise PackError(tr("the server's compressed answer is damaged"))
    return data


def _url(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
        is_sound = bool(url.host) and "%" not in url.host and (url.port or 0) in range(2**16)
    except (httpx.InvalidURL, UnicodeError):
        is_sound = False
    if not is_sound:
        raise PackError(tr("{address} is not a well-formed address", address=quoted(text)))
    if url.userinfo:
        raise PackError(tr("an address may not hold a user name or a password"))
    return url


def _redirected(url: httpx.URL, location: str) -> httpx.URL:
    try:
        target = str(url.join(location))
    except (httpx.InvalidURL, ValueError):
        target = ""
    if not is_web(target):
        raise PackError(
            tr(
                "the server redirects to {address}, not to an https:// address",
                address=quoted(location),
            )
        )
    return _url(target)


def _leads_inwards(reach: Reach, host: str) -> str:
    if reach is Reach.PUBLIC:
        return tr("a public host may not lead to the private address of {host}", host=host)
    return tr("a remote host may not lead to the private address of {host}", host=host)


def _failure(error: Exception, url: httpx.URL) -> str:
    if fault := _certificate_fault(error):
        return tr("the certificate of {host} is not trusted ({cause})", host=url.host, cause=fault)
    if isinstance(error, httpx.ConnectError):
        host = url.netloc.decode("ascii")
        if url.scheme == "https":
            return tr("no secure connection could be made to {host}", host=host)
        return tr("no connection could be made to {host}", host=host)
    return tr("the answer from {host} was cut short or garbled", host=url.host)


def _certificate_fault(error: BaseException | None) -> str | None:
    while error is not None and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error.verify_message.rstrip(".") if error else None
