"""Patience's table and its browser of games, in the made-up language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.desktop import centre
from tests.browser.unmarked import unmarked
from tests.patience.designs import depot, step

OPEN = "async (what) => (await hook.load('desktop/windows.js')).openWindow(...what)"
NAMES = ("Klondike", "Spider", "Mine")
WON_IN_ONE = {
    "name": "Mine",
    "depots": [
        depot("last", "Reserve"),
        depot("home", "Foundation", col=1),
        depot("stock", "Stock", offTable=True),
    ],
    "decks": [{"suits": ["Hearts"], "ranks": ["Ace"]}],
    "dealRules": [step("place", to="last", rank="Ace")],
    "winCondition": {"kind": "allCardsIn", "depots": "Foundation"},
}


@pytest.mark.server_only
def test_every_word_of_a_table_and_of_the_browser_is_marked(reader):
    desktop = reader
    page, front, found = desktop.page, desktop.front, set()

    def look(shown):
        expect(shown).to_be_visible()
        found.update(unmarked(page, NAMES))

    def said(tone):
        look(front.locator(f".message[data-tone={tone}]"))

    desktop.follow("game=klondike&deal=1")
    expect(front.locator(".facts input")).to_have_value("1")
    desktop.settle()
    column = front.locator(".card[aria-label]").last
    desktop.drag(centre(column), centre(front.locator(".felt .slot").nth(2)))
    said("refusal")
    page.keyboard.press("h")
    said("prompt")
    page.mouse.click(*centre(column), button="right")
    look(page.get_by_role("tooltip"))
    page.keyboard.press("d")
    page.get_by_role("menuitem", name="Ｓｐｉｅｌ", exact=True).click()
    look(page.get_by_role("menu"))
    page.get_by_role("menu").get_by_text("Ｈａｕｓｒｅｇｅｌｎ…").click()
    look(page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    look(page.locator(".prose"))

    page.evaluate(OPEN, ["patience", desktop.add_design(WON_IN_ONE)])
    front.locator(".card[aria-label]").first.click()
    said("won")

    page.evaluate(OPEN, ["patience-browser"])
    front.get_by_role("searchbox").fill("spider two suits")
    expect(front.locator(".variants [aria-pressed=true]")).to_have_text(re.compile("Ｆａｒｂｅｎ"))
    expect(front.locator(".relatives")).to_be_visible()
    designs = desktop.api.get("designs").json()
    titles = [name for each in designs for name in (each["title"], *each["aliases"])]
    found.update(unmarked(front, [*titles, *(title.split(" (")[0] for title in titles)]))
    assert found == set()
