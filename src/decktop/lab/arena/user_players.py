"""Runs users' functions, which may raise, print or never return. It is no sandbox."""

import ctypes
import importlib
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, redirect_stdout
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

import decktop
from decktop.core.errors import InputError
from decktop.lab.arena.match import Match
from decktop.workers import is_cancelled

T = TypeVar("T")

_IMPORT_SECONDS = 60
_LOOK_SECONDS = 0.1
_OURS = (str(Path(decktop.__file__).parent), "<frozen", str(Path(importlib.__file__).parent))
_ONE_AT_A_TIME = threading.Lock()
"""Standard output and `random` belong to the process, and Dask's workers have several threads."""


class Supervisor:
    """Knows whose code is running and since when, and stands in for its standard output."""

    def __init__(self, match: Match) -> None:
        self.printed: dict[str, str] = {}
        """Where each player first printed."""
        self._match = match
        self._running: tuple[str, str, float, float] | None = None

    def write(self, text: str) -> int:
        if self._running:
            self.printed.setdefault(*self._running[:2])
        return sys.stderr.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stderr, name)

    def ask(self, name: str, place: str, view: object) -> object:
        """Asks a user's player for its move. Raises `InputError`."""
        return self._call(name, place, self._match.seconds, _function(name, self._match.run), view)

    def _call(self, name: str, place: str, seconds: float, call: Callable[[Any], T], of: Any) -> T:
        self._running = name, place, seconds, time.monotonic()
        try:
            return call(of)
        except BaseException as error:  # even sys.exit
            raise InputError(f"{name}, {place}: {_described(error)}") from None
        finally:
            self._running = None

    def _load(self) -> None:
        match = self._match
        if match.folder not in sys.path:
            sys.path.insert(0, match.folder)
        seconds = max(match.seconds, _IMPORT_SECONDS)
        for name in match.users:
            self._call(name, "on import", seconds, lambda name: _function(name, match.run), name)

    def watch(self, play: Callable[[], T]) -> T:
        """Plays in a thread, which can be left behind if it sticks. Raises `InputError`."""
        outcome = Future[T]()

        def run() -> None:
            try:
                self._load()
                outcome.set_result(play())
            except BaseException as error:
                outcome.set_exception(error)

        thread = threading.Thread(target=run, daemon=True)
        with _ONE_AT_A_TIME, _output_to_stderr(), redirect_stdout(self):
            thread.start()
            while not wait([outcome], _LOOK_SECONDS).done:
                if complaint := "the run was stopped" if is_cancelled() else self._lateness():
                    _interrupt(thread)
                    raise InputError(complaint)
        return outcome.result()

    def _lateness(self) -> str | None:
        if running := self._running:
            name, place, seconds, since = running
            if time.monotonic() - since > seconds:
                return f"{name}, {place}: no answer in {seconds:g} s; --seconds allows more"
        return None


def _interrupt(thread: threading.Thread) -> None:
    """Stops a thread, whose endless loop would keep a core of a cluster busy for good."""
    stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
    stop(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit))


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """Redirects even what goes round `sys.stdout`, as a C library's output does."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        if sys.__stdout__:
            sys.__stdout__.flush()
        os.dup2(kept, 1)
        os.close(kept)


_read_in: dict[str, str] = {}
"""The run for which each user's module was imported."""


@cache
def _function(name: str, run: str) -> Callable[[Any], object]:
    module, _, path = name.partition(":")
    if module in _read_in and _read_in[module] != run:
        sys.modules.pop(module, None)
    if module not in sys.modules:
        _read_in[module] = run
        importlib.invalidate_caches()
    found: Callable[[Any], object] = attrgetter(path)(importlib.import_module(module))
    if not callable(found):
        raise TypeError(f"{path} is not a function")
    return found


def _described(error: BaseException) -> str:
    """Describes an error, with the last line of the user's that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_OURS)]
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:500] + where
