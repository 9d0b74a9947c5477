"""Kills the site's worker or its tab in the middle of play, and checks what is left."""

import random
import warnings
from contextlib import suppress
from typing import Any

from playwright.sync_api import BrowserContext, Error, Page

NOTE_WORKERS = """window.Worker = class extends Worker {
  constructor(...all) { super(...all); (window.workers ??= []).push(this); }
}"""
OPEN = """async () => {
  const root = document.querySelector("link[rel=icon]").href;
  const { ask } = await import(new URL("transport/requests.js", root));
  while (!document.querySelector(".screen-buttons")) {
    if (performance.now() > 90_000) throw new Error(`No start: ${document.body.outerHTML}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const alert = document.querySelector(".screen [role=alert]");
  if (alert) throw new Error(alert.textContent);
  const design = (await ask("GET", "designs/klondike")).text;
  const path = "tables/patience/klondike";
  let { moves, view } = await ask("PUT", path, { setup: { design } });
  const state = () => [moves, JSON.stringify([view.deal, view.piles])];
  window.play = async () => {
    for (;;) {
      const stock = view.layout.depots[Object.keys(view.taps)[0]];
      const move = moves % 20 ? { do: "play", move: stock.name } : { do: "new", deal: moves + 1 };
      ({ moves, view } = await ask("POST", `${path}/moves`, { after: moves, move }));
      confirmed(...state());
    }
  };
  return state();
}"""

DAMAGE = """async () => {
  const result = (request) =>
    new Promise((done) => { request.onsuccess = () => done(request.result); });
  const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
  const keys = await result(database.transaction("files").objectStore("files").getAllKeys());
  database.close();
  return keys.filter(([path]) => path.includes("Damaged"));
}"""


def _opened(page: Page, link: str) -> Any:
    """Chromium aborts a script's request now and then. A player tries again."""
    page.goto(link)
    try:
        return page.evaluate(OPEN)
    except Error as error:
        if "could not be downloaded" not in error.message:
            raise
        warnings.warn(error.message, stacklevel=1)
    page.reload()
    return page.evaluate(OPEN)


def kill_and_check(context: BrowserContext, link: str, kills: int, seed: int = 1) -> int:
    """Fails unless each start finds the last confirmed move, or the one after. Counts the moves."""
    chance, confirmed = random.Random(seed), dict[int, str]()
    context.add_init_script(NOTE_WORKERS)
    context.expose_function("confirmed", confirmed.__setitem__)
    for kill in range(kills + 1):
        page = context.new_page()
        moves, piles = _opened(page, link)
        assert moves >= max(confirmed, default=0), f"kill {kill} lost a confirmed move"
        assert confirmed.setdefault(moves, piles) == piles, f"kill {kill} changed the game"
        assert page.evaluate(DAMAGE) == [], f"kill {kill} damaged the database"
        if kill < kills:
            page.evaluate("void play()")
            while max(confirmed) == moves:
                page.wait_for_timeout(5)
            page.wait_for_timeout(chance.uniform(0, 600))
            if kill % 2:
                session = context.new_cdp_session(page)
                page.once("crash", lambda crashed: crashed.close())
                with suppress(Error):
                    session.send("Page.crash")
            else:
                page.evaluate("workers[0].terminate()")
        page.close()
    return max(confirmed)
