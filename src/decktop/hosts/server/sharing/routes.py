"""The owner's side of sharing: the door's switch, and the tables that they host."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Query, Response, WebSocket
from pydantic import BaseModel, Field, StrictBool, TypeAdapter

from decktop.api.channel import SocketChannel
from decktop.core.errors import NotFound
from decktop.core.playable import Refused
from decktop.hitotsu.table.shared_moves import Invitation
from decktop.hosts.server.instance import LaunchError
from decktop.hosts.server.sharing.listener import GuestListener
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.hosts.server.sharing.room import SharedRoom
from decktop.hosts.server.sharing.rooms import Rooms
from decktop.hosts.server.sharing.visits import visit_as_host
from decktop.runtime.channel import Channel
from decktop.runtime.spec import Parts

_SWEEP_SECONDS = 60


class Switch(BaseModel):
    open: StrictBool


class Status(Switch):
    urls: list[str] = Field(description="Where guests find the door, the likeliest first.")
    origins: list[str] = Field(description="The sites whose pages may hold a table.")
    tables: list[str] = Field(description="The ids of the shared tables.")


class Link(BaseModel):
    id: str
    link: str


class Sharing:
    def __init__(self, options: GuestOptions, parts: Parts) -> None:
        self.rooms = Rooms(parts)
        self.door = GuestListener(options, self.rooms, parts.store)
        self.pages: set[Channel] = set()
        self.rooms.on_change = self.door.on_change = self._report

    @property
    def status(self) -> Status:
        urls, origins = self.door.urls, list(self.door.options.origins)
        tables = [room.saved.name for room in self.rooms.shared]
        return Status(open=bool(urls), urls=urls, origins=origins, tables=tables)

    def _report(self) -> None:
        for page in self.pages:
            page.send(self.status.model_dump())

    async def open_door(self) -> None:
        await self.door.follow_network()
        try:
            await self.door.open()
        except LaunchError as error:
            raise Refused(f"The guests' door would not open: {error}.") from None

    async def close_table(self, room: SharedRoom) -> None:
        """A door that only an invitation opened closes behind the last table."""
        self.rooms.close(room, "The host has closed this table.")
        if not self.rooms.shared and not self.door.options.opens_at_start:
            await asyncio.sleep(0.05)  # lets the guests be told
            if not self.rooms.shared:
                await self.door.close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self.door.urls:
            await self.door.open()
        sweeping = asyncio.create_task(self._sweep())
        yield
        sweeping.cancel()
        await self.door.stop()
        self.rooms.sweep()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            self.rooms.sweep()
            await self.door.follow_network()


def sharing_routes(sharing: Sharing) -> APIRouter:
    routes, rooms, door = APIRouter(prefix="/api", tags=["sharing"]), sharing.rooms, sharing.door

    @routes.get("/sharing")
    async def see_door() -> Status:
        return sharing.status

    @routes.put("/sharing")
    async def switch_door(switch: Switch) -> Status:
        """Closing the door cuts guests off, and keeps their tables for when it opens again."""
        await (sharing.open_door() if switch.open else door.close())
        return sharing.status

    @routes.websocket("/sharing/live")
    async def watch_door(socket: WebSocket) -> None:
        async with SocketChannel(socket) as page:
            sharing.pages.add(page)
            page.send(sharing.status.model_dump())
            try:
                async for _ in page.messages(TypeAdapter(None)):
                    pass
            finally:
                sharing.pages.discard(page)

    @routes.post("/shared", status_code=201)
    async def share_table(invitation: Invitation) -> Link:
        """Open a table with the owner as its host, and the guests' door if it is closed."""
        room = rooms.share(invitation.model_dump(by_alias=True))
        try:
            await sharing.open_door()
        except Refused:
            rooms.close(room)
            raise
        return Link(id=room.saved.name, link=f"{door.urls[0]}t/{room.saved.name}")

    @routes.get("/shared/{id}")
    async def see_table(id: str) -> dict[str, list[str]]:
        """Who is at the table, the host first."""
        return rooms.find(SharedRoom, id).roll

    @routes.delete("/shared/{id}", status_code=204)
    async def close_table(id: str) -> None:
        await sharing.close_table(rooms.find(SharedRoom, id))

    @routes.get("/shared/{id}/qr.svg", response_class=Response)
    async def draw_link(id: str, url: Annotated[str, Query(max_length=1000)]) -> Response:
        """The table's link as a QR code. `url` is one of the door's `urls`."""
        import segno

        if url not in door.urls:
            raise NotFound("The guests' door is not open at that address.")
        picture = io.BytesIO()
        code = segno.make_qr(f"{url}t/{rooms.find(SharedRoom, id).saved.name}", error="m")
        code.save(picture, kind="svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    @routes.websocket("/shared/{id}/live")
    async def sit_as_host(socket: WebSocket, id: str) -> None:
        async with SocketChannel(socket) as channel:
            await visit_as_host(channel, lambda: rooms.find(SharedRoom, id))

    return routes
