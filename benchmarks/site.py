"""The static site's download, starts, clicks, hints and memory, beside the server's.

With `--kills 100`, it kills the worker or the tab that often instead. It needs Linux.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks import latency
from benchmarks.serving import gzipped_megabytes, launch_seconds, scratch_server
from tests.browser.desktop import Desktop
from tests.browser.site_kills import kill_and_check
from tests.chromium import launch, launch_with_profile
from tests.launch import Server
from tests.static_site import FileHost, built_site

ROUNDS = 7
TABLE = "#game=klondike&deal=1"
CARD = "[aria-label='Two of Clubs']"
# Notes when each thing was first painted, from the start of the navigation.
MARK = """{
  window.marks = {};
  const tests = {
    drawn: () => document.querySelector(".front .card[aria-label]"),
    confirmed: () => document.querySelector(".front [data-fact=Moves] dd")?.textContent === "1",
  };
  new MutationObserver(() => {
    for (const name in tests) {
      if (!tests[name]()) continue;
      delete tests[name];
      requestAnimationFrame(() => setTimeout(() => { marks[name] = performance.now() / 1000; }));
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
}"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"


def mark(page: Page, name: str) -> float:
    return float(page.wait_for_function(f"() => marks.{name}", polling=100).json_value())


def new_context(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.add_init_script(MARK)
    return context


def first_visit(context: BrowserContext, host: FileHost) -> None:
    context.add_init_script("navigator.serviceWorker.register = null")
    page = context.new_page()
    page.goto(host.link + TABLE)
    drawn, asked = mark(page, "drawn"), host.files.keys() & host.asked
    print(f"download to play: {gzipped_megabytes(host, asked):.1f} MB gzipped")
    print(f"  from a host that gzips nothing: {sum(len(host.files[p]) for p in asked) / 1e6:.1f}")
    print(f"  the whole site, for use offline: {gzipped_megabytes(host, host.files):.1f}")
    print(f"first visit: painted in {page.evaluate(FIRST_PAINT):.2f} s, cards in {drawn:.2f} s")
    context.close()


def return_visit(context: BrowserContext, link: str) -> tuple[float, float]:
    """Moves a card as soon as it is drawn, and then takes that back for the next visit."""
    page = context.new_page()
    page.goto(link, wait_until="commit")
    page.click(CARD)
    times = mark(page, "drawn"), mark(page, "confirmed")
    page.keyboard.press("r")
    page.wait_for_selector(".front [data-fact=Moves] dd:text-is('0')")
    page.wait_for_timeout(500)
    page.close()
    return times


def report_returns(profile: Path, host: FileHost, server: Server) -> None:
    """Uses a profile on disk, as only that has the caches of a real browser."""
    with sync_playwright() as playwright:

        def start_browser() -> BrowserContext:
            context = launch_with_profile(playwright, profile)
            context.add_init_script(MARK)
            return context

        context = start_browser()
        page = context.new_page()
        page.goto(host.link + TABLE)
        page.evaluate("async () => void (await navigator.serviceWorker.ready)")
        page.close()
        host.is_down = True
        for name, restarts in (("in a running browser", False), ("in a new browser", True)):
            rounds = []
            for _ in range(ROUNDS):
                if restarts:
                    context.close()
                    context = start_browser()
                rounds.append((launch_seconds(server), *return_visit(context, host.link)))
            launched, drawn, confirmed = map(statistics.median, zip(*rounds, strict=True))
            print(
                f"return visit {name}: drawn in {drawn:.2f} s, a move confirmed in"
                f" {confirmed:.2f} s, {confirmed / launched:.1f} x the launch of {launched:.2f} s"
            )
        context.close()
        host.is_down = False


def renderer_megabytes(browser: Browser) -> float:
    """Gives the private memory of the largest renderer, which holds the page and its workers."""

    def private(pid: int) -> float:
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text("utf-8").splitlines()
        return sum(int(line.split()[1]) for line in lines if line.startswith("Private")) / 1000

    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return max(private(each["id"]) for each in processes if each["type"] == "renderer")


def report_play(browser: Browser, links: dict[str, str]) -> None:
    for name, link in links.items():
        context = new_context(browser)
        desktop = Desktop(context.new_page(), link).enter()
        for game in ("klondike-draw-three", "spider-four-suits"):
            times = latency.hinted(desktop, game)
            print(f"{name}: a hint in {game}, median {statistics.median(times):.0f} ms")
        moved, saved = latency.played(desktop, *latency.MOVES["Klondike"])
        painted, confirmed = latency.p95(moved), latency.p95(saved)
        print(f"{name}: a click painted in {painted:.0f} ms, confirmed in {confirmed:.0f} (p95)")
        latency.search_in_vain(desktop.api)
        print(f"{name}: {renderer_megabytes(browser):.0f} MB after a search of eight seconds")
        context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int)
    kills = parser.parse_args().kills
    with FileHost(built_site()) as host, tempfile.TemporaryDirectory() as folder:
        if kills:
            with sync_playwright() as playwright:
                context = launch_with_profile(playwright, Path(folder))
                moves = kill_and_check(context, host.link, kills)
            print(f"{kills} kills lost none of {moves} confirmed moves")
            return
        with scratch_server() as server:
            report_returns(Path(folder), host, server)
            with sync_playwright() as playwright:
                browser, host.asked = launch(playwright), []
                first_visit(new_context(browser), host)
                report_play(browser, {"server": server.start().link, "site": host.link})


if __name__ == "__main__":
    main()
