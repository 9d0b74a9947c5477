"""One server to a data folder, and how a second launch finds the first."""

import http.client
import json
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from decktop.core.errors import InputError
from decktop.store import StoreError
from decktop.store.database import require_writable, uri
from decktop.store.rows import result_code

HOST = "127.0.0.1"


class LaunchError(Exception):
    """The server cannot start, or cannot be reached."""


def _refusal(answer: bytes) -> Exception:
    with suppress(ValueError, LookupError, TypeError):
        return InputError("; ".join(json.loads(answer)["faults"]))
    return LaunchError(f"the running Decktop refused: {answer[:500].decode(errors='replace')}")


def address(port: int) -> str:
    return f"http://{HOST}:{port}/"


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._port_file = folder / "port"
        self._lock: sqlite3.Connection | None = None

    def claim(self) -> bool:
        """False if another server has the folder.

        SQLite's lock is the same on every system, and ends with its process however that ends.
        """
        require_writable(self._folder, "lock", "port")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = self._folder / "lock"
            if lock.is_file() and lock.stat().st_size:  # ours is always empty
                os.truncate(lock, 0)
            self._lock = sqlite3.connect(lock, timeout=0, isolation_level=None)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            if result_code(error) == sqlite3.SQLITE_BUSY:
                return False
            raise StoreError(f"cannot use the data folder {self._folder}: {error}") from None
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.close()

    @property
    def port(self) -> int | None:
        """The port in use, or else the last one used, on which an open page will look again."""
        with suppress(OSError, ValueError):
            port = int(self._port_file.read_text(encoding="ascii"))
            return port if 0 < port < 2**16 else None
        return None

    @property
    def is_running(self) -> bool:
        """Whether a server has the folder, in this process or another."""
        try:
            lock = uri(self._folder / "lock", "ro")
            with closing(sqlite3.connect(lock, timeout=0, uri=True)) as reader:
                reader.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        return False

    def publish(self, port: int) -> None:
        try:
            if port != self.port:
                self._port_file.write_text(f"{port}\n", encoding="ascii")
        except OSError as error:
            raise StoreError(f"cannot write {self._port_file}: {error.strerror}") from None

    def post(self, path: str, body: bytes = b"", media_type: str = "application/json") -> Any:
        """Asks the server that has the folder, waiting for it if it is still starting."""
        deadline = time.monotonic() + 10
        while time.monotonic() < deadline:
            if port := self.port:
                with (
                    suppress(ConnectionRefusedError),
                    closing(http.client.HTTPConnection(HOST, port, timeout=60)) as connection,
                ):
                    connection.request("POST", path, body, {"Content-Type": media_type})
                    response = connection.getresponse()
                    if response.status >= 400:
                        raise _refusal(response.read(2**16))
                    return json.load(response)
            time.sleep(0.1)
        raise LaunchError(f"another Decktop has {self._folder}, but does not answer")
