"""A page of somebody else's that holds Hitotsu, under a strict policy."""

import json
from types import SimpleNamespace
from urllib.parse import urljoin

from playwright.sync_api import Page

from tests.browser.desktop import Desktop
from tests.browser.hitotsu import Table

PAGE = """<!doctype html><html lang="en"><title>Host</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self';
  require-trusted-types-for 'script'; {policy}">
<link rel="stylesheet" href="host.css"><script type="importmap" nonce="n">{imports}</script>
<script type="module" nonce="n">import * as H from "hitotsu"; window.H = H;</script>
<button>The host's</button><div id="here"></div>"""

SERVER_POLICY = "script-src 'self' 'nonce-n' {0}; connect-src {0} {1}"
FILES_POLICY = (
    "script-src 'self' 'nonce-n' {0} 'wasm-unsafe-eval'; connect-src {0}; worker-src blob: {0}"
)
RUSSIAN = """((say) => ({
  you: "вы", computer: say, yourTurn: "ход", follow: say, toPlay: say, facing: say, drew: say,
  challengeOpen: say, cards: say, points: say, stock: say, draw: "взять", keep: "себе", take: say,
  challenge: "спор", call: "одна", called: "одна!", pickColour: "цвет", swapWith: say,
  jumpIn: "вне хода", won: say, again: "снова", colour: {R: "к", Y: "ж", G: "з", B: "с"},
  news: {caught: say, took: say, challenge: say, swap: say, rotate: "круг", jump: say,
    skipped: say, reversed: "назад", drew: say},
}))((first) => `я ${first}`)"""
# Every text and label that the next table shows, however briefly.
RECORD_WORDS = """() => {
  const words = new Set();
  const read = () => {
    for (const element of here.firstChild.shadowRoot.querySelectorAll("*")) {
      const texts = [...element.childNodes].map((node) => node.data);
      for (const text of [...texts, element.ariaLabel, element.title]) if (text) words.add(text);
    }
  };
  const inside = new MutationObserver(read);
  const outside = new MutationObserver(() =>
    inside.observe(here.firstChild.shadowRoot, {subtree: true, childList: true, attributes: true}));
  outside.observe(here, {childList: true});
  window.stopRecording = () => (outside.disconnect(), inside.disconnect(), [...words]);
}"""


def host_page(base: str, policy: str) -> bytes:
    modules = {"hitotsu": f"{base}embed/hitotsu.js", "hitotsu/react": f"{base}embed/react.js"}
    imports = json.dumps({"imports": {**modules, "react": "./react.js"}})
    origin = urljoin(base, "/")[:-1]
    return PAGE.format(imports=imports, policy=policy.format(origin, f"ws{origin[4:]}")).encode()


def keep_open(chromium, pages, name, base, policy):
    pages.files[name] = host_page(base.replace("127.0.0.1", "table.test"), policy)
    context = chromium.new_context(viewport={"width": 1440, "height": 900}, reduced_motion="reduce")
    url = pages.link + name
    return SimpleNamespace(url=url, base=base, kept=Desktop(context.new_page(), url))


def mount(page: Page, options: str) -> Table:
    page.evaluate(f"window.moves = []; (window.table = H.mountHitotsu(here, {options})).ready")
    return Table(page.locator("hitotsu-table"))
