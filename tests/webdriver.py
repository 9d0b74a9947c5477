"""Drives the system's Firefox and WebKit, since Playwright drives only its own builds of them."""

import itertools
import json
import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import httpx
from websockets.sync.client import ClientConnection, connect

from tests.launch import free_port
from tests.waiting import wait_until

# With no names looked up, Firefox reaches none of its maker's services.
FIREFOX_SETTINGS = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'


class Tab(Protocol):
    def go(self, url: str) -> None: ...

    def back(self) -> None: ...

    def call(self, function: str, *arguments: Any) -> Any:
        """Calls a JavaScript function in the page. Its arguments and its result are JSON."""

    def act(self, source: dict[str, Any]) -> None:
        """Performs the actions of one of WebDriver's input sources."""


class FirefoxTab:
    """Speaks WebDriver BiDi, for which Firefox needs no driver."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids = socket, itertools.count()
        self._ask("session.new", capabilities={})
        self._context = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method: str, **params: Any) -> Any:
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url: str) -> None:
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def back(self) -> None:
        self._ask("browsingContext.traverseHistory", context=self._context, delta=-1)

    def call(self, function: str, *arguments: Any) -> Any:
        answer = self._ask(
            "script.evaluate",
            expression=_calling(function, arguments),
            target={"context": self._context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def act(self, source: dict[str, Any]) -> None:
        self._ask("input.performActions", context=self._context, actions=[source])


class WebKitTab:
    """Speaks WebDriver over HTTP."""

    def __init__(self, driver: httpx.Client) -> None:
        self._driver = driver
        self._session = "session/" + self._ask("session", capabilities={})["sessionId"]

    def _ask(self, path: str, **body: Any) -> Any:
        answer = self._driver.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def go(self, url: str) -> None:
        self._ask(f"{self._session}/url", url=url)

    def back(self) -> None:
        self._ask(f"{self._session}/back")

    def call(self, function: str, *arguments: Any) -> Any:
        script = f"return {_calling(function, arguments)}"
        return json.loads(self._ask(f"{self._session}/execute/sync", script=script, args=[]))

    def act(self, source: dict[str, Any]) -> None:
        self._ask(f"{self._session}/actions", actions=[source])


def _calling(function: str, arguments: tuple[Any, ...]) -> str:
    result = f"await ({function})(...{json.dumps(arguments)})"
    return f"(async () => JSON.stringify(({result}) ?? null))()"


def _program(package: str, *names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed; Debian has it in the package {package}"
    return path


@contextmanager
def _running(home: Path, *command: str | Path) -> Iterator[None]:
    """Runs a program that has a home folder of its own, and ends it with all that it started."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(home: Path) -> Iterator[Tab]:
    program = _program("firefox-esr", "firefox-esr", "firefox")
    (home / "user.js").write_text(FIREFOX_SETTINGS, "ascii")
    address = home / "WebDriverBiDiServer.json"
    with _running(home, program, "--headless", "--profile", home, "--remote-debugging-port=0"):
        wait_until(lambda: address.exists() and address.stat().st_size)
        port = json.loads(address.read_bytes())["ws_port"]
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as socket:
            yield FirefoxTab(socket)


@contextmanager
def webkit(home: Path) -> Iterator[Tab]:
    port = free_port()
    screen = (_program("xvfb", "xvfb-run"), "--auto-servernum")
    program = _program("webkit2gtk-driver", "WebKitWebDriver")

    def is_listening() -> bool:
        with suppress(httpx.ConnectError):
            return driver.get("status").is_success
        return False

    with (
        _running(home, *screen, program, "--host=127.0.0.1", f"--port={port}"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}/", trust_env=False, timeout=120) as driver,
    ):
        wait_until(is_listening)
        yield WebKitTab(driver)
