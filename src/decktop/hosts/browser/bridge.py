"""Carries the page's requests and sockets, which arrive as messages, to an ASGI app."""

import asyncio
import json
import logging
from collections.abc import Callable
from urllib.parse import unquote, urljoin

from starlette.types import ASGIApp, Message

Post = Callable[[int, str, str | bytes], None]
"""Sends the page a connection's id, a kind of message, and what it carries."""

_MOST_TURNS = 20

_log = logging.getLogger(__name__)


class Bridge:
    """The page numbers its connections. Each is answered until an "end"."""

    def __init__(self, app: ASGIApp, post: Post) -> None:
        self._app, self._post = app, post
        self._inboxes: dict[int, asyncio.Queue[Message]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def request(self, id: int, path: str, method: str, content_type: str, body: bytes) -> None:
        headers = [(b"content-type", content_type.encode())] if content_type else []
        scope = {"type": "http", "method": method, "headers": headers}
        self._open(id, path, scope, {"type": "http.request", "body": body})

    def connect(self, id: int, path: str) -> None:
        self._open(id, path, {"type": "websocket", "headers": []}, {"type": "websocket.connect"})

    def send(self, id: int, text: str) -> None:
        if inbox := self._inboxes.get(id):
            inbox.put_nowait({"type": "websocket.receive", "text": text})

    def close(self, id: int) -> None:
        if inbox := self._inboxes.get(id):
            inbox.put_nowait({"type": "disconnect", "code": 1000})

    async def drain(self) -> None:
        """Waits until the app has read all that has come, and has had a few turns to answer."""
        for _ in range(_MOST_TURNS):
            await asyncio.sleep(0)
            if all(inbox.empty() for inbox in self._inboxes.values()):
                break
        for _ in range(3):
            await asyncio.sleep(0)

    def _open(self, id: int, path: str, scope: Message, first: Message) -> None:
        route, _, query = urljoin("/api/", path).partition("?")
        scope = {**scope, "path": unquote(route), "query_string": query.encode()}
        self._inboxes[id] = inbox = asyncio.Queue[Message]()
        inbox.put_nowait(first)
        task = asyncio.create_task(self._serve(id, scope, inbox))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _serve(self, id: int, scope: Message, inbox: asyncio.Queue[Message]) -> None:
        async def receive() -> Message:
            if (message := await inbox.get())["type"] != "disconnect":
                return message
            inbox.put_nowait(message)  # whoever asks next is told too
            return {**message, "type": f"{scope['type']}.disconnect"}

        async def send(message: Message) -> None:
            match message["type"]:
                case "http.response.start":
                    headers = [(name.decode(), text.decode()) for name, text in message["headers"]]
                    start = {"status": message["status"], "headers": headers}
                    self._post(id, "start", json.dumps(start))
                case "http.response.body" if message.get("body"):
                    self._post(id, "body", message["body"])
                case "websocket.accept":
                    self._post(id, "open", "")
                case "websocket.send":
                    self._post(id, "text", message["text"])
                case "websocket.close":
                    self.close(id)

        try:
            await self._app(scope, receive, send)
        except Exception:
            _log.exception("A request failed")
        finally:
            del self._inboxes[id]
            self._post(id, "end", "")
