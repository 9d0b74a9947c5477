"""500 shared tables of four, each with a move a second, beside a bare WebSocket relay."""

import asyncio
import gc
import json
import multiprocessing
import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve

from benchmarks.measuring import peak_megabytes
from benchmarks.serving import scratch_server
from tests.launch import Server, free_port

TABLES = int(sys.argv[1]) if sys.argv[1:] else 500
SECONDS = 60
SETTLING_SECONDS = 1
VIEW_BYTES = 1100


class Table:
    """Four sockets, and the time from a move to the last of their four views."""

    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets = sockets
        self.latest: list[Any] = [None] * len(sockets)

    async def _hear(self, seat: int) -> None:
        while (message := json.loads(await self.sockets[seat].recv()))["type"] != "view":
            assert message["type"] == "present", message
        self.latest[seat] = message

    async def hear_all(self) -> None:
        for seat in range(len(self.sockets)):
            await self._hear(seat)

    async def move(self) -> float:
        """The first legal move, or a rematch."""
        views = [message["view"] for message in self.latest]
        seat = views[0].get("toPlay")
        move = (
            {"do": "again"}
            if seat is None
            else {"do": "play", "at": views[seat]["at"], "move": views[seat]["legal"][0]}
        )
        text = json.dumps({"type": "move", "after": self.latest[seat or 0]["moves"], "move": move})
        start = time.perf_counter()
        await self.sockets[seat or 0].send(text)
        await self.hear_all()
        return time.perf_counter() - start


async def seated(client: httpx.AsyncClient, owner: Server, guests: str, number: int) -> Table:
    id = (await client.post(f"{owner.url}api/shared", json={}, headers=owner.headers)).json()["id"]
    own_address = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
    tokens = []
    for name in ("Ann", "Ben", "Cy"):
        url = f"http://{guests}/api/shared/{id}/seats"
        tokens.append(
            (await client.post(url, json={"name": name}, headers=own_address)).json()["token"]
        )
    url = f"ws://127.0.0.1:{owner.port}/api/shared/{id}/live"
    sockets = [await connect(url, proxy=None, additional_headers=owner.headers)]
    for token in tokens:
        url = f"ws://{guests}/api/shared/{id}/live"
        sockets.append(await connect(url, proxy=None, additional_headers=own_address))
        await sockets[-1].send(json.dumps({"type": "sit", "token": token}))
    table = Table(sockets)
    await table.hear_all()
    return table


async def play(tables: list[Table]) -> list[float]:
    """A move that starts late is charged for the wait, so that a stall cannot hide."""
    start, times = time.perf_counter() + SETTLING_SECONDS, []

    async def keep_playing(table: Table, offset: float) -> None:
        for second in range(SECONDS):
            wait = start + second + offset - time.perf_counter()
            await asyncio.sleep(max(0, wait))
            times.append(await table.move() - min(0, wait))

    chance = random.Random(1)
    gc.disable()  # this process's pauses are not the server's
    await asyncio.gather(*(keep_playing(table, chance.random()) for table in tables))
    gc.enable()
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
    return sorted(times)


async def decktop(owner: Server, guests: str) -> list[float]:
    async with httpx.AsyncClient(trust_env=False) as client:
        return await play([await seated(client, owner, guests, n) for n in range(TABLES)])


def run_relay(port: int, ready: Event) -> None:
    view = json.dumps({"type": "view", "moves": 0, "view": {"padding": "x" * VIEW_BYTES}})
    rooms: dict[str, list[ServerConnection]] = {}

    async def relay(socket: ServerConnection) -> None:
        room = rooms.setdefault(socket.request.path if socket.request else "", [])
        room.append(socket)
        await socket.send(view)
        async for _ in socket:
            broadcast(room, view)

    async def forever() -> None:
        async with serve(relay, "127.0.0.1", port, compression=None) as server:
            ready.set()
            await server.serve_forever()

    asyncio.run(forever())


@contextmanager
def relay_port() -> Iterator[int]:
    port, context = free_port(), multiprocessing.get_context("spawn")
    ready = context.Event()
    process = context.Process(target=run_relay, args=(port, ready))
    process.start()
    try:
        assert ready.wait(120), "the relay did not start"
        yield port
    finally:
        process.kill()


async def bare(port: int) -> list[float]:
    tables = []
    for number in range(TABLES):
        url = f"ws://127.0.0.1:{port}/{number}"
        tables.append(Table([await connect(url, proxy=None) for _ in range(4)]))
        await tables[-1].hear_all()
    return await play(tables)


def main() -> None:
    port = free_port()
    guests = f"127.0.0.1:{port}"
    sharing = ("--share-host", "127.0.0.1", "--share-port", str(port))
    with scratch_server() as server:
        server.start(*sharing, "--public-url", f"http://{guests}")
        ours = asyncio.run(decktop(server, guests))
        assert server.process
        print(f"Decktop's peak memory: {peak_megabytes(server.process.pid):.0f} MB")
    with relay_port() as port:
        baseline = asyncio.run(bare(port))
    for name, times in {"Decktop": ours, "Bare relay": baseline}.items():
        median, p99, worst = (
            1000 * times[int(share * (len(times) - 1))] for share in (0.5, 0.99, 1)
        )
        print(f"{name:11}median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms")


if __name__ == "__main__":
    main()
