"""A pool of processes whose jobs can be cancelled."""

from decktop.workers.batches import in_order
from decktop.workers.pool import Pool, WorkerLost
from decktop.workers.worker import completed, is_cancelled

__all__ = ["Pool", "WorkerLost", "completed", "in_order", "is_cancelled"]
