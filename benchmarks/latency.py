"""From a click to the painted move, and from launch to ready, each beside a bare baseline.

Run `./check` once first: this needs its Playwright and Chromium.
"""

import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import httpx
from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import percentile
from benchmarks.serving import launch_seconds, scratch_server
from decktop import patience
from tests.browser.desktop import Desktop, centre
from tests.chromium import launch
from tests.launch import Server

CLICKS = 60

# For each click: when each of some elements first changed and was painted. A message posted from
# an animation frame arrives once that frame has been painted.
WATCH = """(selectors) => {
  window.painted = selectors.map(() => []);
  for (const [n, selector] of selectors.entries()) {
    let clicked = null;
    addEventListener("pointerup", (event) => { clicked = event.timeStamp; }, true);
    const observer = new MutationObserver(() => {
      if (clicked === null) return;
      const [start, channel] = [clicked, new MessageChannel()];
      clicked = null;
      channel.port1.onmessage = () => painted[n].push(performance.now() - start);
      requestAnimationFrame(() => channel.port2.postMessage(0));
    });
    const changes = { childList: true, subtree: true, attributeFilter: ["style"] };
    observer.observe(document.querySelector(selector), changes);
  }
}"""

BARE_PAGE = "<body onpointerup='counter.textContent++' style='height: 100vh'><p id=counter>0</p>"

# Each game at deal 1, with something whose click is a move.
MOVES = {
    "Gaps": ("gaps", "row 1, column 6, empty"),
    "Klondike": ("klondike", "Two of Clubs"),
    "Spider": ("spider-two-suits", "Jack of Spades"),
    "Spider, ten cards": ("spider-two-suits", "Face-down card"),
}


def click(page: Page, at: tuple[float, float], count: int) -> None:
    page.mouse.click(*at)
    page.wait_for_function("(count) => painted.every((t) => t.length >= count)", arg=count)


def bare(page: Page) -> list[float]:
    page.set_content(BARE_PAGE)
    page.evaluate(WATCH, ["#counter"])
    for count in range(1, CLICKS + 1):
        click(page, (50, 50), count)
        page.wait_for_timeout(37)
    return list(page.evaluate("painted[0]"))


def played(desktop: Desktop, game: str, card: str) -> list[list[float]]:
    """The times until a card moves, and until the counter shows that the server has saved it."""
    desktop.patience(game)
    at = centre(desktop.card(card))
    desktop.page.evaluate(WATCH, [".front .card-layer", ".front [data-fact=Moves] dd"])
    for count in range(1, CLICKS + 1):
        click(desktop.page, at, count)
        desktop.settle()
        desktop.page.keyboard.press("z")
        desktop.page.wait_for_timeout(300)  # so that the next is no double-click
        desktop.settle()
    times = list(desktop.page.evaluate("painted"))
    desktop.button("Close").click()
    return times


def search_in_vain(api: httpx.Client) -> None:
    """Deals Forty Thieves at the table `busy`, until a search takes all its eight seconds."""
    design = patience.catalogue()["forty-thieves"].read_text("utf-8")
    table = api.put("tables/patience/busy", json={"setup": {"design": design}})
    for deal in range(1, 100):
        move = {
            "after": table.raise_for_status().json()["moves"],
            "move": {"do": "new", "deal": deal},
        }
        table = api.post("tables/patience/busy/moves", json=move)
        if api.post("patience/busy/outlook").raise_for_status().json()["verdict"] == "unknown":
            return
    raise SystemExit("The solver settles every deal, so this needs a harder game.")


@contextmanager
def searching(server: Server) -> Iterator[None]:
    """Keeps a worker busy with a deal that it cannot settle."""
    done = threading.Event()
    with server.api() as api:
        search_in_vain(api)

        def ask() -> None:
            while not done.is_set():
                api.post("patience/busy/outlook").raise_for_status()

        asking = threading.Thread(target=ask)
        asking.start()
        try:
            yield
        finally:
            done.set()
            asking.join()


def hinted(desktop: Desktop, game: str) -> list[float]:
    """From the key to the arrow, along a game that follows the hints."""
    desktop.patience(game)
    desktop.page.wait_for_timeout(3000)
    times, url = [], f"tables/patience/{game}"
    for _ in range(CLICKS // 2):
        start = time.perf_counter()
        desktop.page.keyboard.press("h")
        desktop.page.wait_for_function("() => document.querySelector('.front .arrow.shown')")
        times.append(1000 * (time.perf_counter() - start))
        hint = desktop.api.post(f"patience/{game}/hint").json()
        move = {"after": hint["moves"], "move": {"do": "play", "move": hint["move"]}}
        desktop.api.post(f"{url}/moves", json=move)
        desktop.page.wait_for_timeout(400)
    desktop.button("Close").click()
    return times


def p95(times: list[float]) -> float:
    return percentile(times, 95)


def report_clicks(server: Server) -> None:
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport={"width": 1440, "height": 900})
        floor = bare(context.new_page())
        desktop = Desktop(context.new_page(), server.link).enter()
        print(f"a bare page: median {statistics.median(floor):.0f} ms, p95 {p95(floor):.0f} ms")
        for game in ("klondike-draw-three", "freecell", "spider-four-suits"):
            times = hinted(desktop, game)
            print(
                f"a hint in {game}: median {statistics.median(times):.0f} ms, most {max(times):.0f}"
            )
        for name, move in {**MOVES, "Klondike, while a search runs": MOVES["Klondike"]}.items():
            with nullcontext() if name in MOVES else searching(server):
                moved, saved = played(desktop, *move)
            print(
                f"{name}: painted median {statistics.median(moved):.0f} ms, p95 {p95(moved):.0f} ms"
                f" ({p95(moved) / p95(floor):.1f} x bare); confirmed p95 {p95(saved):.0f} ms"
            )


def report_launch(server: Server) -> None:
    ours, theirs = [], []
    for _ in range(7):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import fastapi, uvicorn"], check=True)
        theirs.append(time.perf_counter() - start)
        ours.append(launch_seconds(server))
    ready, floor = statistics.median(ours), statistics.median(theirs)
    print(f"launch to ready: {ready:.2f} s, {ready / floor:.1f} x importing FastAPI and uvicorn")


def main() -> None:
    with scratch_server() as server:
        report_launch(server)
        report_clicks(server.start())


if __name__ == "__main__":
    main()
