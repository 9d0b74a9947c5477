"""A Dask cluster as an `Executor` that behaves as the local pool does."""

import asyncio
import logging
import pickle
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Set
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any, ParamSpec, TypeVar

from decktop.core.errors import InputError, how_to_get, quoted
from decktop.workers import WorkerLost

P = ParamSpec("P")
T = TypeVar("T")

_ANSWER_SECONDS = 10
_VACANT_SECONDS = 30
"""How long a scheduler may have no workers."""
_PYTHON = "{}.{}".format(*sys.version_info)


class ClusterError(OSError):
    """A fault of the cluster, with a message that is complete."""


def _remote_task(wanted: str, run: str | None) -> Callable[[bytes], bytes | str]:
    """Makes a function that travels whole, so it can report even where Decktop is missing.

    For the same reason jobs and results travel as bytes, which the scheduler need not understand.
    """

    def task(job: bytes) -> bytes | str:
        from importlib.metadata import version

        from distributed import get_worker

        try:
            if (found := version("decktop")) == wanted:
                from decktop.lab.work.cluster_worker import perform

                return perform(job, run)
        except ImportError:
            return f"the worker at {get_worker().address} lacks Decktop's lab"
        return f"the worker at {get_worker().address} has Decktop {found}"

    return task


@contextmanager
def _silence() -> Iterator[None]:
    """Keeps Dask from logging each failure beside our message, while we are connected."""
    loggers = map(logging.getLogger, ("distributed", "distributed.client", "distributed.gc"))
    # Any that is silent already may be another thread's to restore.
    levels = {logger: logger.level for logger in loggers if logger.level != logging.CRITICAL}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def _connect(address: str, closers: ExitStack) -> Any:
    if find_spec("distributed") is None:
        raise ClusterError(f"a cluster needs Dask, which is in {how_to_get('lab')}")
    import distributed
    from distributed.comm.addressing import get_address_host_port

    try:
        if not get_address_host_port(address)[0]:
            raise ValueError("no host")
    except (ValueError, TypeError, NotImplementedError):
        raise InputError(
            f"a scheduler's address looks like tcp://HOST:8786, not {quoted(address)}"
        ) from None
    closers.enter_context(_silence())
    client: Any = distributed.Client
    try:
        return client(address, timeout=_ANSWER_SECONDS, set_as_default=False, name="decktop")
    except Exception as error:
        cause = f" ({error.__cause__ or error})".replace(" ()", "")
        cause = " (connection refused)" if "ConnectionRefused" in cause else cause
        raise ClusterError(f"no Dask scheduler answers at {address}{cause}") from None


class Cluster(Executor):
    def __init__(self, address: str, tell: Callable[[str], None], runs_users_code: bool) -> None:
        self._address, self._tell = address, tell
        self._run = uuid.uuid4().hex if runs_users_code else None
        self._version = version("decktop")
        with ExitStack() as closers:
            self._client = _connect(address, closers)
            self._closers = closers.pop_all()
        self._threads, self._counted = 0, -float("inf")
        self._vacant_since: float | None = None
        self._known: set[str] | None = None

    def _lost(self) -> ClusterError:
        return ClusterError(f"the scheduler at {self._address} has stopped answering")

    def _check_pythons(self, addresses: Set[str]) -> None:
        """Checks each machine's Python, since a task travels as bytecode."""
        if self._known is not None and addresses <= self._known:
            return
        try:
            found = self._client.sync(
                self._client.get_versions, callback_timeout=6 * _ANSWER_SECONDS
            )
        except Exception:
            raise self._lost() from None
        reports = {f"the scheduler at {self._address}": found["scheduler"]}
        reports |= {f"the worker at {at}": report for at, report in found["workers"].items()}
        for who, report in reports.items():
            theirs = ".".join(report["packages"]["python"].split(".")[:2])
            if theirs != _PYTHON:
                raise ClusterError(f"{who} has Python {theirs}; every machine needs {_PYTHON}")
        self._known = set(addresses)

    def workers(self) -> int:
        """Counts their threads, afresh each second, since workers come and go."""
        now = time.monotonic()
        if now - self._counted < 1:
            return self._threads
        try:
            threads = self._client.nthreads(callback_timeout=6 * _ANSWER_SECONDS)
        except Exception:
            raise self._lost() from None
        self._check_pythons(threads.keys())
        self._threads, self._counted = sum(threads.values()), now
        vacancy = f"the scheduler at {self._address} has no workers"
        if self._threads:
            self._vacant_since = None
        elif self._vacant_since is None:
            self._vacant_since = now
            self._tell(f"{vacancy}; waiting {_VACANT_SECONDS} s for one")
        elif now - self._vacant_since > _VACANT_SECONDS:
            raise ClusterError(f"{vacancy}; start one with: dask worker {self._address}")
        return self._threads

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job, key = pickle.dumps(partial(fn, *args, **kwargs)), f"decktop-{uuid.uuid4().hex}"
        try:
            task = self._client.submit(_remote_task(self._version, self._run), job, key=key)
        except Exception:
            if self._client.status == "running":
                raise
            raise self._lost() from None
        future: Future[T] = Future()
        # Dask calls off a task that nobody wants, and forgets a finished one.
        future.add_done_callback(lambda _: task.release())
        self._client.loop.add_callback(self._relay, task, future)
        return future

    async def _relay(self, task: Any, future: Future[Any]) -> None:
        from distributed import KilledWorker

        result, error = None, None
        try:
            answer = await task
            if isinstance(answer, str):
                raise ClusterError(f"{answer}; every worker needs decktop[lab]=={self._version}")
            result, error = pickle.loads(answer)
        except KilledWorker:
            error = WorkerLost("a worker process died")
        except (Exception, asyncio.CancelledError) as failure:
            error = self._lost() if task.cancelled() else failure
        with suppress(InvalidStateError):
            future.set_exception(error) if error else future.set_result(result)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Leaves the scheduler, which then calls off our tasks."""
        with self._closers, suppress(OSError):
            self._client.close(timeout=2)
