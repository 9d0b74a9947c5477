"""The middleware that both listeners share: it refuses, caps sizes and adds safe headers."""

from abc import ABC, abstractmethod

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from decktop.api.language import for_reader
from decktop.api.limits import MAX_BODY_BYTES, too_large

Refusal = tuple[int, str]
"""A status, and why."""

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
        " img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none';"
        " frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard(ABC):
    """Lets a request through to the app unless `refusal` names a reason."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    @abstractmethod
    def refusal(self, scope: Scope, headers: Headers) -> Refusal | None: ...

    def max_body_bytes(self, scope: Scope, headers: Headers) -> int:
        return MAX_BODY_BYTES

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        refusal, length = self.refusal(scope, headers), headers.get("content-length", "")
        limit = self.max_body_bytes(scope, headers)
        if not refusal and length.isdecimal() and int(length) > limit:
            refusal = 413, too_large("request", limit)
        if refusal:
            status, why = refusal
            challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
            problem = for_reader(HTTPConnection(scope), {"detail": why})
            await JSONResponse(problem, status, _HEADERS | challenge)(scope, receive, send)
        else:
            await self._app(scope, _capped(receive, limit), _with_headers(send))


def _capped(receive: Receive, limit: int) -> Receive:
    """Refuses a body that grows past the limit, since one sent in chunks states no length."""
    size = 0

    async def capped() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > limit:
            raise HTTPException(413, too_large("request", limit))
        return message

    return capped


def _with_headers(send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(_HEADERS)
        await send(message)

    return with_headers
