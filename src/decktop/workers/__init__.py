"""The one pool of processes in which all thinking is done."""

from decktop.workers.batches import in_order
from decktop.workers.pool import Pool, WorkerLost
from decktop.workers.worker import is_cancelled

__all__ = ["Pool", "WorkerLost", "in_order", "is_cancelled"]
