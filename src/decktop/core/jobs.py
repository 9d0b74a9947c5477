"""The contract for work that must not hold up the tables, such as a search."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, Protocol, TypeVar, overload

T = TypeVar("T")

Sliced = Generator[None, None, T]
"""Long work that yields every few milliseconds, so that it can be interleaved or dropped."""


class Lane(NamedTuple):
    """A queue of jobs. No job waits behind a search in a nicer lane."""

    name: str
    width: int = 1
    """How many of its jobs may run at once."""
    niceness: int = 0
    """How far it gives way to other work, from 0 to 19."""
    is_blocking: bool = False
    """Its jobs wait for a disk or a C library instead of thinking, and may share the caller's
    objects. The arguments and results of other lanes' jobs must pickle."""


class Jobs(Protocol):
    """The part of a host that runs jobs."""

    async def run(self, lane: Lane, job: Callable[..., Sliced[T] | T], *arguments: Any) -> T:
        """Runs `job(*arguments)`. Cancelling the wait drops it, at its next slice if it has begun.

        Raises what the job raises, or `WorkerLost`.
        """


class WorkerLost(OSError):
    """The worker died during the job, perhaps for want of memory."""


class Cancelled(Exception):
    """Sliced work was dropped before its end."""


@overload
def complete(work: Sliced[T], is_cancelled: Callable[[], bool] = ...) -> T: ...
@overload
def complete(work: Sliced[T] | T, is_cancelled: Callable[[], bool] = ...) -> T: ...
def complete(work: Sliced[T] | T, is_cancelled: Callable[[], bool] = lambda: False) -> T:
    """Runs sliced work to its end, and passes any other result through. Raises `Cancelled`."""
    if not isinstance(work, Generator):
        return work
    try:
        while not is_cancelled():
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
    work.close()
    raise Cancelled
