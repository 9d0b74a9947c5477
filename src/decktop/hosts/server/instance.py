"""Keeps a data folder to one server, and lets a second launch find the first."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from decktop.core.errors import Failure, InputError
from decktop.hosts.server.privacy import ensure_token, make_private, read_token
from decktop.store import StoreError
from decktop.store.database import is_held_by_first_release, require_writable

LOOPBACK = "127.0.0.1"
_SIGN_IN_PAGE = """<!doctype html>
<html lang="en">
<title>Decktop</title>
<meta http-equiv="refresh" content="0; url={link}">
<a href="{link}">Open Decktop</a>
"""


class LaunchError(Failure):
    """The server cannot start, or cannot be reached."""


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, FileLock(folder / "lock", mode=0o600)
        self.sign_in_page = folder.absolute() / "sign-in.html"
        """A private file that leads to `link`, which other users could read in a command line.

        It is there only once `port` is true. Before that, another user may be listening there.
        """

    def claim(self) -> bool:
        """Takes the folder until `release` or the process's end. False if another has it."""
        require_writable(self._folder, "lock", "port")
        # On some systems the lock of today's servers looks the same.
        if is_held_by_first_release(self._folder / "lock") and not self.is_running:
            raise StoreError(f"an older Decktop is running on {self._folder}; quit it first")
        try:
            make_private(self._folder)
            self._lock.acquire(timeout=0.05, poll_interval=0.01)  # outlasts another's `is_running`
            self.sign_in_page.unlink(missing_ok=True)
        except Timeout:
            return False
        except OSError as error:
            raise StoreError(f"cannot use the data folder {self._folder}: {error}") from None
        return True

    def release(self) -> None:
        self._lock.release()

    @property
    def is_running(self) -> bool:
        """Whether a server has the folder, in this process or another."""
        path = self._folder / "lock"
        try:
            if path.exists():
                with FileLock(path, mode=0o600, blocking=False):
                    pass
        except OSError as error:
            return isinstance(error, Timeout)
        return False

    @property
    def port(self) -> int | None:
        """The port in use, or else the last one used, on which an open tab will look again."""
        with suppress(OSError, ValueError):
            port = int((self._folder / "port").read_text(encoding="ascii"))
            return port if 0 < port < 2**16 else None
        return None

    @property
    def link(self) -> str:
        """The desktop's address, which also signs a browser in."""
        return f"http://{LOOPBACK}:{self.port}/?token={read_token(self._folder)}"

    def publish(self, port: int) -> str:
        """Tells later launches where the server is, and gives its token."""
        try:
            token = ensure_token(self._folder)
            if port != self.port:
                (self._folder / "port").write_text(f"{port}\n", encoding="ascii")
            self.sign_in_page.write_text(_SIGN_IN_PAGE.format(link=self.link), encoding="ascii")
        except OSError as error:
            raise StoreError(f"cannot write in {self._folder}: {error.strerror}") from None
        return token

    def post(self, path: str, **request: Any) -> Any:
        """Asks the server that has the folder, waiting for it if it is still starting."""
        import httpx

        deadline = time.monotonic() + 10
        while not self.sign_in_page.exists():
            if time.monotonic() > deadline:
                raise LaunchError(f"another Decktop has {self._folder}, but does not answer")
            time.sleep(0.1)
        url = f"http://{LOOPBACK}:{self.port}/api/{path}"
        headers = {"Authorization": f"Bearer {read_token(self._folder)}"}
        try:
            answer = httpx.post(url, headers=headers, trust_env=False, timeout=60, **request)
        except httpx.TransportError as error:
            raise LaunchError(f"the running Decktop does not answer: {error}") from None
        if answer.is_success:
            return answer.json()
        if answer.status_code == 422 and (faults := answer.json().get("faults")):
            raise InputError("; ".join(faults))
        raise LaunchError(f"the running Decktop refused: {answer.text[:500]}")
