"""The part of a cluster's task that needs Decktop on the worker."""

import multiprocessing
import pickle
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from typing import Any

from decktop.lab.work.local import local_pool
from decktop.workers import Pool, WorkerLost
from decktop.workers.worker import cancelled_when

_LOOK_SECONDS = 0.1
_IDLE_SECONDS = 3
"""Nobody tells a worker that a run is over, so a run's process ends when it has no work."""

_idle: dict[tuple[str, int], tuple[Pool, threading.Timer]] = {}
"""By run and thread. Whoever takes a pool out of here owns it."""


def perform(job: bytes, run: str | None) -> bytes:
    """Runs a pickled job for one of a Dask worker's threads, and pickles its outcome.

    Given the name of a run, it uses a process of that run's own, which can be ended without harm
    to the cluster.
    """
    from distributed import get_worker  # such a process imports this module, and needs no Dask

    worker: Any = get_worker()
    task, was_cancelled = worker.state.tasks[worker.get_current_task()], False

    def is_cancelled() -> bool:
        nonlocal was_cancelled  # Dask may take a cancellation back, too late for the job
        was_cancelled = was_cancelled or task.state == "cancelled"
        return was_cancelled

    if run is not None:
        return _outcome_apart(job, run, is_cancelled)
    with cancelled_when(is_cancelled):
        return _outcome(job)


def _outcome(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((None, error))


def _outcome_apart(job: bytes, run: str, is_cancelled: Callable[[], bool]) -> bytes:
    with _pool_of(run) as pool:
        future = pool.submit(_outcome, job)
        while not wait([future], _LOOK_SECONDS).done:
            if is_cancelled():
                future.cancel()
    # If Dask takes the cancellation back, the runner has the job done again.
    error = WorkerLost("the job was called off") if future.cancelled() else future.exception()
    return pickle.dumps((None, error)) if error else future.result()


@contextmanager
def _pool_of(run: str) -> Iterator[Pool]:
    """Lends this thread a pool of one process, which is kept a while for the run's next job."""
    key = run, threading.get_ident()
    if kept := _idle.pop(key, None):
        pool, timer = kept
        timer.cancel()
    else:
        # A nanny makes its worker a daemon, which is not allowed children lest they outlive it.
        multiprocessing.current_process().daemon = False
        pool = local_pool(1)
    try:
        yield pool
    finally:
        timer = threading.Timer(_IDLE_SECONDS, _retire, [key])
        timer.daemon = True
        _idle[key] = pool, timer
        timer.start()


def _retire(key: tuple[str, int]) -> None:
    if kept := _idle.pop(key, None):
        kept[0].shutdown()
