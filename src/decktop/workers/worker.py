"""The life of one worker process."""

import ctypes
import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

_cancelled = [ctypes.c_bool(False)]


def is_cancelled() -> bool:
    """For a long job to ask now and then. Outside a worker it is never so."""
    return _cancelled[0].value


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def work(pipe: "Connection", cancelled: ctypes.c_bool, niceness: int) -> None:
    _cancelled[0] = cancelled
    # Ctrl-C reaches the whole group; the parent decides.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                pipe.send((job(), None))
            except Exception as error:
                pipe.send((None, error))
