"""Drives the desktop as a person would, finding things by their spoken names."""

import json
import re
from pathlib import Path
from typing import Any, Self

import httpx
from playwright.sync_api import ConsoleMessage, FloatRect, Locator, Page, ViewportSize, expect

from tests.browser.transport import HOOK, PageTransport, Requests
from tests.launch import api_client
from tests.waiting import wait_until

AXE = Path(__file__).resolve().parents[2] / "node_modules/axe-core/axe.min.js"
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"
RESET = """async () => {
  const { ask } = await hook.load("transport/requests.js");
  const { setSetting } = await hook.load("desktop/settings.js");
  for (const window of document.querySelectorAll("decktop-window")) window.dismiss();
  for (const [key, value] of Object.entries(await ask("GET", "settings"))) {
    if (value !== null) setSetting(key, null);
  }
}"""
TIDY_UP = """() => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const window of document.querySelectorAll("decktop-window")) window.dismiss();
  document.querySelector("decktop-menubar").refresh();
  document.querySelector(".desk-notice")?.remove();
  document.getElementById("announcer").replaceChildren();
  hook.forget();
}"""
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, hex] of files) {
    const bytes = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
    dataTransfer.items.add(new File([bytes], name));
  }
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
# Chromium logs every refusal by the server, and every attempt to reach a stopped one.
EXPECTED = re.compile("Failed to load resource|WebSocket connection to")
# The solver's workers give way to all else, so an answer can be long in coming beside other tests.
TIMEOUT_MS = 45_000

expect.set_options(timeout=TIMEOUT_MS)


def box(locator: Locator) -> FloatRect:
    rectangle = locator.bounding_box()
    assert rectangle
    return rectangle


def centre(locator: Locator) -> tuple[float, float]:
    rectangle = box(locator)
    return rectangle["x"] + rectangle["width"] / 2, rectangle["y"] + rectangle["height"] / 2


class Desktop:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.errors: list[str] = []
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error.stack)))
        page.on("console", self._note)
        page.add_init_script(path=HOOK)
        page.goto(url)
        self.requests = Requests(page)
        self.api = (
            api_client(url)
            if "?token=" in url
            else httpx.Client(base_url="http://page/api/", transport=PageTransport(page))
        )
        page.on("close", lambda _: self.api.close())
        self.front = page.locator("decktop-window.front")
        self.message = self.front.locator(".message")

    def _note(self, message: ConsoleMessage) -> None:
        if message.type in ("error", "warning") and not EXPECTED.search(message.text):
            self.errors.append(message.text)

    def _await(self, selector: str) -> None:
        """For what takes a while, after which a locator looks only twice a second."""
        self.page.wait_for_function("(it) => document.querySelector(it)", arg=selector, polling=20)

    def enter(self) -> Self:
        """Presses Play, in whatever language."""
        self._await(".screen .default")
        self.page.locator(".screen .default").click()
        return self

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def window(self, title: str) -> Locator:
        return self.page.get_by_role("region", name=title, exact=True)

    def choose(self, menu: str, item: str) -> None:
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        self.page.get_by_role("menu").get_by_text(item, exact=True).click()

    def fact(self, name: str) -> Locator:
        return self.front.locator(f"[data-fact='{name}'] dd")

    def card(self, name: str) -> Locator:
        """A card, or an empty place, on the front window's table."""
        return self.front.locator(f".felt [aria-label='{name}']")

    def settle(self) -> None:
        """Waits until nothing has moved for two frames."""
        self.page.evaluate(
            """async () => {
              for (let still = 0; still < 3; ) {
                await new Promise(requestAnimationFrame);
                const tables = [...document.querySelectorAll("hitotsu-table")];
                const roots = [document, ...tables.map((table) => table.shadowRoot)];
                still = roots.some((root) => root.getAnimations().length) ? 0 : still + 1;
              }
            }"""
        )

    def open(self, kind: str, key: str = "") -> None:
        """As a second launch would, which is quicker than going through the menus."""
        expect(self.page.get_by_role("menubar")).to_be_visible()
        wait_until(lambda: self.api.post("desktop/open").json()["shown"])
        self.api.post("desktop/open", json={"kind": kind, "key": key})

    def patience(self, name: str, deal: int = 1) -> None:
        self.open("patience", name)
        self.deal(deal)

    def add_design(self, design: Any) -> str:
        """Gives the id of a new design of the user's, which therefore has a table of its own."""
        where = {"file": "own.cardz", "separate": "true"}
        added = self.api.post("designs", params=where, content=json.dumps(design)).json()
        return str(added["design"]["id"])

    def own_design(self, design: Any, deal: int = 1) -> None:
        self.patience(self.add_design(design), deal)

    def reset(self) -> None:
        """Takes back a test's settings, so that the next can use the same page."""
        self.page.evaluate(RESET)

    def tidy_up(self, size: ViewportSize) -> None:
        """Leaves the desk bare, at this size, with the mouse out of any menu's way."""
        self.page.mouse.up()
        self.page.evaluate(TIDY_UP)
        if self.page.viewport_size != size:
            self.page.set_viewport_size(size)
        self.page.mouse.move(0, size["height"] - 1)

    def follow(self, fragment: str) -> None:
        self.page.evaluate("(fragment) => { location.hash = fragment }", fragment)

    def open_panel(self) -> Locator:
        self.choose("Options", "Control Panel…")
        return self.window("Control Panel")

    def drop(self, files: dict[str, bytes]) -> None:
        self.page.evaluate(DROP, [[name, content.hex()] for name, content in files.items()])

    def add_file(self, name: str, content: bytes) -> None:
        with self.page.expect_file_chooser() as picker:
            self.choose("File", "Add a Design…")
        picker.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def deal(self, number: int) -> None:
        self._await("decktop-window.front .card[aria-label]")
        self.settle()
        field = self.front.get_by_label("Deal number")
        field.fill(str(number))
        field.press("Enter")
        expect(self.page.get_by_role("log")).to_contain_text(f"deal {number}.")
        self.settle()

    def expect_deal(self, number: int, moves: int = 0) -> None:
        expect(self.front.get_by_label("Deal number")).to_have_value(str(number))
        expect(self.fact("Moves")).to_have_text(str(moves))

    def drag(self, start: tuple[float, float], end: tuple[float, float], drop: bool = True) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        if drop:
            self.page.mouse.up()

    def wait_for_clock(self, table: str, is_running: bool) -> None:
        for _ in range(300):
            if self.api.get(f"tables/{table}").json()["running"] is is_running:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"the clock's running never became {is_running}")

    def serious_axe_findings(self) -> list[str]:
        self.settle()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        options = {"preload": False, "resultTypes": ["violations"]}
        found = self.page.evaluate(
            "async (options) => (await axe.run(options)).violations", options
        )
        return [
            f"{finding['id']}: {finding['nodes'][0]['html'][:200]}"
            for finding in found
            if finding["impact"] in ("serious", "critical")
        ]
