"""A WebSocket as a channel of JSON messages, checked on the way in and queued on the way out."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from types import TracebackType
from typing import Self, TypeVar

from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from decktop.api.language import for_reader
from decktop.api.limits import MAX_MESSAGE_BYTES, RateLimit, too_large
from decktop.core.i18n import tr
from decktop.core.playable import Json, Refused
from decktop.runtime.channel import refusal_message

T = TypeVar("T")

_MAX_BACKLOG = 256
_PING = b'{"type":"ping"}'
"""A page cannot send the protocol's own ping, and needs one to learn that its socket is dead."""


class SocketChannel:
    def __init__(
        self, socket: WebSocket, rate: RateLimit | None = None, max_bytes: int = MAX_MESSAGE_BYTES
    ) -> None:
        self._socket, self._max_bytes = socket, max_bytes
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._rate = rate or RateLimit()
        self._is_closing = False

    async def __aenter__(self) -> Self:
        # A page offers its key as a second subprotocol, and needs the first to be chosen.
        is_offered = "decktop" in self._socket.scope.get("subprotocols", ())
        await self._socket.accept("decktop" if is_offered else None)
        self._sender = asyncio.create_task(self._send_all())
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, _: BaseException | None, __: TracebackType | None
    ) -> None:
        self.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._sender, timeout=1)

    def send(self, message: Json) -> None:
        """Queues a message. A tab that has fallen far behind is dropped; it reconnects afresh."""
        if self._outbox.qsize() >= _MAX_BACKLOG:
            self.close()
        if not self._is_closing:
            worded = for_reader(self._socket, message)
            self._outbox.put_nowait(json.dumps(worded, separators=(",", ":")))

    def _refuse(self, refusal: Refused) -> None:
        self.send(refusal_message(refusal))

    def close(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._outbox.put_nowait(None)

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the tab went first
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def messages(self, shape: TypeAdapter[T]) -> AsyncIterator[T]:
        while not self._is_closing:
            frame = await self._socket.receive()
            if frame["type"] == "websocket.disconnect" or self._is_closing:
                return
            content = frame.get("bytes") or (frame.get("text") or "").encode()
            if not self._rate.allows():
                self._refuse(Refused(tr("Too many messages; slow down.")))
                self.close()
            elif len(content) > self._max_bytes:
                self._refuse(Refused(too_large("message", self._max_bytes)))
            elif content == _PING:
                self.send({"type": "pong"})
            else:
                try:
                    yield shape.validate_json(content)
                except ValidationError as error:
                    self._refuse(Refused.because(error, "message"))
            await asyncio.sleep(0)  # lets replies out between the messages of a burst
