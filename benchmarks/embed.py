"""The download of an embedded Hitotsu table and its time to `ready`, on both hosts."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.serving import gzipped_megabytes
from tests.chromium import launch
from tests.launch import LOOPBACK_GUESTS, ClockedServer
from tests.static_site import FileHost, built_site

ROUNDS = 7
MOUNT = """async (base) => {
  const start = performance.now();
  const { mountHitotsu } = await import(`${base}embed/hitotsu.js`);
  await mountHitotsu(document.body).ready;
  return (performance.now() - start) / 1000;
}"""


def report_ready(name: str, browser: Browser, page_link: str, base: str) -> None:
    rounds = []
    for _ in range(ROUNDS):
        page = browser.new_page()
        page.goto(page_link)
        rounds.append((page.evaluate(MOUNT, base), page.evaluate(MOUNT, base)))
        page.close()
    first, second = map(statistics.median, zip(*rounds, strict=True))
    print(f"{name}: the first table is ready in {first:.2f} s, and a second in {second:.2f} s")


def main() -> None:
    guests = LOOPBACK_GUESTS._replace(opens_at_start=True, origins=("*",))
    with (
        FileHost({"index.html": b"<!doctype html>"}) as pages,
        FileHost(built_site()) as site,
        tempfile.TemporaryDirectory() as folder,
        ClockedServer(Path(folder, "data"), guests) as server,
        sync_playwright() as playwright,
    ):
        site.headers["Access-Control-Allow-Origin"] = "*"
        browser = launch(playwright)
        report_ready("server", browser, pages.link, server.client.get("sharing").json()["urls"][0])
        report_ready("site", browser, pages.link, site.link)
    asked = site.files.keys() & site.asked
    print(f"site: {gzipped_megabytes(site, asked):.1f} MB gzipped, in {len(asked)} files")


if __name__ == "__main__":
    main()
