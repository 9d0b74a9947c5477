"""Starts the runtime and its app in the tables' worker."""

from pathlib import Path

from decktop.api.app import create_app
from decktop.core.clock import monotonic_ms
from decktop.games import GAMES
from decktop.hosts.browser.bridge import Bridge, Post
from decktop.hosts.browser.jobs import StartWorker, WorkerJobs
from decktop.runtime.runtime import Runtime
from decktop.runtime.spec import Parts
from decktop.store import Store

_LOG_PAGES = 100
"""A tab is never closed cleanly, so each start reads the whole log. This keeps it short."""


def start(folder: str, post: Post, start_worker: StartWorker) -> Bridge:
    """Opens a data folder, whose changes the worker stores. Raises `StoreError`."""
    store = Store(Path(folder))
    store.db.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
    store.db.execute(f"PRAGMA journal_size_limit = {_LOG_PAGES * 8192}")
    jobs = WorkerJobs(start_worker)
    runtime = Runtime(GAMES, Parts(store, jobs, monotonic_ms, has_files=False))
    return Bridge(create_app(runtime, is_lazy=True), post)
