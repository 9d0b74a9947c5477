"""Runs one job on many items, on this machine's processes or on a Dask cluster.

with open_runner(jobs=2) as runner:
    for item, result in runner.run(job, items):
        ...
"""

import math
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from decktop.core.errors import InputError, quoted
from decktop.core.jobs import Cancelled
from decktop.lab.work.interrupts import heeding_interrupts, uninterrupted
from decktop.lab.work.local import local_pool
from decktop.workers import WorkerLost, is_cancelled

A = TypeVar("A")
T = TypeVar("T")

_BATCH_SECONDS = 0.25
"""Long beside the cost of a Dask task, and short enough to lose to a Ctrl-C."""
_LARGEST_BATCH = 2000
_BATCHES_A_WORKER = 3
_MOST_DEATHS = 3
_LOOK_SECONDS = 0.1


class _Batch(NamedTuple, Generic[A]):
    items: list[A]
    deaths: int = 0


def _work(job: Callable[[A], T], items: list[A]) -> tuple[list[T], float]:
    """Runs a batch, but stops early if it proves slow, so that other workers can share the rest."""
    results, started = list[T](), time.monotonic()
    with suppress(Cancelled):  # Dask may take a cancellation back, and then the rest is done again
        for item in items:
            result = job(item)
            if is_cancelled():
                break
            results.append(result)
            if time.monotonic() - started > 2 * _BATCH_SECONDS:
                break
    return results, time.monotonic() - started


class _Backlog(Generic[A]):
    """Cuts the items into batches, by the time that they have been taking."""

    def __init__(self, items: Iterable[A]) -> None:
        self._unread = iter(items)
        self._next = deque[A]()
        self._suspects = deque[_Batch[A]]()
        self._count = self._seconds = 0.0

    def take(self, workers: int) -> _Batch[A] | None:
        if self._suspects:
            return self._suspects.popleft()
        fitting = _BATCH_SECONDS * self._count / max(self._seconds, 1e-9)
        size = max(1, int(min(fitting, 2 * self._count, _LARGEST_BATCH)))
        shares = _BATCHES_A_WORKER * workers
        self._next += islice(self._unread, max(0, size * shares - len(self._next)))
        # Batches shrink towards the end, so that the workers finish together.
        size = min(size, math.ceil(len(self._next) / shares))
        return _Batch([self._next.popleft() for _ in range(size)]) if size else None

    def note(self, batch: _Batch[A], done: int, seconds: float) -> None:
        self._count, self._seconds = 0.8 * self._count + done, 0.8 * self._seconds + seconds
        self._next.extendleft(reversed(batch.items[done:]))

    def retry(self, batch: _Batch[A]) -> None:
        """Queues a batch again in halves, until an item that kills its workers stands alone."""
        items, half = batch.items, len(batch.items) // 2
        if half:
            self._suspects += _Batch(items[:half]), _Batch(items[half:])
        elif batch.deaths + 1 < _MOST_DEATHS:
            self._suspects.append(_Batch(items, batch.deaths + 1))
        else:
            raise WorkerLost(
                f"{_MOST_DEATHS} workers died on {quoted(items[0])}, perhaps for want of memory"
            )


class Runner:
    def __init__(self, executor: Executor, workers: Callable[[], int]) -> None:
        """Takes `workers`, which says how many jobs can run just now, or raises to end a run."""
        self._executor, self._workers = executor, workers
        self._runs = ExitStack()

    def run(self, job: Callable[[A], T], items: Iterable[A]) -> Iterator[tuple[A, T]]:
        """Gives each item once, with its result, in the order that they are finished.

        Items are read only a little ahead. The job, the items and the results must pickle. A long
        job should ask `workers.is_cancelled`. Its exception ends the run, but a worker's death
        only has its items done again.
        """
        return self._runs.enter_context(closing(self._results(job, _Backlog(items))))

    def cancel(self) -> None:
        self._runs.close()

    def _results(
        self, job: Callable[[A], T], backlog: _Backlog[A]
    ) -> Generator[tuple[A, T], None, None]:
        flying: dict[Future[Any], _Batch[A]] = {}
        try:
            while True:
                workers = max(1, self._workers())
                while len(flying) < _BATCHES_A_WORKER * workers and (new := backlog.take(workers)):
                    with uninterrupted():
                        flying[self._executor.submit(_work, job, new.items)] = new
                if not flying:
                    return
                with uninterrupted():
                    done = wait(flying, _LOOK_SECONDS, FIRST_COMPLETED).done
                for future in done:
                    batch = flying.pop(future)
                    try:
                        with uninterrupted():
                            results, seconds = future.result()
                    except WorkerLost:
                        backlog.retry(batch)
                    else:
                        backlog.note(batch, len(results), seconds)
                        yield from zip(batch.items, results, strict=False)
        finally:
            for future in reversed(flying):  # the last first, or they would start as others end
                future.cancel()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def open_runner(
    jobs: int | None = None,
    scheduler: str | None = None,
    tell: Callable[[str], None] = lambda _: None,
    *,
    runs_users_code: bool = False,
) -> Iterator[Runner]:
    """Opens a runner on the scheduler's workers, or on `jobs` processes (by default one a core).

    Leaving the block cancels what is unfinished. `tell` hears why a run is kept waiting.
    A fault of the cluster is an `OSError` whose message is complete.

    Jobs that use a `Supervisor` need `runs_users_code`. A cluster's workers then do them in
    processes of their own, which can be ended.
    """
    if jobs is not None and scheduler is not None:
        raise InputError("give a number of jobs or a scheduler, not both")
    with heeding_interrupts(), ExitStack() as stack:
        if scheduler is None:
            size = jobs or _cores()
            runner = Runner(stack.enter_context(local_pool(size)), lambda: size)
        else:
            from decktop.lab.work.cluster import Cluster

            cluster = stack.enter_context(Cluster(scheduler, tell, runs_users_code))
            runner = Runner(cluster, cluster.workers)
        stack.callback(runner.cancel)
        yield runner
