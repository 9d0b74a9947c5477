"""A page of somebody else's that holds Hitotsu, under a strict policy."""

import json
from urllib.parse import urljoin

from playwright.sync_api import Page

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


def host_page(base: str, policy: str) -> bytes:
    modules = {"hitotsu": f"{base}embed/hitotsu.js", "hitotsu/react": f"{base}embed/react.js"}
    imports = json.dumps({"imports": {**modules, "react": "./react.js"}})
    origin = urljoin(base, "/")[:-1]
    return PAGE.format(imports=imports, policy=policy.format(origin, f"ws{origin[4:]}")).encode()


def mount(page: Page, options: str) -> Table:
    page.evaluate(f"window.moves = []; (window.table = H.mountHitotsu(here, {options})).ready")
    return Table(page.locator("hitotsu-table"))
