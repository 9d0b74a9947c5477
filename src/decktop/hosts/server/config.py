"""Sets uvicorn up alike for both listeners."""

import uvicorn
from fastapi import FastAPI

from decktop.api.limits import MAX_MESSAGE_BYTES
from decktop.hosts.server.durability import FlushBeforeSend
from decktop.store import Store


def configure(app: FastAPI, store: Store) -> uvicorn.Config:
    return uvicorn.Config(
        FlushBeforeSend(app, store),
        log_level="warning",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
