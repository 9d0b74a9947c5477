"""Runs jobs in the second worker, a slice at a time."""

import pickle
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from decktop.core.jobs import Sliced
from decktop.hosts.browser.machine import BrowserMachine
from decktop.wasm.machine import Displaced
from decktop.wasm.program import use_machine

_TURN_SECONDS = 0.004


@dataclass
class _Job:
    niceness: int
    pickled: bytes
    slices: Sliced[object]


class JobQueue:
    """The job of least niceness runs, and of those the oldest. The others wait where they are.

    One whose search has lost its memory meanwhile begins again, which is safe as jobs are pure.
    """

    def __init__(self, engine: Any, answer: Callable[[int, bytes], None]) -> None:
        """`answer` takes a job's id, and its result and error as a pickled pair."""
        use_machine(BrowserMachine(engine))
        self._answer = answer
        self._jobs: dict[int, _Job] = {}

    def add(self, id: int, niceness: int, job: Any) -> None:
        """Takes a pickled call, in an array of JavaScript's."""
        pickled = job.to_bytes()
        self._jobs[id] = _Job(niceness, pickled, _slices(pickled))

    def drop(self, id: int) -> None:
        if job := self._jobs.pop(id, None):
            with suppress(Displaced):
                job.slices.close()

    def take_turn(self) -> bool:
        """Works for a few milliseconds, or until a job ends. Says whether there is more to do."""
        if not self._jobs:
            return False
        id, job = min(self._jobs.items(), key=lambda item: item[1].niceness)
        until = time.monotonic() + _TURN_SECONDS
        try:
            while time.monotonic() < until:
                next(job.slices)
        except Displaced:
            job.slices = _slices(job.pickled)
        except StopIteration as end:
            self._finish(id, end.value, None)
        except Exception as error:
            self._finish(id, None, error)
        return bool(self._jobs)

    def _finish(self, id: int, result: object, error: Exception | None) -> None:
        del self._jobs[id]
        try:
            outcome = pickle.dumps((result, error))
        except Exception as failure:
            outcome = pickle.dumps((None, RuntimeError(repr(error or failure))))
        self._answer(id, outcome)


def _slices(pickled: bytes) -> Sliced[object]:
    work = pickle.loads(pickled)()
    return (yield from work) if isinstance(work, Generator) else work
