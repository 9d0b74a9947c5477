"""The static site as a counterpart of `ClockedServer`."""

from playwright.sync_api import Page

from tests.static_site import FileHost, built_site

TABLES_WORKER = "/tables-worker.js"
STOPPED_CLOCK = b"self.nowMs = 0; performance.now = () => nowMs;\n"
# It would copy the whole site for each visit.
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"


class ClockedSite(FileHost):
    """Its tables' clock stands still until the test moves it. Each visit has games of its own."""

    def __init__(self) -> None:
        files = built_site()
        (worker,) = (path for path in files if path.endswith(TABLES_WORKER))
        super().__init__(files | {worker: STOPPED_CLOCK + files[worker]})
        self._now_ms = 0

    def follow(self, page: Page) -> None:
        """Takes the page that is about to visit."""
        self._page = page
        page.add_init_script(NO_SERVICE_WORKER)

    @property
    def now_ms(self) -> int:
        return self._now_ms

    @now_ms.setter
    def now_ms(self, now_ms: int) -> None:
        worker = next(it for it in reversed(self._page.workers) if it.url.endswith(TABLES_WORKER))
        worker.evaluate("(ms) => { nowMs += ms }", now_ms - self._now_ms)
        self._now_ms = now_ms
