"""The desktop in its reader's language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_site import HAS_WINDOWS, HOLD_WORKER, IS_INSTALLED
from tests.browser.unmarked import MADE_UP, unmarked
from tests.playing import play, save

OPEN = "async (kind) => (await hook.load('desktop/windows.js')).openWindow(kind)"
ADD = "(markup) => document.body.insertAdjacentHTML('beforeend', markup)"


def test_every_word_of_the_desktop_is_marked(clocked, visit):
    desktop = visit(clocked, locale=MADE_UP)
    page, api, dialog = desktop.page, desktop.api, desktop.page.get_by_role("dialog")
    found = set()

    def look(shown):
        expect(shown).to_be_visible()
        found.update(unmarked(page, ["a.backup"]))

    def answer():
        look(dialog)
        page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)

    look(page.locator(".screen .default"))
    page.locator(".screen .default").click()
    page.keyboard.press("F10")
    for _ in page.locator("decktop-menubar > button").all():
        look(page.get_by_role("menu"))
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    answer()

    earlier = save(api, play(api, "make24"))
    play(api, "make24", 30)
    api.post("saved-games", content=earlier).raise_for_status()
    for kind in ("control-panel", "statistics", "set-aside", "read-me"):
        page.evaluate(OPEN, kind)
    look(page.locator(".set-aside li").first)
    page.locator(".set-aside li button").first.dispatch_event("click")
    answer()
    for content in (b"?", api.get("backup").content):
        desktop.drop({"a.backup": content})
        answer()
    desktop.follow("game=1")
    answer()
    page.goto(page.url.split("#")[0] + "sign-in.html")
    look(page.locator("html[lang=qaa] h1"))
    assert found == set()

    page.evaluate(ADD, "<b title='one'>two</b><input placeholder='three'><kbd>Esc</kbd>")
    assert unmarked(page) == ["one", "three", "two"]


@pytest.mark.both_hosts
def test_it_follows_the_browser_until_the_control_panel_chooses(host, visit):
    desktop = visit(host, locale="de-AT")
    page = desktop.page
    desktop.button("Spielen").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    desktop.drop({"a.decksave": b"?"})
    expect(page.get_by_role("dialog")).to_contain_text("das ist kein Spielstand")
    desktop.button("OK").click()
    with desktop.requests.answered("settings/windows"):
        desktop.choose("Optionen", "Kontrollfeld…")
    for key in ("End", "ArrowUp", "ArrowDown"):  # a step would load another language
        page.get_by_label("Sprache").press(key)
    assert page.evaluate("localStorage.getItem('decktop.language')") is None
    page.keyboard.press("Enter")
    expect(page.get_by_label("言語")).to_have_value("ja")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.get_by_label("言語").select_option(label="Español")
    expect(page.locator("html")).to_have_attribute("lang", "es")


@pytest.mark.thorough
def test_the_site_changes_language_offline_and_draws_only_that_languages_views(static_site, visit):
    desktop = visit(f"{static_site.link}#game=make24", locale="de")
    page = desktop.page
    page.add_init_script(HOLD_WORKER)
    table = page.locator("decktop-window .facts dd").first
    expect(table).to_be_attached()
    page.evaluate(IS_INSTALLED)
    page.wait_for_function(HAS_WINDOWS)
    static_site.is_down = True
    page.goto(f"{static_site.link}?hold")
    expect(table).to_be_attached()

    page.evaluate("localStorage.setItem('decktop.language', 'fr')")
    page.reload()
    expect(page.get_by_role("menuitem", name="Fichier")).to_be_visible()
    assert table.count() == 0
    page.evaluate("release()")
    expect(table).to_be_attached()
    desktop.drop({"a.decksave": b"?"})
    # The space before a colon is one that does not break, and is not shown as an escape.
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"erreur\s: ce n’est pas une"))
