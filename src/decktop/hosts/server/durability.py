"""Holds every answer back until what has been committed is on the disk."""

import asyncio
import logging

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from decktop.api.language import for_reader
from decktop.core.i18n import tr
from decktop.store import Store

_FAILED = tr("The disk is failing, so nothing can be saved. Quit Decktop and start it again.")

_log = logging.getLogger(__name__)


class FlushBeforeSend:
    """Flushes on a thread before each send. The commits made during one flush share the next."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._store = app, store
        self._flushed = 0
        """The store's count of changes when the last finished flush began."""
        self._waiting: list[asyncio.Future[None]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_refused = False

        async def send_when_flushed(message: Message) -> None:
            nonlocal is_refused
            if is_refused:
                return
            if message["type"] in ("http.response.start", "websocket.send"):
                await self._wait()
                is_refused = self._store.has_failed_flush
            if not is_refused:
                await send(message)
            elif scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1011, "reason": _FAILED})
            else:
                problem = for_reader(HTTPConnection(scope), {"detail": _FAILED})
                await JSONResponse(problem, 507)(scope, receive, send)

        await self._app(scope, receive, send_when_flushed)

    async def _wait(self) -> None:
        if self._flushed < self._store.changes:
            self._waiting.append(flushed := asyncio.get_running_loop().create_future())
            self._flushing = self._flushing or asyncio.create_task(self._flush())
            await flushed

    async def _flush(self) -> None:
        while self._waiting:
            covered, self._waiting, changes = self._waiting, [], self._store.changes
            try:
                await asyncio.to_thread(self._store.flush)
            except OSError as error:
                _log.error("%s (%s)", _FAILED, error)
            self._flushed = changes
            for flushed in covered:
                if not flushed.cancelled():
                    flushed.set_result(None)
        self._flushing = None
