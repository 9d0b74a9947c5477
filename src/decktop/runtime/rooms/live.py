"""The live protocol of a room: a guest shows a token, and then views go out and moves come in."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, JsonValue, StrictInt, TypeAdapter

from decktop.core.errors import NotFound
from decktop.core.playable import Refused
from decktop.core.players import OWNER
from decktop.runtime.channel import Channel, refusal_message
from decktop.runtime.rooms import limits
from decktop.runtime.rooms.registry import R, RoomRegistry
from decktop.runtime.rooms.room import Room, SharedRoom, turn_away


class _Greeting(BaseModel):
    type: Literal["sit"]
    token: str


class _Move(BaseModel, extra="forbid"):
    type: Literal["move"]
    after: StrictInt
    move: JsonValue


_GREETING, _MOVE = TypeAdapter(_Greeting), TypeAdapter(_Move)


async def join_as_owner(channel: Channel, rooms: RoomRegistry, kind: type[Room], name: str) -> None:
    """Gives a channel the seat of whoever opened the room, until it closes."""
    await _join(channel, lambda: rooms.find(kind, name), lambda _: OWNER)


async def join_as_guest(channel: Channel, rooms: RoomRegistry, name: str) -> None:
    """Seats a channel by the token in its first message. In a URL, proxies would log it."""
    greeting = None
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.GREETING_SECONDS):
            greeting = await anext(channel.messages(_GREETING), None)
    if greeting:
        token = greeting.token
        await _join(channel, lambda: rooms.find(SharedRoom, name), lambda it: it.holder_of(token))


async def _join(channel: Channel, find: Callable[[], R], player_in: Callable[[R], int]) -> None:
    try:
        room = find()
        room.enter(channel, player_in(room))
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
