"""The site offers nothing that needs a server."""

import re

import pytest
from playwright.sync_api import expect

SERVERS_OWN = re.compile(r"invit|guest|shar(e|ing)|folder|pack field|terminal|server", re.I)


def offered(desktop, menu, *submenus):
    """Gives the words of the page, with those of a menu and of its submenus."""
    page = desktop.page
    page.get_by_role("menuitem", name=menu, exact=True).click()
    for submenu in submenus:
        page.get_by_role("menuitem", name=submenu, exact=True).click()
    words = page.locator("body").aria_snapshot()
    page.get_by_role("menuitem", name=menu, exact=True).click()
    return words


@pytest.mark.thorough
def test_sharing_and_folders_are_absent_and_the_claims_are_current(visit, static_site):
    desktop = visit(static_site).enter()
    desktop.button("Hitotsu").click()
    expect(desktop.button("Deal")).to_be_visible()
    words = offered(desktop, "File")
    desktop.button("Deal").click()
    expect(desktop.button("Play Again")).to_be_visible()
    words += offered(desktop, "Game")
    desktop.choose("Decktop", "Read Me")
    expect(desktop.window("Read Me")).to_be_visible()
    desktop.choose("Decktop", "Pairs")
    expect(desktop.fact("Pack")).to_have_text("Shapes")
    words += offered(desktop, "Pairs", "Packs")
    assert all(each in words for each in ("Restore…", "Computer Speed", "Patterns", "Backups"))
    assert [line for line in words.splitlines() if SERVERS_OWN.search(line)] == []
    desktop.choose("Pairs", "Claims")
    expect(desktop.front).to_contain_text("These results are for the rules that are running now")
