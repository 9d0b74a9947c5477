"""Makes sure that one Ctrl-C stops a study.

Python raises `KeyboardInterrupt` wherever it happens to be. In a finalizer, of which drawing a
picture runs thousands, it is dropped. Inside `concurrent.futures` it can leave a lock held, and
then the pool never shuts down.
"""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class _Handler:
    has_heard = is_deferring = False

    def __call__(self, *_: object) -> None:
        is_second, self.has_heard = self.has_heard, True
        if is_second or not self.is_deferring:
            raise KeyboardInterrupt

    def remind(self) -> None:
        if self.has_heard:
            raise KeyboardInterrupt


_handler: ContextVar[_Handler | None] = ContextVar("handler", default=None)


@contextmanager
def heeding_interrupts() -> Iterator[None]:
    """Remembers a Ctrl-C, to raise it again if it is lost. A program's own handler is kept."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    token = _handler.set(handler := _Handler())
    try:
        signal.signal(signal.SIGINT, handler)
        yield
    except Exception:
        handler.remind()  # a library has made another error of it
        raise
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        _handler.reset(token)
    handler.remind()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Raises a lost Ctrl-C before the block, and has a new one wait for its end."""
    handler = _handler.get() or _Handler()
    handler.remind()
    handler.is_deferring = True
    try:
        yield
    finally:
        handler.is_deferring = False
    handler.remind()
