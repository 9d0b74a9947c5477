"""The live protocol of a table: views go out, and moves and attendance come in."""

import json
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, JsonValue, TypeAdapter

from decktop.core.errors import NotFound
from decktop.core.playable import Refused
from decktop.runtime.channel import Channel, refusal_message
from decktop.runtime.lobby import Lobby
from decktop.runtime.table import Watcher


def _whole_characters(value: JsonValue) -> JsonValue:
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise ValueError(r"a text holds half of a \u pair, which is no character") from None
    return value


Storable = Annotated[JsonValue, AfterValidator(_whole_characters)]
"""Any JSON that can be sent back. Python's parser lets in what UTF-8 cannot write."""


class NumberedMove(BaseModel):
    after: int = Field(strict=True, description="The table's `moves` when this move was chosen.")
    move: Storable


class _LiveMove(NumberedMove):
    type: Literal["move"]


class _Attend(BaseModel):
    type: Literal["attend"]
    attending: bool


_MESSAGE: TypeAdapter[_LiveMove | _Attend] = TypeAdapter(
    Annotated[_LiveMove | _Attend, Field(discriminator="type")]
)


async def watch_table(channel: Channel, lobby: Lobby, game: str, name: str) -> None:
    """Seats a channel at a table until it closes."""
    try:
        table = lobby.table(game, name)
    except (NotFound, Refused) as error:
        channel.send(refusal_message(Refused(str(error))))
        return
    watcher = Watcher(channel.send, hang_up=channel.close)
    try:
        table.join(watcher)
        async for message in channel.messages(_MESSAGE):
            if isinstance(message, _Attend):
                table.attend(watcher, message.attending)
                continue
            try:
                table.move(watcher.seat, message.after, message.move, watcher)
            except Refused as refusal:
                channel.send(refusal_message(refusal))
    finally:
        table.leave(watcher)
