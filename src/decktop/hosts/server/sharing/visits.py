"""One socket's stay in a room."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue, StrictInt, TypeAdapter

from decktop.core.errors import NotFound
from decktop.core.playable import Refused
from decktop.hitotsu.table.places import HOST
from decktop.hosts.server.sharing import limits
from decktop.hosts.server.sharing.room import NO_SEAT, Room, SharedRoom, turn_away
from decktop.runtime.channel import Channel, refusal_message


class _Greeting(BaseModel):
    type: Literal["sit"]
    token: str


class _Move(BaseModel):
    model_config = ConfigDict(extra="forbid")

    type: Literal["move"]
    after: StrictInt
    move: JsonValue


_GREETING, _MOVE = TypeAdapter(_Greeting), TypeAdapter(_Move)


async def visit_as_host(channel: Channel, find: Callable[[], Room]) -> None:
    await _stay(channel, lambda: (find(), HOST))


async def visit_as_guest(channel: Channel, find: Callable[[], SharedRoom]) -> None:
    """The token comes in the first message, since proxies log addresses."""
    greeting = None
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.GREETING_SECONDS):
            greeting = await anext(channel.messages(_GREETING), None)
    if greeting is None:
        return

    def seat() -> tuple[Room, int]:
        room = find()
        if (ticket := room.ticket_of(greeting.token)) is None:
            raise NotFound(NO_SEAT)
        return room, ticket

    await _stay(channel, seat)


async def _stay(channel: Channel, seat: Callable[[], tuple[Room, int]]) -> None:
    try:
        room, ticket = seat()
        room.enter(channel, ticket)
    except NotFound as error:
        turn_away(channel, str(error))
        return
    except Refused as refusal:
        channel.send(refusal_message(refusal))
        return
    try:
        async for message in channel.messages(_MOVE):
            try:
                room.play(channel, message.after, message.move)
            except Refused as refusal:
                channel.send(refusal_message(refusal))
    finally:
        room.leave(channel)
