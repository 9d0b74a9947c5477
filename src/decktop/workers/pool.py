"""An `Executor` of spawned processes.

Unlike the standard one it can cancel a job that is under way, ends a call that outlasts its limit,
survives the death of a worker, and leaves no worker behind when it is killed itself.
"""

import ctypes
import multiprocessing
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from importlib.machinery import ModuleSpec
from multiprocessing import resource_tracker
from typing import Any, ParamSpec, TypeVar

from decktop.core.jobs import WorkerLost
from decktop.workers.timing import Stopwatch, TimedCall
from decktop.workers.worker import work

P = ParamSpec("P")
T = TypeVar("T")

_SPAWN = multiprocessing.get_context("spawn")
_LOOK_SECONDS = 0.1
_GRACE_SECONDS = 2
"""A cancelled job that has not returned by then loses its process."""

_STARTING = threading.Lock()

_Job = tuple[Future[Any], Callable[[], object]]


def _hold_back_interrupts() -> None:
    """Blocks Ctrl-C in this thread and its child, which cannot ignore it until it has started."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # starting it lets them through again
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


@contextmanager
def _passing_on(environment: Mapping[str, str]) -> Iterator[None]:
    """Sets variables for a child to inherit.

    Only for the moment, since a browser or a file manager that we open would pass them on.
    """
    with _STARTING:
        were = {name: os.environ[name] for name in environment if name in os.environ}
        os.environ.update(environment)
        try:
            yield
        finally:
            for name in environment:
                del os.environ[name]
            os.environ.update(were)


@contextmanager
def _main_left_out() -> Iterator[None]:
    """Keeps a child from running the program's script again, as it does to import its functions."""
    main = sys.modules["__main__"]
    was, main.__spec__ = getattr(main, "__spec__", None), ModuleSpec("__main__", None)
    try:
        yield
    finally:
        main.__spec__ = was


class _Worker:
    def __init__(self, niceness: int, imports_main: bool, environment: Mapping[str, str]) -> None:
        self._cancelled = _SPAWN.RawValue(ctypes.c_bool, False)
        self._call = _SPAWN.RawValue(TimedCall)
        self._future: Future[Any] | None = None
        self._pipe, theirs = _SPAWN.Pipe()
        self._process = _SPAWN.Process(
            target=work, args=(theirs, self._cancelled, self._call, niceness), daemon=True
        )
        # A safe path keeps it from importing a `random.py` in the working folder as it starts up.
        environment = {**environment, "PYTHONSAFEPATH": "1"}
        with _passing_on(environment), nullcontext() if imports_main else _main_left_out():
            _hold_back_interrupts()
            self._process.start()
        theirs.close()

    def run(
        self, future: Future[Any], job: Callable[[], object]
    ) -> tuple[object, BaseException | None]:
        """Runs a job, and returns its result and its error. Raises `WorkerLost`."""

        def cancel(_: object) -> None:
            # The cancelling thread may get here only once the next job has begun.
            if future.cancelled() and future is self._future:
                self._cancelled.value = True

        self._future = future
        self._cancelled.value = False
        future.add_done_callback(cancel)
        try:
            self._pipe.send(job)
            stopwatch, grace = Stopwatch(self._call), float(_GRACE_SECONDS)
            while not self._pipe.poll(_LOOK_SECONDS):
                if overdue := stopwatch.overdue():
                    self.end()
                    return None, overdue
                if future.cancelled():
                    grace -= _LOOK_SECONDS
                    if grace <= 0 or stopwatch.is_running:  # a timed call never asks
                        raise EOFError
            outcome: tuple[object, BaseException | None] = self._pipe.recv()
        except (EOFError, OSError):
            self.end()
            raise WorkerLost("a worker process died") from None
        return outcome

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


class Pool(Executor):
    """Runs jobs in processes. A future is pending until it is done, so `cancel` always works."""

    def __init__(
        self,
        size: int,
        niceness: int = 0,
        *,
        imports_main: bool = True,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        """Without `imports_main` no job can be the script's own, and the script needs no guard."""
        self._size = size
        self._new_worker = partial(_Worker, niceness, imports_main, environment or {})
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._unfinished: set[Future[Any]] = set()
        self._is_shut = False

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if self._is_shut:
            raise RuntimeError("the pool has been shut down")
        future: Future[T] = Future()
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        self._jobs.put((future, partial(fn, *args, **kwargs)))
        if len(self._threads) < min(self._size, len(self._unfinished)):
            self._threads.append(threading.Thread(target=self._serve, daemon=True))
            self._threads[-1].start()
        return future

    def _serve(self) -> None:
        worker: _Worker | None = None
        while job := self._jobs.get():
            future = job[0]
            if not future.cancelled():
                try:
                    worker = worker if worker and worker.is_alive else self._new_worker()
                    result, error = worker.run(*job)
                except Exception as failure:
                    result, error = None, failure
                with suppress(InvalidStateError):
                    future.set_exception(error) if error else future.set_result(result)
            if future.cancelled():
                future.set_running_or_notify_cancel()  # wakes `concurrent.futures.wait`
        if worker:
            worker.end()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._is_shut = True
        for future in self._unfinished.copy() if cancel_futures else ():
            future.cancel()
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads if wait else ():
            thread.join()
