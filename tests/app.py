"""The app that every host runs, called directly: no port, token, uvicorn or worker process."""

import asyncio
import queue
from contextlib import ExitStack, closing, contextmanager

from starlette.testclient import TestClient

from decktop.api.app import create_app
from decktop.store import Store
from tests.tables import runtime_on


class App:
    """Runs on a data folder inside a `with`. Its clock stands still until the test moves it."""

    url = "http://testserver/"

    def __init__(self, data, has_files=True):
        self.data, self.now_ms, self._has_files = data, 0, has_files

    def __enter__(self):
        with ExitStack() as stack:
            store = stack.enter_context(closing(Store(self.data)))
            self.runtime = runtime_on(store, lambda: self.now_ms, has_files=self._has_files)
            self.client = stack.enter_context(
                TestClient(create_app(self.runtime), f"{self.url}api/")
            )
            stack.callback(self.client.portal.call, self.runtime.close)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @contextmanager
    def socket(self, path):
        """Opens a WebSocket at a path below /api/."""
        socket, portal = _Socket(self.client.portal), self.client.portal
        scope = {"type": "websocket", "path": f"/api/{path}", "query_string": b"", "headers": []}
        route = portal.start_task_soon(self.client.app, scope, socket.sent.get, socket.deliver)
        socket.tell(type="websocket.connect")
        assert socket.received.get(timeout=10)["type"] == "websocket.accept"
        try:
            yield socket
        finally:
            socket.tell(type="websocket.disconnect", code=1000)
            route.result(timeout=10)


class _Socket:
    """Has the methods of a `websockets` client. Starlette's own cannot give up waiting."""

    def __init__(self, portal):
        self._portal, self.sent, self.received = portal, asyncio.Queue(), queue.Queue()

    async def deliver(self, message):
        self.received.put(message)

    def tell(self, **message):
        self._portal.call(self.sent.put, message)

    def send(self, data):
        self.tell(type="websocket.receive", **{"text" if isinstance(data, str) else "bytes": data})

    def recv(self, timeout):
        """Raises `EOFError` if the app has closed the socket."""
        message = self.received.get(timeout=timeout)
        if message["type"] == "websocket.close":
            raise EOFError
        return message["text"]
