"""How large and how frequent requests and messages may be."""

import time
from typing import Literal

from decktop.core.i18n import tr

MAX_BODY_BYTES = 4 * 2**20
MAX_MESSAGE_BYTES = 64 * 2**10
BACKUP_PATH = "/api/backup"
MAX_BACKUP_BYTES = 16 * 2**30
MAX_BACKUP_BYTES_IN_MEMORY = 2**30
"""For a host without files."""

_UNITS = ((30, "GiB"), (20, "MiB"), (10, "KiB"))


class RateLimit:
    """A token bucket."""

    def __init__(self, per_second: int = 500, burst: int = 2000) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._at = float(burst), time.monotonic()

    def allows(self, cost: int = 1) -> bool:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._at) * self._per_second)
        self._at = now
        if self._tokens < cost:
            return False
        self._tokens -= cost
        return True


def too_large(what: Literal["backup", "message", "request"], limit: int) -> str:
    shift, unit = next(each for each in _UNITS if limit >> each[0])
    size = f"{limit >> shift} {unit}"
    return {
        "backup": tr("The backup is larger than the limit of {size}.", size=size),
        "message": tr("The message is larger than the limit of {size}.", size=size),
        "request": tr("The request is larger than the limit of {size}.", size=size),
    }[what]
