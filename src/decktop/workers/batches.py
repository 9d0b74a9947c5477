"""Runs many jobs on any executor, with only a few of them waiting at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from typing import TypeVar

A = TypeVar("A")
T = TypeVar("T")


def _result(future: Future[T]) -> T:
    """Waits for a result in short waits, since on Windows Ctrl-C does not interrupt one."""
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


def in_order(
    executor: Executor, job: Callable[[A], T], items: Iterable[A], ahead: int
) -> Iterator[T]:
    waiting: deque[Future[T]] = deque()
    try:
        for item in items:
            waiting.append(executor.submit(job, item))
            while waiting and (len(waiting) > ahead or waiting[0].done()):
                yield _result(waiting[0])
                waiting.popleft()
        while waiting:
            yield _result(waiting[0])
            waiting.popleft()
    finally:
        for future in waiting:
            future.cancel()
