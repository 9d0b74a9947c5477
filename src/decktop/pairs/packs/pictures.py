"""Keeps scaled pictures on disk, named after their originals' bytes, so each is scaled once."""

import hashlib
import os
import re
import threading
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from decktop.core.files import write_whole
from decktop.pairs.packs.limits import FACES, MIB, SCALED_SIDE, ImageLimits

NAME = re.compile(r"[0-9a-f]{32}\.(?:jpg|png)")


class Pictures:
    def __init__(
        self, folder: Path, max_bytes: int = 256 * MIB, always_kept: int = 2 * FACES[-1]
    ) -> None:
        self._folder = folder
        self._max_bytes = max_bytes
        self._always_kept = always_kept
        self._bytes: int | None = None
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[type["Pictures"], tuple[Path]]:
        """Lets another process add to the folder. This one counts that at its next `trim`."""
        return Pictures, (self._folder,)

    def find(self, name: str) -> Path | None:
        """Finds a stored picture, which counts as using it."""
        path = self._folder / name
        if not (NAME.fullmatch(name) and os.path.isfile(path)):  # noqa: PTH113
            return None
        with suppress(OSError):
            os.utime(path)
        return path

    def add(self, original: bytes, limits: ImageLimits) -> str:
        """Stores a scaled copy and gives its name. Raises `PackError` if it does not decode."""
        digest = hashlib.sha256(f"{SCALED_SIDE}:".encode())
        digest.update(original)
        stem = digest.hexdigest()[:32]
        if known := self.find(f"{stem}.jpg") or self.find(f"{stem}.png"):
            return known.name
        from decktop.pairs.packs.scaling import scaled

        data, suffix = scaled(original, limits)
        self._folder.mkdir(parents=True, exist_ok=True)
        write_whole(self._folder / (stem + suffix), data)
        with self._lock:
            self._bytes = None if self._bytes is None else self._bytes + len(data)
        return stem + suffix

    def fingerprint(self, name: str) -> bytes:
        """Gives a value that copies of one picture share, whatever their metadata."""
        return (self._folder / name).read_bytes()

    @property
    def may_be_full(self) -> bool:
        return self._bytes is None or self._bytes > self._max_bytes

    def trim(self, in_use: Container[str]) -> None:
        """Removes the pictures longest unused, if the folder is past its size."""
        with self._lock:
            files = []
            for path in self._folder.iterdir():
                with suppress(OSError):
                    status = path.stat()
                    if path.name not in in_use:
                        files.append((status.st_mtime_ns, status.st_size, path))
            total = sum(size for _, size, _ in files)
            # Making some room spares the next pictures from trimming again.
            goal = self._max_bytes * 0.9 if total > self._max_bytes else total
            for _, size, path in sorted(files)[: -self._always_kept]:
                if total <= goal:
                    break
                with suppress(OSError):
                    path.unlink()
                    total -= size
            self._bytes = total
