"""Writes a file so that a kill leaves either all of it or what was there before."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, draft_name: str | None = None) -> Iterator[BinaryIO]:
    """Gives a draft, which takes the place of `path` unless an error is raised."""
    draft = path.with_name(draft_name or f".decktop.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("w+b" if draft_name else "x+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while either is open, as in a backup or a virus scanner."""
    for _ in range(20 if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)
