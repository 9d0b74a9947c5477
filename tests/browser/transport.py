"""Sends, watches and holds a desktop's requests at its transport, which both hosts have."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import Page

HOOK = Path(__file__).with_name("hook.js")
# A table asks these by itself, and each would start a worker and compile a solver.
NO_UNASKED_ADVICE = "window.unanswered = /^patience.*.(prepare|finish)$/"


class PageTransport(httpx.BaseTransport):
    """Takes a client's requests to the page's host, as the page's own go."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        path = request.url.raw_path.decode().removeprefix("/api/")
        body = base64.b64encode(request.read()).decode()
        sent = [request.method, path, request.headers.get("Content-Type", ""), body]
        status, headers, content = self._page.evaluate("(sent) => hook.send(...sent)", sent)
        return httpx.Response(status, headers=headers, content=base64.b64decode(content))


class Requests:
    """What a page has asked since it was loaded. Each is named by a part of its path."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def count(self, path: str) -> int:
        return int(self._page.evaluate("(path) => hook.find(path).length", path))

    @contextmanager
    def answered(self, path: str) -> Iterator[None]:
        """Waits for the answer to a request that is made within."""
        before = self.count(path)
        yield
        is_answered = "([path, n]) => hook.find(path).slice(n).some((it) => it.isAnswered)"
        self._wait(is_answered, [path, before])

    def hold(self, path: str, *answers: Any) -> None:
        """Keeps such requests from the host. They get the answers in turn, or else wait."""
        given = {"holding": path, "answers": list(answers)}
        self._page.evaluate("(given) => { Object.assign(hook, given) }", given)

    def wait_for_held(self) -> None:
        self._wait("() => hook.held.length")

    def release(self, answer: Any = None) -> None:
        """Answers the oldest request that is held, or without an answer lets it go on."""
        self.wait_for_held()
        self._page.evaluate("(answer) => hook.held.shift()(answer)", answer)

    def _wait(self, is_so: str, argument: Any = None) -> None:
        self._page.evaluate(f"(argument) => hook.until(() => ({is_so})(argument))", argument)
