"""Serves the page's own files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, WebSocket
from fastapi.staticfiles import StaticFiles

WEB = Path(__file__).parents[2] / "web"
# Windows takes these from its registry, where they are often wrong, and modules then do not load.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".ts": "text/plain",
}


def serve_files(app: FastAPI, files: StaticFiles) -> None:
    """Gives `files` every path that no route has. A mount would take a route's other methods."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.router.add_websocket_route("/{path:path}", _close)
    app.router.default = files


async def _close(socket: WebSocket) -> None:
    """Refuses a WebSocket that no route took, on which the static files would fail."""
    await socket.close()
