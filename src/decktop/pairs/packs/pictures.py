"""Keeps scaled pictures on disk, named after their originals' bytes, so each is scaled once."""

import hashlib
import os
import re
import threading
from contextlib import suppress
from pathlib import Path

from decktop.core.files import write_whole
from decktop.pairs.packs.limits import FACES, MIB, SCALED_SIDE

_NAME = re.compile(r"[0-9a-f]{32}\.(?:jpg|png)")


class Pictures:
    def __init__(
        self, folder: Path, max_bytes: int = 256 * MIB, always_kept: int = 2 * FACES[-1]
    ) -> None:
        self._folder = folder
        self._max_bytes = max_bytes
        self._always_kept = always_kept
        self._bytes: int | None = None
        self._lock = threading.Lock()

    def find(self, name: str) -> Path | None:
        """Finding a picture counts as using it."""
        path = self._folder / name
        if not (_NAME.fullmatch(name) and os.path.isfile(path)):  # noqa: PTH113
            return None
        with suppress(OSError):
            os.utime(path)
        return path

    def add(self, original: bytes) -> str:
        """The name of the scaled picture. Raises `PackError` if the original does not decode."""
        digest = hashlib.sha256(f"{SCALED_SIDE}:".encode())
        digest.update(original)
        stem = digest.hexdigest()[:32]
        if known := self.find(f"{stem}.jpg") or self.find(f"{stem}.png"):
            return known.name
        from decktop.pairs.packs.scaling import scaled

        data, suffix = scaled(original)
        self._folder.mkdir(parents=True, exist_ok=True)
        write_whole(self._folder / (stem + suffix), data)
        with self._lock:
            if self._bytes is None or self._bytes + len(data) > self._max_bytes:
                self._bytes = self._trim()
            else:
                self._bytes += len(data)
        return stem + suffix

    def _trim(self) -> int:
        """Removes the pictures longest unused, and returns the size of the rest."""
        files = []
        for path in self._folder.iterdir():
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        total = sum(size for _, size, _ in files)
        for _, size, path in sorted(files)[: -self._always_kept]:
            if total <= self._max_bytes:
                break
            with suppress(OSError):
                path.unlink()
                total -= size
        return total
