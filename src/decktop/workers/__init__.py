"""A pool of processes whose jobs can be cancelled, or given time limits."""

from decktop.core.jobs import WorkerLost
from decktop.workers.batches import in_order
from decktop.workers.pool import Pool
from decktop.workers.timing import Overdue, call_within
from decktop.workers.worker import completed, is_cancelled

__all__ = ["Overdue", "Pool", "WorkerLost", "call_within", "completed", "in_order", "is_cancelled"]
