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
from decktop.core.files import write_whole
from decktop.hosts.server.privacy import ensure_token, make_private, read_token
from decktop.store import StoreError
from decktop.store.database import require_writable, uri
from decktop.store.rows import result_code

HOST = "127.0.0.1"
_SIGN_IN_PAGE = """<!doctype html>
<html lang="en">
<title>Decktop</title>
<meta http-equiv="refresh" content="0; url={link}">
<a href="{link}">Open Decktop</a>
"""


class LaunchError(Exception):
    """The server cannot start, or cannot be reached."""


def _refusal(answer: bytes) -> Exception:
    with suppress(ValueError, LookupError, TypeError):
        return InputError("; ".join(json.loads(answer)["faults"]))
    return LaunchError(f"the running Decktop refused: {answer[:500].decode(errors='replace')}")


def _take_lock(path: Path, timeout: float = 0) -> sqlite3.Connection:
    if path.is_file() and path.stat().st_size:  # ours is always empty
        os.truncate(path, 0)
    lock = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _is_locked(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(uri(path, "ro"), timeout=0, uri=True)) as reader:
            reader.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._port_file = folder / "port"
        self._lock: sqlite3.Connection | None = None
        self._serving: sqlite3.Connection | None = None
        """Held once `port` is true. Before that, another user may be listening where it says."""

    def claim(self) -> bool:
        """False if another server has the folder.

        SQLite's lock is the same on every system, and ends with its process however that ends.
        """
        require_writable(self._folder, "lock", "port")
        try:
            make_private(self._folder)
            self._lock = _take_lock(self._folder / "lock")
        except (OSError, sqlite3.Error) as error:
            self.release()
            if result_code(error) == sqlite3.SQLITE_BUSY:
                return False
            raise StoreError(f"cannot use the data folder {self._folder}: {error}") from None
        return True

    def release(self) -> None:
        for lock in filter(None, (self._serving, self._lock)):
            lock.close()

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
        return _is_locked(self._folder / "lock")

    @property
    def link(self) -> str:
        """The desktop's address, which also signs a browser in."""
        return f"http://{HOST}:{self.port}/?token={read_token(self._folder)}"

    @property
    def sign_in_page(self) -> Path:
        """A private file that leads to `link`, which other users could read in a command line."""
        return self._folder.absolute() / "sign-in.html"

    def publish(self, port: int) -> str:
        """Tells later launches where the server is, and gives its token."""
        try:
            token = ensure_token(self._folder)
            if port != self.port:
                self._port_file.write_text(f"{port}\n", encoding="ascii")
            page = _SIGN_IN_PAGE.format(link=self.link).encode()
            if not self.sign_in_page.exists() or self.sign_in_page.read_bytes() != page:
                write_whole(self.sign_in_page, page)
            self._serving = _take_lock(self._folder / "serving", timeout=5)
        except (OSError, sqlite3.Error) as error:
            why = getattr(error, "strerror", error)
            raise StoreError(f"cannot write in {self._folder}: {why}") from None
        return token

    def post(self, path: str, body: bytes = b"", media_type: str = "application/json") -> Any:
        """Asks the server that has the folder, waiting for it if it is still starting."""
        deadline = time.monotonic() + 10
        while time.monotonic() < deadline:
            if _is_locked(self._folder / "serving") and (port := self.port):
                bearer = f"Bearer {read_token(self._folder)}"
                headers = {"Content-Type": media_type, "Authorization": bearer}
                with (
                    suppress(ConnectionRefusedError),
                    closing(http.client.HTTPConnection(HOST, port, timeout=60)) as connection,
                ):
                    connection.request("POST", path, body, headers)
                    response = connection.getresponse()
                    if response.status >= 400:
                        raise _refusal(response.read(2**16))
                    return json.load(response)
            time.sleep(0.1)
        raise LaunchError(f"another Decktop has {self._folder}, but does not answer")
