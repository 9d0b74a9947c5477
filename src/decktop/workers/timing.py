"""Time limits on calls in a worker.

The pool enforces them from outside, since nothing in a process can stop a call that holds the GIL.
"""

import ctypes
import faulthandler
import os
import time
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

from decktop.core.errors import InputError

T = TypeVar("T")

_COMPLAINT_BYTES, _CONTEXT_BYTES = 2000, 2**17
_FUSE_SECONDS = 5
"""How long after the pool should have ended it a worker ends itself."""
_LONGEST_FUSE_SECONDS = 10**6


class Overdue(InputError):
    """A call outlasted its limit, and lost its process."""

    context = b""
    """What the caller left, for want of the process's memory."""


class TimedCall(ctypes.Structure):
    """A worker's latest call with a limit, in memory that its pool can read."""

    _fields_ = (
        ("count", ctypes.c_uint32),  # of beginnings and ends, so it is odd during a call
        ("seconds", ctypes.c_double),
        ("complaint", ctypes.c_char * _COMPLAINT_BYTES),
        ("context", ctypes.c_char * _CONTEXT_BYTES),
    )


timed_call: ContextVar[TimedCall | None] = ContextVar("timed_call", default=None)


def call_within(
    seconds: float,
    complaint: str,
    function: Callable[..., T],
    *arguments: Any,
    context: bytes = b"",
) -> T:
    """Calls a function. If it takes longer, the pool ends this worker.

    The job then fails with `Overdue(complaint)`, which has the `context`. Such calls do not nest,
    and outside a pool's worker they have no limit.
    """
    if (shared := timed_call.get()) is None:
        return function(*arguments)
    shared.complaint = complaint.encode(errors="replace")[:_COMPLAINT_BYTES]
    shared.context = context[:_CONTEXT_BYTES]
    if shared.seconds != seconds:
        shared.seconds = seconds
        renew_fuse(shared)
    shared.count += 1
    try:
        return function(*arguments)
    finally:
        shared.count += 1


def renew_fuse(shared: TimedCall) -> None:
    """Has this process end, GIL or no GIL, unless it is renewed within the latest call's limit.

    That is for a worker whose pool has been killed.
    """
    if shared.seconds:
        seconds = min(shared.seconds + _FUSE_SECONDS, _LONGEST_FUSE_SECONDS)
        faulthandler.dump_traceback_later(seconds, exit=True, file=_nowhere())


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)


class Stopwatch:
    """Times a worker's calls from its pool, which looks several times a second."""

    def __init__(self, shared: TimedCall) -> None:
        self._shared = shared
        self._count, self._taken, self._looked = 0, 0.0, time.monotonic()

    @property
    def is_running(self) -> bool:
        return bool(self._shared.count % 2)

    def overdue(self) -> Overdue | None:
        """Gives the error of a call that has outlasted its limit."""
        # The count is read last, so if it is the same as before then the rest is that call's too.
        shared = self._shared
        seconds, complaint, context = shared.seconds, shared.complaint, shared.context
        count, now = shared.count, time.monotonic()
        # After a long gap we were suspended, as by Ctrl-Z, and the worker with us.
        self._taken = self._taken + min(now - self._looked, 1) if count == self._count else 0
        self._count, self._looked = count, now
        if not (count % 2 and self._taken > seconds):
            return None
        error = Overdue(complaint.decode(errors="replace"))
        error.context = context
        return error
