"""Lets only the holder of the data folder's token use the owner's listener.

A program sends the token. A browser trades it for a key that is good at this port alone, which
the page keeps in its origin's storage and sends with each request. Neither is ever in a cookie,
since a browser sends a host's cookies to every port, and any user may listen on one.
"""

import hmac
import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Scope

from decktop.api.limits import BACKUP_PATH, MAX_BACKUP_BYTES, MAX_BODY_BYTES, RateLimit
from decktop.core.i18n import tr
from decktop.hosts.server.guards import Guard, Refusal
from decktop.hosts.server.static import WEB

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?")
_NOT_SIGNED_IN = (
    'Send the header "Authorization: Bearer TOKEN", with the TOKEN that is in the file "token" of'
    " Decktop's data folder. To sign a browser in, start Decktop again."
)
_RETURNING = "decktop-returning"
"""A cookie that opens nothing. It only says that the desktop's page may find a key."""
_RETURNING_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one


def _browser_key(token: str, scope: Scope) -> str:
    return hmac.new(token.encode(), b"port %d" % scope["server"][1], "sha256").hexdigest()


def _is_signed_in(token: str, scope: Scope, *offered: str) -> bool:
    """Looks for the token or the key in the header, and among a WebSocket's subprotocols."""
    scheme, _, bearer = Headers(scope=scope).get("authorization", "").partition(" ")
    offered += (bearer.strip() * (scheme.lower() == "bearer"), *scope.get("subprotocols", ()))
    return any(
        hmac.compare_digest(given.encode(), secret.encode())
        for given in offered
        for secret in (token, _browser_key(token, scope))
    )


class OwnerGuard(Guard):
    def __init__(self, app: ASGIApp, token: str) -> None:
        super().__init__(app)
        self._token, self._rate = token, RateLimit()

    def max_body_bytes(self, scope: Scope, headers: Headers) -> int:
        return MAX_BACKUP_BYTES if scope["path"] == BACKUP_PATH else MAX_BODY_BYTES

    def refusal(self, scope: Scope, headers: Headers) -> Refusal | None:
        host = headers.get("host", "").lower()
        # A foreign Host is how a page whose name was pointed at 127.0.0.1 would arrive.
        if not _LOOPBACK.fullmatch(host):
            return 403, "Decktop answers only at 127.0.0.1 and localhost."
        is_read = scope.get("method") in ("GET", "HEAD")
        if not is_read and headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "Pages of other sites may not use Decktop."
        # The page's own files are the same for everyone, and a browser asks for them without a key.
        if is_read and not scope["path"].startswith(("/api/", "/openapi.json")):
            return None
        if not _is_signed_in(self._token, scope):
            return 401, _NOT_SIGNED_IN
        return None if self._rate.allows() else (429, tr("Too many requests; slow down."))


def sign_in_routes(token: str) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    @routes.api_route("/", methods=["GET", "HEAD"])
    async def front_page(request: Request) -> Response:
        given = request.query_params.get("token")
        is_returning = given is None and _RETURNING in request.cookies
        if not (is_returning or _is_signed_in(token, request.scope, given or "")):
            advice = (WEB / "sign-in.html").read_bytes()
            return HTMLResponse(advice, 401, {"WWW-Authenticate": "Bearer"})
        page = HTMLResponse((WEB / "index.html").read_bytes())
        page.set_cookie(_RETURNING, "yes", _RETURNING_SECONDS, httponly=True)
        return page

    @routes.post("/api/desktop/key")
    async def browser_key(request: Request) -> str:
        return _browser_key(token, request.scope)

    return routes
