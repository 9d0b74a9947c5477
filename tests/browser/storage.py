"""Copies all that the site keeps in a browser to text, and back."""

from playwright.sync_api import BrowserContext

from tests.browser.clocked_site import ClockedSite
from tests.browser.desktop import Desktop
from tests.browser.transport import NO_UNASKED_ADVICE

FILE_NAME = "browser.json.gz"

_RESULT_OF = """const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});"""
# Each byte is one letter, so that a search of the text finds what the files hold.
_READ = """
  const indexed = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await resultOf(indexedDB.open(name));
    const stores = {};
    for (const each of database.objectStoreNames) {
      const store = database.transaction(each).objectStore(each);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      stores[each] = keys.map((key, n) => [key, values[n]]);
    }
    indexed.push({ name, version, stores });
  }
  return JSON.stringify({ local: { ...localStorage }, indexed }, (_, value) =>
    ArrayBuffer.isView(value)
      ? { bytes: Array.from(value, (byte) => String.fromCharCode(byte & 255)).join("") }
      : value,
  );
"""
_WRITE = """
  const { local, indexed } = JSON.parse(text, (_, value) =>
    typeof value?.bytes === "string" ? Uint8Array.from(value.bytes, (c) => c.charCodeAt(0)) : value,
  );
  Object.assign(localStorage, local);
  for (const { name, version, stores } of indexed) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [each, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(each);
        for (const [key, value] of rows) store.put(value, key);
      }
    };
    (await resultOf(opening)).close();
  }
"""


def _run(context: BrowserContext, site: ClockedSite, script: str, text: str = "") -> str:
    """Runs a script at the site's origin, without starting the site."""
    with context.new_page() as page:
        page.goto(f"{site.link}manifest.json")
        return str(page.evaluate(f"async (text) => {{ {_RESULT_OF} {script} }}", text))


def read(context: BrowserContext, site: ClockedSite) -> str:
    return _run(context, site, _READ)


def write(context: BrowserContext, site: ClockedSite, text: str) -> None:
    _run(context, site, _WRITE, text)


def visit(context: BrowserContext, site: ClockedSite) -> Desktop:
    """Opens the site in a new tab, with whatever this browser has stored."""
    page = context.new_page()
    page.add_init_script(NO_UNASKED_ADVICE)
    site.follow(page)
    return Desktop(page, site.link)
