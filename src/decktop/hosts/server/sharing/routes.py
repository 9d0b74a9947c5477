"""The owner's side of sharing: the switch of the guests' listener, and the shared tables."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response, WebSocket
from pydantic import BaseModel, Field, StrictBool, TypeAdapter

from decktop.api.channel import SocketChannel
from decktop.core.errors import NotFound
from decktop.core.i18n import tr
from decktop.core.playable import Refused
from decktop.hosts.server.instance import LaunchError
from decktop.hosts.server.sharing.listener import GuestListener
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.runtime.channel import Channel
from decktop.runtime.rooms.live import join_as_owner
from decktop.runtime.rooms.registry import RoomRegistry
from decktop.runtime.rooms.room import SharedRoom
from decktop.runtime.runtime import Runtime

_SWEEP_SECONDS = 60


class Switch(BaseModel):
    open: StrictBool


class Status(Switch):
    urls: list[str] = Field(description="Where guests find the listener, the likeliest first.")
    origins: list[str] = Field(description="The sites whose pages may hold a table.")
    tables: list[str] = Field(description="The ids of the shared tables.")


class Link(BaseModel):
    id: str
    link: str


class Sharing:
    def __init__(self, options: GuestOptions, runtime: Runtime) -> None:
        self.rooms = RoomRegistry(runtime.games, runtime.parts)
        self.listener = GuestListener(options, self.rooms, runtime.parts.store)
        self.tabs: set[Channel] = set()
        self.rooms.on_change = self.listener.on_change = self._report
        runtime.on_restored.append(self.rooms.load)

    @property
    def status(self) -> Status:
        urls, origins = self.listener.urls, list(self.listener.options.origins)
        tables = [room.saved.name for room in self.rooms.shared]
        return Status(open=bool(urls), urls=urls, origins=origins, tables=tables)

    def _report(self) -> None:
        for tab in self.tabs:
            tab.send(self.status.model_dump())

    async def open_listener(self) -> None:
        await self.listener.follow_network()
        try:
            await self.listener.open()
        except LaunchError as error:
            raise Refused(
                tr("The guests' door would not open: {error}.", error=str(error))
            ) from None

    async def close_table(self, room: SharedRoom) -> None:
        self.rooms.close(room, tr("The host has closed this table."))
        await self._close_after_last_table()

    async def _close_after_last_table(self) -> None:
        """Closes a listener that only an invitation opened, if no table is left."""
        if not self.rooms.shared and not self.listener.options.opens_at_start:
            await asyncio.sleep(0.05)  # lets the guests be told
            if not self.rooms.shared:
                await self.listener.close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if self.listener.urls:
            await self.listener.open()
        sweeping = asyncio.create_task(self._sweep())
        yield
        sweeping.cancel()
        await self.listener.stop()
        self.rooms.sweep()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            had_tables = bool(self.rooms.shared)
            self.rooms.sweep()
            if had_tables:
                await self._close_after_last_table()
            await self.listener.follow_network()


def sharing_routes(sharing: Sharing) -> APIRouter:
    routes = APIRouter(prefix="/api", tags=["sharing"])
    rooms, listener = sharing.rooms, sharing.listener

    @routes.get("/sharing")
    async def see_listener() -> Status:
        return sharing.status

    @routes.put("/sharing")
    async def switch_listener(switch: Switch) -> Status:
        """Open or close the guests' listener. While it is closed, their tables wait."""
        await (sharing.open_listener() if switch.open else listener.close())
        return sharing.status

    @routes.websocket("/sharing/live")
    async def watch_listener(socket: WebSocket) -> None:
        async with SocketChannel(socket) as tab:
            sharing.tabs.add(tab)
            tab.send(sharing.status.model_dump())
            try:
                async for _ in tab.messages(TypeAdapter(None)):
                    pass
            finally:
                sharing.tabs.discard(tab)

    def add_invitation(path: str, game: str, setup: Any) -> None:
        @routes.post(path, status_code=201)
        async def share_table(invitation: setup) -> Link:
            """Open a table with the owner seated, and the guests' listener if it is closed."""
            room = rooms.share(game, invitation.model_dump(by_alias=True))
            try:
                await sharing.open_listener()
            except Refused:
                rooms.close(room)
                raise
            return Link(id=room.saved.name, link=f"{listener.urls[0]}t/{room.saved.name}")

    setups = {name: it.guests.shared.setup for name, it in rooms.games.items() if it.guests.shared}
    for index, (game, setup) in enumerate(setups.items()):
        add_invitation(f"/{game}/shared", game, setup)
        if index == 0:
            add_invitation("/shared", game, setup)

    @routes.get("/shared/{id}")
    async def see_table(id: str) -> dict[str, list[str]]:
        """List who is at the table, the owner first."""
        return {"players": [player.name for player in rooms.find(SharedRoom, id).players]}

    @routes.delete("/shared/{id}", status_code=204)
    async def close_table(id: str) -> None:
        await sharing.close_table(rooms.find(SharedRoom, id))

    @routes.get("/shared/{id}/qr.svg", response_class=Response)
    async def draw_link(id: str, url: Annotated[str, Query(max_length=1000)]) -> Response:
        """Draw the table's link as a QR code. `url` is one of the listener's `urls`."""
        import segno

        if url not in listener.urls:
            raise NotFound("The guests' door is not open at that address.")
        picture = io.BytesIO()
        code = segno.make_qr(f"{url}t/{rooms.find(SharedRoom, id).saved.name}", error="m")
        code.save(picture, kind="svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    @routes.websocket("/shared/{id}/live")
    async def sit(socket: WebSocket, id: str) -> None:
        async with SocketChannel(socket) as channel:
            await join_as_owner(channel, rooms, SharedRoom, id)

    return routes
