"""Plays at a <hitotsu-table> by what it shows, wherever it stands."""

import random
from collections.abc import Callable

from playwright.sync_api import Locator, expect

from decktop import hitotsu
from decktop.hitotsu import HitotsuGame, HitotsuOptions

# In order of preference. The call is a toggle, so it is offered only while it is off.
OFFERS = (
    ".way",
    "[data-action=call][aria-pressed=false]",
    ".hand button[aria-disabled=false]",
    ".curtain .main",
    ".bar .action:not([data-action=call], [data-action=again])",
)
PRESS_NEXT = """async (table, offers) => {
  if (table.ariaBusy === "true") return false;
  const button = offers.map((offer) => table.shadowRoot.querySelector(offer)).find(Boolean);
  button?.click();
  for (const end = performance.now() + 15000; table.ariaBusy === "true"; ) {
    if (performance.now() > end) throw new Error("the move was never answered");
    await new Promise((resume) => setTimeout(resume, 4));
  }
  return Boolean(button);
}"""

OLD_SAFARI = """
  delete Document.prototype.adoptedStyleSheets;
  delete ShadowRoot.prototype.adoptedStyleSheets;
  window.CSSStyleSheet = function () { throw new TypeError("Illegal constructor"); };
"""
CUT_OFF = """(table) => {
  const root = table.shadowRoot, room = root.querySelector(".frame").getBoundingClientRect();
  const parts = root.querySelectorAll(".plate, .level, .stock, .hand button, .action, .picker");
  return [...parts].filter((part) => {
    const { left, top, right, bottom, width } = part.getBoundingClientRect();
    const isOut = left < room.left || top < room.top || right > room.right || bottom > room.bottom;
    return width && isOut;
  }).map((part) => part.textContent || part.className);
}"""


class Table:
    def __init__(self, element: Locator) -> None:
        self.element = element
        self.status = element.locator(".status")
        self.news = element.locator(".news")
        self.cards = element.locator(".hand button")
        self.sheet = element.locator(".sheet")

    def button(self, name: str) -> Locator:
        return self.element.get_by_role("button", name=name, exact=True)

    def hand(self) -> list[str]:
        expect(self.cards.first).to_be_attached()
        return list(self.cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)"))

    def press_next(self) -> bool:
        """Whether there was anything to press. It waits, so the caller sees what came of it."""
        return bool(self.element.evaluate(PRESS_NEXT, OFFERS))

    def cut_off(self) -> list[str]:
        """The parts that are not wholly in sight."""
        return list(self.element.evaluate(CUT_OFF))

    def is_over(self) -> bool:
        return self.element.locator(".paper.final").count() > 0


def play_until(is_done: Callable[[], bool], *tables: Table) -> None:
    idle = 0
    while not is_done():
        idle = 0 if [table for table in tables if table.press_next()] else idle + 1
        assert idle < 1500, f"nobody can move: {[table.status.inner_text() for table in tables]}"
        if idle:
            tables[0].element.page.wait_for_timeout(10)


def game_where(
    holds: Callable[[HitotsuGame], object],
    options: HitotsuOptions = hitotsu.HITOTSU_CLASSIC,
    computers: tuple[bool, ...] = (False, True, True),
    size: int = 1,
) -> HitotsuGame:
    """The first position of some random games that is as wanted."""
    names = ["You", "Aki", "Bo", "Cleo", "Dai", "Emi", "Fumi", "Goro"][: len(computers)]
    for seed in range(1, 500):
        chance = random.Random(seed)
        game = hitotsu.start_hitotsu(size, names, seed, options, computers)
        while game and game.phase == "playing" and game.hand == 0:
            if holds(game):
                return game
            game = hitotsu.play_hitotsu(game, chance.choice(hitotsu.hitotsu_moves(game)))
    raise AssertionError("no game came to that")
