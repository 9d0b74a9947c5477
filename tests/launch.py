"""Real servers on loopback, for tests and benchmarks."""

import re
import socket
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import httpx
import uvicorn
from websockets.sync.client import connect

from decktop.games import GAMES
from decktop.hosts.server.app import create_owner_app
from decktop.hosts.server.config import configure
from decktop.hosts.server.privacy import ensure_token
from decktop.hosts.server.scheduler import Scheduler
from decktop.hosts.server.serving import listen
from decktop.hosts.server.sharing.options import GuestOptions
from decktop.hosts.server.sharing.routes import Sharing
from decktop.runtime.runtime import Runtime
from decktop.runtime.spec import Parts
from decktop.store import Store

DECKTOP = (sys.executable, "-m", "decktop")
LOOPBACK_GUESTS = GuestOptions(address="127.0.0.1", port=0)


def api_client(link: str) -> httpx.Client:
    """Makes a client for /api/ from the link that signs a browser in."""
    url, _, token = link.partition("?token=")
    headers = {"Authorization": f"Bearer {token}"}
    # It speaks no TLS, and loading the certificates would cost more than most tests.
    return httpx.Client(
        base_url=f"{url}api/", headers=headers, trust_env=False, verify=False, timeout=60
    )


def free_port() -> int:
    with listen(0, None) as listener:
        return int(listener.getsockname()[1])


class Owner:
    """What the owner of a running server can do."""

    data: Path
    port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def token(self) -> str:
        return (self.data / "token").read_text(encoding="ascii")

    @property
    def link(self) -> str:
        """Signs a browser in."""
        return f"{self.url}?token={self.token}"

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    def api(self) -> httpx.Client:
        return api_client(self.link)

    def socket(self, path: str, **options: Any) -> Any:
        """Opens a WebSocket at a path below /api/."""
        address = f"ws://127.0.0.1:{self.port}/api/{path}"
        return connect(address, proxy=None, additional_headers=self.headers, **options)


class Server(Owner):
    """The `decktop` command, in a process of its own."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.process: subprocess.Popen[str] | None = None

    def start(self, *arguments: str | Path) -> "Server":
        """A second start takes the same port, as a page that is waiting would need."""
        options = ("--data", self.data, "--port", str(self.port), "--no-browser")
        self.process = subprocess.Popen(
            [*DECKTOP, *arguments, *options], stdout=subprocess.PIPE, text=True
        )
        assert self.process.stdout
        line = self.process.stdout.readline()
        ready = re.fullmatch(r"Decktop is ready at http://127\.0\.0\.1:(\d+)/\?token=\w+\n", line)
        assert ready, f"the server printed {line!r}"
        self.port = int(ready[1])
        return self

    def launch_again(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        command = [*DECKTOP, *arguments, "--data", self.data, "--no-browser"]
        return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None


class ClockedServer(Owner):
    """The same app on a thread of this process, where a test can set the clock."""

    def __init__(
        self,
        data: Path,
        guests: GuestOptions = LOOPBACK_GUESTS,
        listener: socket.socket | None = None,
    ) -> None:
        self.data = data
        self.now_ms = 0
        self._store = Store(data)
        self._listener = listener or listen(0, None)
        self.port, token = self._listener.getsockname()[1], ensure_token(data)
        self.client = self.api()
        self._jobs = Scheduler()
        parts = Parts(self._store, self._jobs, lambda: self.now_ms)
        self.runtime = Runtime(GAMES, parts)
        app = create_owner_app(self.runtime, token, Sharing(guests, self.runtime), lambda: None)
        self._server = uvicorn.Server(configure(app, self._store))
        self._thread = threading.Thread(target=self._server.run, args=([self._listener],))

    def __enter__(self) -> "ClockedServer":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.client.close()
        self._server.should_exit = True
        self._thread.join()
        self._jobs.close()
        self._store.close()
