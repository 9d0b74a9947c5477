"""Waits for what another process is about to do, and fails if it never does."""

import time
from collections.abc import Callable


def wait_until(is_so: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
