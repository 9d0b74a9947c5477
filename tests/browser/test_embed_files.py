"""What an embedded table from static files loads and stores, and how it outlives a failure."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from decktop import hitotsu
from tests.browser.embedding import host_page
from tests.browser.hitotsu import Table, game_where
from tests.static_site import FileHost, built_site


@pytest.fixture
def site():
    """Its page is of the files' own origin, and a secure context, which has every storage."""
    with FileHost({**built_site(), "host.css": b""}) as site:
        policy = "script-src 'self' 'nonce-n'; connect-src 'self'"
        site.files["host.html"] = host_page(site.link, policy)
        yield site


def test_tables_share_a_worker_load_only_hitotsu_and_store_nothing(visit, site):
    page = visit(f"{site.link}host.html").page
    assert not any(path.startswith("python/") for path in site.asked)
    progress = page.evaluate(
        """async () => {
          window.tables = [1, 2].map(() => H.mountHitotsu(here, {seed: 5, computerMs: 60000}));
          const [root, shown] = [here.firstChild.shadowRoot, new Set()];
          new MutationObserver(([{target}]) => shown.add(target.value))
            .observe(root, {subtree: true, attributeFilter: ["value"]});
          await Promise.all(tables.map((table) => table.ready));
          return [...shown];
        }"""
    )
    assert (len(progress) > 5, progress) == (True, sorted(progress))
    (worker,) = page.workers
    page.evaluate("tables[0].destroy()")
    Table(page.locator("hitotsu-table")).button("Draw").click()
    page.wait_for_function("() => tables[1].game().moves.length")
    with worker.expect_event("close"):
        page.evaluate("tables[1].destroy()")
    stored = page.evaluate(
        """Promise.all([
          Object.keys({...localStorage, ...sessionStorage}), indexedDB.databases(),
          caches.keys(), navigator.serviceWorker.getRegistrations(), cookieStore.getAll(),
          navigator.storage.getDirectory().then((folder) => Array.fromAsync(folder.keys())),
        ])"""
    )
    assert stored == [[]] * 6
    bundles = [gzip.decompress(site.files[path]) for path in site.asked if path.endswith(".bin")]
    modules = re.findall(rb"/lib/site/([\w/]+)\.py", b"".join(bundles))
    assert b"decktop/hitotsu/rules" in modules
    unneeded = rb"fastapi|starlette|sqlite3|lark|decktop/(store|api|patience|pairs|make24)"
    assert [module for module in modules if re.match(unneeded, module)] == []
    assert [path for path in site.asked if re.search("/(desktop|accessories)/", path)] == []


def test_a_saved_game_outlasts_files_that_do_not_load_and_a_worker_that_dies(visit, site):
    desktop = visit(f"{site.link}host.html")
    page, files = desktop.page, site.files
    table = Table(page.locator("hitotsu-table"))
    game = game_where(lambda game: game.moves and {"draw": True} in hitotsu.moves_for(game, 0))
    saved = hitotsu.encode_hitotsu(game)
    for missing, why in [("embedded-worker.js", "connection is down"), (".bin", "is missing")]:
        site.files = {path: file for path, file in files.items() if not path.endswith(missing)}
        reason = page.evaluate(
            """(saved) => {
              window.table?.destroy();
              window.table = H.mountHitotsu(here, {saved, computerMs: 60000});
              return table.ready.catch((error) => error.message);
            }""",
            saved,
        )
        assert why in reason
        expect(page.get_by_role("alert")).to_have_text(reason)
    site.files = files
    table.button("Try Again").dblclick()
    table.hand()
    assert page.evaluate("table.saved()") == saved

    table.button("Draw").click()
    expect(table.news).to_contain_text("You draw")
    saved, hand = page.evaluate("table.saved()"), table.hand()
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('Out of memory') })")
    table.button("Try Again").click()
    assert (table.hand(), page.evaluate("table.saved()")) == (hand, saved)
    desktop.errors.clear()
