"""The life of one worker process."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from multiprocessing.connection import Connection
from typing import Any

from decktop.core.jobs import complete
from decktop.workers.timing import TimedCall, renew_fuse, timed_call

_is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)


def is_cancelled() -> bool:
    """Whether the job under way was cancelled. Outside a worker it never is."""
    return _is_cancelled.get()()


def completed(job: Callable[..., Any], *arguments: Any) -> Any:
    """Runs a job to its end. A sliced one raises `Cancelled` once its worker is told to stop."""
    return complete(job(*arguments), is_cancelled)


@contextmanager
def cancelled_when(question: Callable[[], bool]) -> Iterator[None]:
    """Decides what `is_cancelled` says, in this thread alone."""
    token = _is_cancelled.set(question)
    try:
        yield
    finally:
        _is_cancelled.reset(token)


def _end_with_parent(call: TimedCall) -> None:
    """Ends this process once its parent has gone, even if a job holds the GIL by then."""
    if sys.platform == "linux":
        set_parent_death_signal = 1
        ctypes.CDLL(None).prctl(set_parent_death_signal, ctypes.c_ulong(signal.SIGKILL))
    threading.Thread(target=_watch_parent, args=(call,), daemon=True).start()


def _watch_parent(call: TimedCall) -> None:
    if parent := multiprocessing.parent_process():
        while parent.is_alive():
            renew_fuse(call)
            parent.join(1)
        os._exit(1)


def _give_way(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)


def work(pipe: "Connection", cancelled: ctypes.c_bool, call: TimedCall, niceness: int) -> None:
    # Ctrl-C reaches the whole group; the parent decides.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way(niceness)
    timed_call.set(call)
    _end_with_parent(call)
    with cancelled_when(lambda: cancelled.value), suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                pipe.send((job(), None))
            except Exception as error:
                pipe.send((None, error))
