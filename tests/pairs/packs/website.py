"""A real web server on loopback, which answers each path as a test tells it to."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress
from functools import cache, partial

import httpx
import trustme

from decktop.pairs.packs.fetching import Fetcher, resolve
from tests.pairs.packs.samples import effects_in

NAMES = ("localhost", "127.0.0.1", "packs.test", "other.test")


@cache
def _contexts():
    authority = trustme.CA()
    server = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(*NAMES).configure_cert(server)
    client = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.configure_trust(client)
    return server, client


def answer(body=b"", status=200, **headers):
    """The bytes of a response. A header given as None is left out."""
    headers = {"content_length": len(body), **headers}
    lines = [f"{k.replace('_', '-')}: {v}\r\n" for k, v in headers.items() if v is not None]
    return f"HTTP/1.1 {status} Status\r\n{''.join(lines)}\r\n".encode() + body


def redirect(location):
    return answer(status=302, location=location)


class Site:
    def __init__(self, routes):
        self.routes = routes
        """By path: the bytes to send, or a coroutine function of the reader and the writer."""
        self.heads = []
        self.dialled = []
        """The addresses that Pairs meant to connect to."""
        self.port = 0

    @property
    def paths(self):
        return [head.split()[1] for head in self.heads]

    def url(self, host="packs.test", scheme="https"):
        return f"{scheme}://{host}:{self.port}"

    def effects(self, folder, names=None, *, unreachable=(), is_trusted=True, deadlines=None):
        """Makes effects that connect only here. `names` has each name's successive answers."""
        site = self

        async def resolver(name):
            answers = {
                "127.0.0.1": ["127.0.0.1"],
                **(names or dict.fromkeys(NAMES, ("127.0.0.1",))),
            }
            if name not in answers:
                raise OSError("no such name")
            return (answers[name].pop(0) if len(answers[name]) > 1 else answers[name][0]).split()

        class Connector(httpx.AsyncHTTPTransport):
            async def handle_async_request(self, request):
                site.dialled.append(request.url.host)
                if request.url.host in unreachable:
                    raise httpx.ConnectError("unreachable")
                request.url = request.url.copy_with(host="127.0.0.1", port=site.port)
                return await super().handle_async_request(request)

        context = _contexts()[1] if is_trusted else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        fetcher = Fetcher(resolver, context, Connector)
        return effects_in(folder, deadlines=deadlines, make_fetcher=lambda _: fetcher)

    def plain_effects(self, folder):
        """Makes effects with the real resolver and connector."""
        fetcher = Fetcher(partial(asyncio.to_thread, resolve), _contexts()[1])
        return effects_in(folder, make_fetcher=lambda _: fetcher)

    async def serve(self, reader, writer):
        try:
            with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                self.heads.append(head)
                route = self.routes.get(head.split()[1], answer(status=404))
                if callable(route):
                    await route(reader, writer)
                else:
                    writer.write(route)
                await writer.drain()
        finally:
            writer.close()


@asynccontextmanager
async def serving(routes, *, is_secure=True):
    site = Site(routes)
    context = _contexts()[0] if is_secure else None
    server = await asyncio.start_server(site.serve, "127.0.0.1", 0, ssl=context)
    site.port = server.sockets[0].getsockname()[1]
    try:
        async with asyncio.timeout(60):
            yield site
    finally:
        server.close()
