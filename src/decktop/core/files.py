"""Writes a file so that a kill or a power cut leaves either all of it or what was there before."""

import os
import secrets
import sys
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
            flush_to_disk(file.fileno())
        _replace(draft, path)
        _flush_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":  # there, fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    os.fsync(descriptor)


def _flush_folder(folder: Path) -> None:
    """Makes a rename last. Windows and some file systems cannot flush a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_to_disk(descriptor)
        finally:
            os.close(descriptor)


def _replace(draft: Path, path: Path) -> None:
    """Renames the draft, waiting on Windows while a backup or a virus scanner has it open."""
    for _ in range(20 if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)
