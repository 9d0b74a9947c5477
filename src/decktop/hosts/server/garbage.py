"""Collects garbage in short pauses.

Each open socket holds hundreds of objects. With 2,000 sockets Python's own schedule stops every
table for 0.4 s at a time, to walk them all and find nothing.
"""

import gc
import sys

_NEVER = 2**30
_TICKS_BETWEEN_WEIGHINGS = 100


class Collector:
    def __init__(self) -> None:
        gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
        self._ticks, self._blocks = 0, sys.getallocatedblocks()

    def tick(self) -> None:
        """Looks at young objects each time, and at all of them once memory has doubled."""
        self._ticks += 1
        gc.collect(1)
        if (
            self._ticks % _TICKS_BETWEEN_WEIGHINGS == 0
            and sys.getallocatedblocks() > 2 * self._blocks
        ):
            gc.collect()
            self._blocks = sys.getallocatedblocks()
