"""The part of a cluster's task that needs Decktop on the worker."""

import pickle
from typing import Any

from distributed import get_worker

from decktop.workers.worker import cancelled_when


def perform(job: bytes) -> bytes:
    """Runs a pickled job in one of a Dask worker's threads, and pickles its outcome."""
    worker: Any = get_worker()
    task, was_cancelled = worker.state.tasks[worker.get_current_task()], False

    def is_cancelled() -> bool:
        nonlocal was_cancelled  # Dask may take a cancellation back, too late for the job
        was_cancelled = was_cancelled or task.state == "cancelled"
        return was_cancelled

    with cancelled_when(is_cancelled):
        try:
            return pickle.dumps((pickle.loads(job)(), None))
        except Exception as error:
            return pickle.dumps((None, error))
