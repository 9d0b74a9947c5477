"""Runs users' functions, which may raise, print or never return. It is no sandbox."""

import importlib
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import decktop
from decktop.core.errors import InputError
from decktop.workers import call_within

T = TypeVar("T")

_IMPORT_SECONDS = 60
_OURS = (str(Path(decktop.__file__).parent), "<frozen", str(Path(importlib.__file__).parent))


class Supervisor:
    """Knows whose code is running, limits its time, and can stand in for its standard output.

    The limit holds in the jobs of a runner that was opened with `runs_users_code`.
    """

    def __init__(self, seconds: float, option: str) -> None:
        """Takes the longest that a call may last, and the name of the option that sets it."""
        self.printed: dict[str, str] = {}
        """Where each function first printed."""
        self._seconds, self._option = seconds, option
        self._running: tuple[str, str] | None = None

    def ask(
        self,
        name: str,
        place: str,
        function: Callable[..., T],
        *arguments: Any,
        context: bytes = b"",
    ) -> T:
        """Calls a user's function. Raises `InputError`, with the name and the place.

        If it takes too long, the job fails with an `Overdue` that has the `context`.
        """
        return self._call(name, place, self._seconds, partial(function, *arguments), context)

    def load(self, name: str, function: Callable[..., T], *arguments: Any) -> T:
        """Calls a function that imports a user's code, which is allowed longer."""
        seconds = max(self._seconds, _IMPORT_SECONDS)
        return self._call(name, "on import", seconds, partial(function, *arguments), b"")

    def _call(
        self, name: str, place: str, seconds: float, call: Callable[[], T], context: bytes
    ) -> T:
        late = f"{name}, {place}: no answer in {seconds:g} s; {self._option} allows more"
        self._running = name, place
        try:
            return call_within(seconds, late, call, context=context)
        except BaseException as error:  # even sys.exit
            raise InputError(f"{name}, {place}: {_described(error)}") from None
        finally:
            self._running = None

    @contextmanager
    def output_to_stderr(self) -> Iterator[None]:
        """Redirects even what goes round `sys.stdout`, as a C library's output does."""
        kept = os.dup(1)
        os.dup2(2, 1)
        try:
            with redirect_stdout(self):
                yield
        finally:
            if sys.__stdout__:
                sys.__stdout__.flush()
            os.dup2(kept, 1)
            os.close(kept)

    def write(self, text: str) -> int:
        if self._running:
            self.printed.setdefault(*self._running)
        return sys.stderr.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stderr, name)


def _described(error: BaseException) -> str:
    """Describes an error, with the last line of the user's that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_OURS)]
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:500] + where
